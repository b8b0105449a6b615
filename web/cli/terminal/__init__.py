"""The game in a terminal: questions and printed lines around the same engine."""
