"""The rules, with one module for each chapter of the rulebook. `flow` says which rule follows which."""
