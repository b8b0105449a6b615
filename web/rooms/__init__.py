"""A table with its people and timers, as pure values and functions."""
