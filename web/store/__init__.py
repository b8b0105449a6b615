"""Storage: the database, its migrations, and the stored form of a room."""
