"""Drawing: dice, widgets, themes and fonts. Knows nothing of the rules."""
