"""The rules of Talaia, one module for each chapter of the rulebook."""
