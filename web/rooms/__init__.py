"""Rooms: a table together with the people, the host and the clock around it."""
