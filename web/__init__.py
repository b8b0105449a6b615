"""The web table and the command line, both on top of `blackjack_core`."""
