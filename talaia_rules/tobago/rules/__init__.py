"""The rules, with one module for each chapter of the rulebook.

The chapters are `setup`, `turns`, `clues`, `moving`, `treasure`, `amulets`, `hunters`, `volcano` and `end`.
In each, the function marked `@clause` states that clause, and the functions under it fill in its details.
`legality` and `flow` send each move to its chapter. `decks` and `losses` move cards for several chapters.
"""
