"""What a game reads and answers a table's questions with."""
