"""The expectimax search: the round solver, with the evaluator at its leaves."""
