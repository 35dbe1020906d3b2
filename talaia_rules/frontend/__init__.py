"""What a front-end is built from, so that it needs no rules of its own."""

from talaia_rules.frontend.host import Host, StaleMove
from talaia_rules.frontend.prompting import Blocked, Prompt, geometry, prompt
from talaia_rules.frontend.telling import Scene, scenes
from talaia_rules.kit.geometry import Geometry
from talaia_rules.kit.prompts import Choice

__all__ = [
    "Blocked",
    "Choice",
    "Geometry",
    "Host",
    "Prompt",
    "Scene",
    "StaleMove",
    "geometry",
    "prompt",
    "scenes",
]
