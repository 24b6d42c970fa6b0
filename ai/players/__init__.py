"""The computer players: four levels, and the baselines that they are measured against."""
