"""What players keep: records, settings, scores, dice packs and themes. No pygame and no numpy."""
