"""The game: its rules, files and screens."""

__all__ = ["advice", "commands", "rivals", "rules", "scenes", "session", "storage"]
