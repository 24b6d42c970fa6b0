"""The loop, the window and the input devices."""

__all__: list[str] = []
