"""The screens around a match between two people: its set-up, the boon between games, and the verdict."""
