"""Exact play within one round, for any cost of losing it."""
