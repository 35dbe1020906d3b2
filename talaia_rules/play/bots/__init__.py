"""Bots by name, matches between them, and the worlds that fit what a seat has seen."""
