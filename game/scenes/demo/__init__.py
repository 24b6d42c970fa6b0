"""The game played by a script, for the frame benchmark and the pictures."""
