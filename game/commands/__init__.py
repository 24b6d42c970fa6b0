"""The command line: its arguments and its reports as text. No pygame and no numpy."""

__all__ = [
    "analyse",
    "arena",
    "arguments",
    "balance",
    "bench",
    "export",
    "fit",
    "games",
    "launch",
    "options",
    "pictures",
    "program",
    "replay",
    "review",
    "roll_off",
    "terminal",
    "text",
]
