"""Computer players against each other, and what is measured of them."""
