"""The screens of a duel, and their parts."""
