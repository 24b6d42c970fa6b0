"""The scene loop and the screens."""

__all__ = ["demo", "launch", "match"]
