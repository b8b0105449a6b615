"""Everything that can be asked of a table: about seats, about bets, about play."""
