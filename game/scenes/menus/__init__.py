"""The screens around the game: settings, records and the workshop."""
