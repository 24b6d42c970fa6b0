"""The duel table: `view` holds what it shows, `drawing` draws that, and each other file draws one part."""
