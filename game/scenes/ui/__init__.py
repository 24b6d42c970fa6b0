"""What every screen is made of: input, controls, widgets and dialogs."""
