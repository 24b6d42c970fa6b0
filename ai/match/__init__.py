"""The match evaluator: what a position between rounds is worth, and how that is fitted."""

__all__ = ["evaluator", "features", "knowledge", "library", "network", "selfplay", "state", "training"]
