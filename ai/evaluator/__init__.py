"""The match evaluator: what a position between rounds is worth, and how that is fitted."""
