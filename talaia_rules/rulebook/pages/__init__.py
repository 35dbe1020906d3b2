"""Pages about one record or one answer."""
