"""The screens: a file or a folder for each."""

__all__: list[str] = []
