"""The contents of the box, and reading an owner's own."""
