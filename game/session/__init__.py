"""A game in progress, and the kinds of game. Nothing here draws."""
