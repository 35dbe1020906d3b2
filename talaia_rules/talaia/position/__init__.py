"""Positions: a state as plain data, which people type and records hold."""
