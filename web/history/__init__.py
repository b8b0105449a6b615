"""The record of a table: each round as published, its check and its grades, and the recap."""
