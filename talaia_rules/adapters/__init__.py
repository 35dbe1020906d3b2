"""Ways in for other programs. Each is a module of its own, so that importing one loads no other.

`service` speaks JSON-RPC; `schema` and `vectors` describe the games to other languages; `pettingzoo` and
`openspiel` need the extras of the same names.
"""
