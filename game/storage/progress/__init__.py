"""What the saved games add up to: players, scores, the ladder, achievements and drills."""
