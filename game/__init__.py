"""The game: its rules, files and screens."""
