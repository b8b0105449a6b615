"""Snapshot format 1 as migration 0003 reads it. It uses no class of the engine's."""
