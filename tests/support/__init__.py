"""What the tests share: stacked decks, a real server, and people to play at it."""
