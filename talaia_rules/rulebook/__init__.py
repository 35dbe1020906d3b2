"""Documents and diagrams, made from `spec/` and the engine so that they cannot drift from the rules.

HTML and Markdown need the extra `docs`, and PDF the extra `pdf`. Drawing needs neither.
"""

from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.rulebook.document import Rulebook, rulebook
from talaia_rules.rulebook.drawing import draw, draw_moves
from talaia_rules.rulebook.language_check import check_language
from talaia_rules.rulebook.pages.stepping import stepping_page

__all__ = ["Picture", "Rulebook", "check_language", "draw", "draw_moves", "rulebook", "stepping_page"]
