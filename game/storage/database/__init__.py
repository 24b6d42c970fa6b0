"""The SQLite file of saved games: opening, upgrading and salvaging it."""
