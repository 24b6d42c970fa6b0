"""The screens: a file or a folder for each."""
