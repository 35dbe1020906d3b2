"""Finding cases to test, and making them small."""
