"""What every screen is made of: controls, widgets and dialogs. They know no rule of the game."""
