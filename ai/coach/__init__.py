"""Hints, reviews, grades and drills."""
