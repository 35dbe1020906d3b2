"""The island with its scenery, and clue.meaning: the sites that each clue allows on it."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Final

from attrs import frozen

from talaia_rules.tobago.geography.cells import Cells, Mask, mask_of
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.pieces import Clue, Piece, Relation, Terrain

REACH: Final = {Relation.NEXT_TO: 1, Relation.IN_SIGHT_OF: 2}


@frozen
class Board:
    """All that stays put once the game is set up."""

    excludes_subject: bool
    """Whether a negative clue rules out its subject's own cells too."""
    faces: str
    """The sections' faces, as in `"AbC"`; empty for a typed island."""
    island: Island
    huts: Mask = 0
    palms: Mask = 0
    statues: Cells = ()

    @property
    def scenery(self) -> dict[Piece, Mask]:
        """The cells of each kind of scenery."""
        return {Piece.HUT: self.huts, Piece.PALM: self.palms, Piece.STATUE: mask_of(self.statues)}

    @cached_property
    def sites(self) -> Mapping[Clue, Mask]:
        """The cells that each clue allows."""
        return _sites(self)

    def allowed(self, clue: Clue) -> Mask:
        """The cells that one clue allows."""
        own, allowed = self._affirmed(clue)
        if not clue.negated:
            return allowed
        return self.island.land & ~allowed & ~(own if self.excludes_subject else 0)

    def _affirmed(self, clue: Clue) -> tuple[Mask, Mask]:
        """The subject's own cells, and the cells of which the clue is true without its "not"."""
        island = self.island
        if clue.subject == "ocean":
            return 0, island.around(island.coast, REACH[clue.relation] - 1)
        if clue.relation is Relation.IN_LARGEST:
            own = island.largest[Terrain(clue.subject)]
        elif clue.subject in self.scenery:
            own = self.scenery[Piece(clue.subject)]
        else:
            own = island.terrain[Terrain(clue.subject)]
        if clue.relation in REACH:
            return own, island.around(own, REACH[clue.relation]) & ~own
        return own, own


@lru_cache(maxsize=256)
def _sites(board: Board) -> Mapping[Clue, Mask]:
    """Equal boards share this table, so that reading many positions on one island stays cheap."""
    return MappingProxyType({clue: board.allowed(clue) for clue in Clue})
