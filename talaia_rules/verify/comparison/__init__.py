"""Comparing two readings of a game."""
