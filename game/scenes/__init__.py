"""The scene loop and the screens."""
