"""Teaching: hints, the tutor, the tutorial and the review."""
