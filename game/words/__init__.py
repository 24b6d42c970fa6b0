"""Every sentence about a move, a meter or a result. It draws nothing, and takes its names from a theme."""
