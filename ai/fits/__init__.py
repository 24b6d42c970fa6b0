"""The fits that ship, as `upper-hand fit` writes them."""

__all__: list[str] = []
