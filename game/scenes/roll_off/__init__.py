"""The roll-off: its board and its screen."""
