"""The loop, the window and the input devices."""
