"""The table and the referee in a browser: one page, served here or exported as static files."""
