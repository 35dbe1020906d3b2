"""Proof by exhaustion: every case of a scope, or every continuation of a match, through the real `step`."""
