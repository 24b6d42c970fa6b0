"""Exact play within one round, for any cost of losing it."""

__all__ = ["flow", "odds", "options", "plans", "playbook", "reach", "roll_off", "round", "study", "turn"]
