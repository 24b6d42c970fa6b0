"""The rules in pure Python: immutable positions, moves as text, and one function from one to the next."""

__all__ = ["dice", "duel", "endless", "errors", "fair", "meters", "moves", "play", "position", "roll_off", "turn"]
