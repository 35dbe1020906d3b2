"""Testing claims about a game, and reporting the evidence."""
