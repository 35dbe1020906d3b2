"""A state as plain data: its keys, reading it and writing it."""
