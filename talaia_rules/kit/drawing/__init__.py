"""What a game draws its table with."""
