"""The game in words, in the current language. Pages and the terminal share it."""
