"""Everything that can be asked of a table: about seats, bets, play and the game as a whole."""
