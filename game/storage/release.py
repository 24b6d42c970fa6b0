"""The release number, which the packaging reads too."""

VERSION = "2.0.0"
