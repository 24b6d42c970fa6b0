"""The files that people edit and share: records, dice packs, themes and settings."""
