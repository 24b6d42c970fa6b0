"""The screens of a game in progress, from its first roll to its end."""
