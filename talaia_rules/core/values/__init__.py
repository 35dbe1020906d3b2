"""Frozen values, and the numbers and text that they are made from."""
