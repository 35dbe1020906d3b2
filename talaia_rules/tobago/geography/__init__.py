"""The island: its cells, sets of cells, areas and distances. Bit masks stay inside this package."""
