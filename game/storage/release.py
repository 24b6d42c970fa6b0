"""The release number, which the packaging reads too."""

VERSION = "1.0.0"
