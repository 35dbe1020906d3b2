"""Positions: the keys, reading a typed position, and writing one."""
