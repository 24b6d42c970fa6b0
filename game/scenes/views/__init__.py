"""Functions that draw a frozen value. They keep nothing, and change nothing."""
