"""The rules of Talaia, to be read beside the rulebook.

Each chapter has a module: `setup`, `deal`, `playing`, `signals`, `tricks`, `market`, `scoring`, `llotja` and
`end`. In it, each clause has one function, marked `@clause`. Two modules stand above the chapters:
`legality` says which moves are legal and which clause refuses the others, and `flow` says what follows what.

A function that takes a `log` applies a rule, and appends the events that it causes. The others only decide.
`in_force(game, decision)` is the function `decision` itself, unless a house rule replaces it.
"""
