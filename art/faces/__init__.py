"""The rivals' faces: masks drawn in code, with eyes and a mouth that show a mood."""

from art.faces.features import EXPRESSIONS, features
from art.faces.masks import MASKS, mask, silhouette

__all__ = ["EXPRESSIONS", "MASKS", "features", "mask", "silhouette"]
