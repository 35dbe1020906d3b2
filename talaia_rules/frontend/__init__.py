"""What a front-end is built from, so that it needs no rules of its own."""

from talaia_rules.frontend.host import Host, StaleMove

__all__ = ["Host", "StaleMove"]
