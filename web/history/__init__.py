"""The record of the night: each round, its check and its grades, and what they add up to."""
