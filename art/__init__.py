"""Drawing: dice, widgets, themes and fonts. Knows nothing of the rules."""

__all__ = ["colour", "dice", "fonts", "glyphs", "kit", "themes"]
