"""Languages, and the game in words. Pages and the terminal share them."""
