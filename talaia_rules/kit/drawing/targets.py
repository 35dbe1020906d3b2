"""The parts of a picture that can be clicked, and the marks that a prompt puts on them."""

import re
from collections.abc import Mapping
from html import escape, unescape
from typing import Final, Literal, TypeAlias

from attrs import evolve, frozen

from talaia_rules.core.values.strings import printable
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture, Shape

Status: TypeAlias = Literal["choice", "picked", "blocked"]

NO_AREA: Final = "M0 0"

_TARGET: Final = re.compile(
    r'<g class="([^"]*)" data-target="([^"]*)" role="img" aria-label="([^"]*)">\n'
    r'<path class="frame" fill="none"'
)
# A stylesheet overrides these. A picked piece differs from a choice in weight as well as in colour.
_FRAMES: Final = {
    "choice": 'fill="#fff" fill-opacity=".5" stroke="#0b6bcb" stroke-width="2.5"',
    "picked": f'fill="{svg.GOLD}" fill-opacity=".6" stroke="#b45309" stroke-width="3.5"',
    "blocked": 'fill="none"',
}
_ROLES: Final = {
    "choice": 'role="button" tabindex="0"',
    "picked": 'role="img"',
    "blocked": 'role="button" aria-disabled="true" opacity=".45"',
}


@frozen
class Mark:
    """How a target stands in a prompt, and what to add to its accessible name."""

    status: Status
    remark: str = ""


def target(id: str, name: str, outline: str, *shapes: Shape) -> Shape:
    """Shapes that are one thing to click. `id` is its kind, a colon and which one, such as `card:MA5`.

    `outline` is path data for the area that takes the click, which is unseen until it is marked.
    It is `NO_AREA` for a piece whose clicks go to the cell under it.
    """
    frame = svg.element("path", class_="frame", fill="none", d=outline, pointer_events="all")
    kind = id.partition(":")[0]
    return svg.element("g", frame, *shapes, class_=kind, data_target=id, role="img", aria_label=name)


def box(x: float, y: float, width: float, height: float, margin: float = 2.5) -> str:
    """The outline round a card or a tile, from its top left corner."""
    left, top = svg.number(x - margin + 5), svg.number(y - margin)
    across, down = (svg.number(side + 2 * margin - 10) for side in (width, height))
    return f"M{left} {top}h{across}q5 0 5 5v{down}q0 5-5 5h-{across}q-5 0-5-5v-{down}q0-5 5-5z"


def marked(picture: Picture, marks: Mapping[str, Mark]) -> Picture:
    """The picture with a class, a role and a frame on each of these targets."""

    def rewritten(found: re.Match[str]) -> str:
        kind, id, name = found.groups()
        if (mark := marks.get(unescape(id))) is None:
            return found[0]
        name += f". {escape(printable(mark.remark))}" if mark.remark else ""
        # A title is also a tooltip. An aria-label on a button would have to repeat what is printed on it.
        return (
            f'<g class="{kind} {mark.status}" data-target="{id}" {_ROLES[mark.status]}>\n'
            f"<title>{name}</title>\n"
            f'<path class="frame" {_FRAMES[mark.status]}'
        )

    return evolve(picture, shape=Shape(_TARGET.sub(rewritten, picture.shape.markup))) if marks else picture
