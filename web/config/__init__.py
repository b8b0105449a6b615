"""What the server is told at start: its settings, and where its files are."""
