"""Reading a typed position into a table. Each key that is left out gets its default."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError, at
from talaia_rules.core.game import in_force
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, Typed, require
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, listed, only
from talaia_rules.tobago.geography.cells import SECTIONS, Cell
from talaia_rules.tobago.inventory import cards_in_play, clues_in_play, curse_is_too_high, roses_in_play
from talaia_rules.tobago.phases import Phase, PhaseName, Stage
from talaia_rules.tobago.pieces import CURSE, PAWNS_OF, TREASURES, Cards, Effect, Piece, written
from talaia_rules.tobago.position import keys
from talaia_rules.tobago.position.draft import STAGES, Draft
from talaia_rules.tobago.position.read_phase import check_phase, read_phase
from talaia_rules.tobago.position.write import write_position
from talaia_rules.tobago.rules import clues, decks, hunters, setup, turns, volcano
from talaia_rules.tobago.table import Hunter, LaidClue, Player, Table, Trail, Volcano

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

Card = TypeVar("Card", bound=int)


def read_position(game: Tobago, typed: Typed) -> Outcome[Table, Phase]:
    """The table and phase that a position describes."""
    name: PhaseName = typed.get(keys.PHASE, "turn" if keys.EXPLORERS in typed else "scenery")
    draft = Draft(typed, name, _stage(typed, name))
    table = _island(game, draft)
    for lay in (_scenery, _volcano, _hunters, _players, _trails):
        table = lay(game, draft, table)
    phase = read_phase(game, draft, table)
    for stock in (_clue_decks, _gold_decks, _supplies):
        table = stock(game, draft, table, phase)
    check_phase(game, table, phase)
    draft.check_the_rest(lambda: write_position(game, table, phase))
    return Outcome(table, phase)


def _stage(typed: Typed, name: PhaseName) -> Stage | None:
    if name == "reshuffle" and typed.get(keys.ROUND, 1) == 0:
        return "opening"
    return next((stage for stage in STAGES if stage == name), None)


def _island(game: Tobago, draft: Draft) -> Table:
    """A position that is past the scenery and names no island is on the faces A, B and C."""
    named = draft.get(keys.ISLAND, "")
    if not named and game.components.island is None and draft.has_reached("gold"):
        named = SECTIONS
    if not isinstance(named, str):
        table = setup.bare_table(game, Board("", named))
    elif named:
        table = setup.bare_table(game, Board(named, game.components.island_for(named)))
    else:
        table = setup.start(game).table
    round = draft.get(keys.ROUND, 0 if draft.stage else 1)
    require(round or draft.stage, keys.ROUND, "rounds count from 1 once the set-up is done")
    totem = draft.get(keys.TOTEM, 0)
    require(not totem or turns.totem_passes(game), keys.TOTEM, "with two players it stays with P1")
    risen = _on_land(table, keys.RISEN, draft.get(keys.RISEN, NO_CELLS))
    return evolve(table, round=round, totem=totem, risen=risen)


def _on_land(table: Table, key: Key[object], cells: CellSet) -> CellSet:
    if stray := cells - table.board.island.land:
        raise InputError(Phrase("{key}: this island has no cell {cell}", key=key.name, cell=min(stray)))
    return cells


def _refused(key: Key[object], what: object, refusal: Refusal | None) -> None:
    if refusal:
        raise InputError(
            Phrase(
                "{key}: {what} is refused by {clause} ({reason})",
                key=key.name,
                what=what,
                clause=refusal.clause,
                reason=refusal.reason,
            )
        )


def _scenery(game: Tobago, draft: Draft, table: Table) -> Table:
    """Each piece is placed in turn, so that the rules themselves judge it."""
    board, statues = table.board, draft.get(keys.STATUES, ())
    for key, piece, cells in (
        (keys.HUTS, Piece.HUT, listed(draft.get(keys.HUTS, NO_CELLS))),
        (keys.PALMS, Piece.PALM, listed(draft.get(keys.PALMS, NO_CELLS))),
        (keys.STATUES, Piece.STATUE, [statue.cell for statue in statues]),
    ):
        count = game.components.pieces.of(piece)
        require(len(cells) <= count, key, "there are only {count}", count=count)
        for cell in cells:
            _refused(key, cell, setup.scenery_refusal(game, board, piece, cell))
            board = setup.with_scenery(board, piece, cell)
    return evolve(table, board=board, facings=tuple(statue.facing for statue in statues))


def _volcano(game: Tobago, draft: Draft, table: Table) -> Table:
    if (cell := draft.get(keys.VOLCANO, None)) is None:
        return table
    require(game.options.volcano, keys.VOLCANO, "this needs the option volcano")
    _on_land(table, keys.VOLCANO, only(cell))
    step, last = draft.get(keys.VOLCANO_STEP, volcano.FIRST_STEP), len(game.components.volcano) - 1
    require(
        volcano.FIRST_STEP <= step <= last,
        keys.VOLCANO_STEP,
        "use {first_step} to {last}",
        first_step=volcano.FIRST_STEP,
        last=last,
    )
    return evolve(table, volcano=Volcano(cell, step))


def _check_standing(game: Tobago, table: Table, key: Key[object], cell: Cell) -> None:
    _on_land(table, key, only(cell))
    deadly = volcano.affected_cells(game, table, Effect.ELIMINATION)
    require(cell not in deadly, key, "the volcano eliminates any pawn on {cell}", cell=cell)


def _hunters(game: Tobago, draft: Draft, table: Table) -> Table:
    """During set-up the tribes are at the huts. Later, a position has only the pawns that it names."""
    counts, huts = game.components.pieces, listed(table.board.huts)
    # Under a house's own habitats, a pawn may still be on the cell where the set-up put it.
    anywhere, pawns = in_force(game, hunters.habitat) is not hunters.habitat, []
    for key, kind, count, default in (
        (keys.CROCODILES, Piece.CROCODILE, counts.crocodiles, ()),
        (keys.PANTHERS, Piece.PANTHER, counts.panthers, ()),
        (keys.TRIBES, Piece.TRIBE, counts.huts, huts if draft.stage else ()),
    ):
        cells = draft.get(key, default)
        require(len(cells) <= count, key, "there are only {count}", count=count)
        require(all(cells) or not draft.stage, key, "no pawn leaves the game during set-up")
        for pawn, cell in zip(PAWNS_OF[kind], cells, strict=False):
            if cell:
                _check_standing(game, table, key, cell)
                permitted = anywhere or hunters.may_stand(game, table.board, kind, cell)
                require(permitted, key, "hunt.terrain bars a {kind} from {cell}", kind=kind, cell=cell)
                pawns.append(Hunter(pawn, cell))
    tribes = tuple(sorted(hunter.cell for hunter in pawns if hunter.pawn.kind is Piece.TRIBE))
    require(not draft.stage or tribes == huts, keys.TRIBES, "during set-up there is one at each hut")
    return evolve(table, hunters=tuple(pawns))


def _players(game: Tobago, draft: Draft, table: Table) -> Table:
    blank, seats = table.players[0], game.players
    players = tuple(
        map(
            Player,
            [blank.roses] * seats,
            draft.get(keys.EXPLORERS, (blank.explorer,) * seats),
            draft.get(keys.GOLD, (blank.gold,) * seats),
            draft.get(keys.AMULETS, (blank.amulets,) * seats),
            draft.get(keys.LOSES_TURN, (blank.loses_turn,) * seats),
            draft.get(keys.SPARED, (blank.spared,) * seats),
        )
    )
    hands = draft.get(keys.HANDS, table.hands)
    for seat, player in enumerate(players):
        size = decks.hand_size(game)
        require(
            len(hands[seat]) <= size,
            keys.HANDS,
            "{seat} may hold at most {size} clues",
            seat=label(seat),
            size=size,
        )
        if player.explorer:
            _check_standing(game, table, keys.EXPLORERS, player.explorer)
        elif draft.has_reached("clues"):
            cause = Phrase("{seat} has none, but only the volcano takes one away", seat=label(seat))
            require(game.options.volcano and not draft.stage, keys.EXPLORERS, cause)
    return evolve(table, players=players, hands=hands)


def _trails(game: Tobago, draft: Draft, table: Table) -> Table:
    """`sites` is a short way to say which markers were lifted: all the others."""
    nothing = (NO_CELLS,) * len(TREASURES)
    for treasure, laid, lifted, sites in zip(
        TREASURES,
        draft.get(keys.TRAILS, ((),) * len(TREASURES)),
        draft.get(keys.LIFTED, nothing),
        nothing if keys.LIFTED in draft else draft.get(keys.SITES, nothing),
        strict=True,
    ):
        if not (laid or lifted or sites):
            continue
        allowed = _allowed(game, table, str(treasure), laid)
        if stray := sites - allowed:
            raise InputError(
                Phrase("sites: the clues of {treasure} rule out {cell}", treasure=treasure, cell=min(stray))
            )
        key, lifted = (
            (keys.SITES, allowed - sites) if sites else (keys.LIFTED, _on_land(table, keys.LIFTED, lifted))
        )
        trail = Trail(allowed - lifted, laid, lifted)
        require(trail.sites or not lifted, key, "{treasure} would have no site left", treasure=treasure)
        require(
            not lifted or clues.is_marked(game, evolve(trail, sites=allowed)),
            key,
            "{treasure} has no markers to lift: it has no clue, or too many sites",
            treasure=treasure,
        )
        table = table.with_trail(treasure, trail)
    return table


def _allowed(game: Tobago, table: Table, treasure: str, laid: tuple[LaidClue, ...]) -> CellSet:
    sites = table.board.island.land
    for clue in (one.clue for one in laid):
        narrowed = sites & clues.meanings(game, table.board)[clue]
        require(
            narrowed,
            keys.TRAILS,
            "{clue} would rule out every site of {treasure}",
            clue=clue,
            treasure=treasure,
        )
        require(
            narrowed != sites,
            keys.TRAILS,
            "{clue} would rule out no site of {treasure}",
            clue=clue,
            treasure=treasure,
        )
        sites = narrowed
    return sites


def _unnamed(box: Sequence[Card], named: Sequence[Card], what: Phrase) -> tuple[Card, ...]:
    """The cards of the box that the position does not name. Naming a card too often is refused."""
    left = list(box)
    for card in sorted(named):
        try:
            left.remove(card)
        except ValueError:
            raise InputError(
                Phrase(
                    "the {what} {card} is named {named} times, but the box has {count}",
                    what=what,
                    card=card,
                    named=named.count(card),
                    count=box.count(card),
                )
            ) from None
    return tuple(left)


def _clue_decks(game: Tobago, draft: Draft, table: Table, phase: Phase) -> Table:
    """Clues that no key names make up the deck. If the deck is given, they are the discards."""
    table = evolve(table, deck=draft.get(keys.DECK, ()), discards=draft.get(keys.DISCARDS, ()))
    rest = _unnamed(game.components.clues, clues_in_play(table), Phrase("clue"))
    if keys.DECK not in draft:
        return evolve(table, deck=rest)
    if keys.DISCARDS not in draft:
        return evolve(table, discards=rest)
    _check_none_left(keys.DISCARDS, rest)
    return table


def _gold_decks(game: Tobago, draft: Draft, table: Table, phase: Phase) -> Table:
    """Cards that no key names make up the deck, curses last. If it is given, they are discarded or gone."""
    table = evolve(
        table, gold_deck=draft.get(keys.GOLD_DECK, ()), gold_discards=draft.get(keys.GOLD_DISCARDS, ())
    )
    gone = (CURSE,) * min(draft.get(keys.CURSES_GONE, 0), len(setup.gold_cards(game)))
    rest: Cards = _unnamed(setup.gold_cards(game), (*cards_in_play(table, phase), *gone), Phrase("card"))
    gold = tuple(card for card in rest if card is not CURSE)
    if keys.GOLD_DECK not in draft:
        table = evolve(table, gold_deck=rest, curses_gone=len(gone))
    else:
        require(not rest or not draft.stage, keys.GOLD_DECK, "during set-up it holds every card")
        _check_none_left(keys.GOLD_DISCARDS, gold if keys.GOLD_DISCARDS in draft else ())
        _check_none_left(keys.CURSES_GONE, rest[len(gold) :] if keys.CURSES_GONE in draft else ())
        table = evolve(
            table, gold_discards=table.gold_discards or gold, curses_gone=len(gone) + rest.count(CURSE)
        )
    require(
        not curse_is_too_high(game, table),
        keys.GOLD_DECK,
        "no curse is among the first {count} cards of the game; give the cards left",
        count=setup.safe_cards(game),
    )
    return table


def _check_none_left(key: Key[object], rest: tuple[object, ...]) -> None:
    if rest:
        cause = Phrase(
            "these cards have no place: {cards}; name them, or leave {key} out",
            cards=written(rest),
            key=key.name,
        )
        raise InputError(at(key.name, cause))


def _supplies(game: Tobago, draft: Draft, table: Table, phase: Phase) -> Table:
    """Roses and amulets that are not in use are in their supply."""
    for seat, count in Counter(roses_in_play(table, phase)).items():
        require(
            count <= table.players[seat].roses,
            keys.TRAILS,
            "{seat} has not that many roses",
            seat=label(seat),
        )
        table = table.with_roses(seat, -count)
    reserve = table.reserve - len(table.risen) - sum(player.amulets for player in table.players)
    require(
        reserve >= 0, keys.AMULETS, "with those on the island, there are only {count}", count=table.reserve
    )
    return evolve(table, reserve=reserve)
