"""The rules in pure Python: immutable positions, moves as text, and one function from one to the next."""
