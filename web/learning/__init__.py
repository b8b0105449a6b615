"""Learning the game away from a table: three guided hands, and drills."""
