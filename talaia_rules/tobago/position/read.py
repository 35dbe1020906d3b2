"""Building a state from a typed position: the table, and what is left out of it."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from attrs import evolve

from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError
from talaia_rules.core.positions import Key, Typed, require
from talaia_rules.core.refusals import Refusal
from talaia_rules.tobago.geography.cells import SECTIONS, Cell, Mask, cells_of, first_cell
from talaia_rules.tobago.geography.island import NO_ISLAND
from talaia_rules.tobago.inventory import cards_in_play, clues_in_play, curse_is_too_high, roses_in_play
from talaia_rules.tobago.phases import Phase, PhaseName, Stage
from talaia_rules.tobago.pieces import CURSE, PAWNS_OF, TREASURES, Cards, Effect, Piece
from talaia_rules.tobago.position import keys
from talaia_rules.tobago.position.draft import STAGES, Draft
from talaia_rules.tobago.position.read_phase import check_phase, read_phase
from talaia_rules.tobago.position.write import write_position
from talaia_rules.tobago.rules import clues, decks, scenery, setup, volcano
from talaia_rules.tobago.rules import hunters as hunt
from talaia_rules.tobago.table import Hunter, LaidClue, Player, Rules, Table, Trail, Volcano

Card = TypeVar("Card", bound=int)


def arrange(rules: Rules, typed: Typed) -> tuple[Table, Phase]:
    """The table and phase that a position describes."""
    name: PhaseName = typed.get(keys.PHASE, "turn" if keys.EXPLORERS in typed else "scenery")
    draft = Draft(typed, name, _stage(typed, name))
    table = _island(rules, draft)
    for lay in (_scenery, _volcano, _hunters, _players, _trails):
        table = lay(rules, draft, table)
    phase = read_phase(rules, draft, table)
    for stock in (_clue_decks, _gold_decks, _supplies):
        table = stock(rules, draft, table, phase)
    check_phase(rules, table, phase)
    draft.check_the_rest(write_position(table, phase))
    return table, phase


def _stage(typed: Typed, name: PhaseName) -> Stage | None:
    if name == "reshuffle" and typed.get(keys.ROUND, 1) == 0:
        return "opening"
    return next((stage for stage in STAGES if stage == name), None)


def _island(rules: Rules, draft: Draft) -> Table:
    """Once faces must have been chosen, they are the capitals unless the position says otherwise."""
    named = draft.get(keys.ISLAND, "")
    if not named and rules.components.island is None and draft.has_reached("gold"):
        named = SECTIONS
    if not isinstance(named, str):
        table = setup.bare_table(rules, "", named)
    elif named:
        table = setup.bare_table(rules, named, rules.components.island_for(named))
    else:
        table = setup.bare_table(rules, "", rules.components.island or NO_ISLAND)
    round = draft.get(keys.ROUND, 0 if draft.stage else 1)
    require(round or draft.stage, keys.ROUND, "rounds count from 1 once the set-up is done")
    totem = draft.get(keys.TOTEM, 0)
    require(not totem or rules.players > 2, keys.TOTEM, "with two players it stays with P1")
    risen = _on_land(table, keys.RISEN, draft.get(keys.RISEN, 0))
    return evolve(table, round=round, totem=totem, risen=risen)


def _on_land(table: Table, key: Key[object], cells: Mask) -> Mask:
    if stray := cells & ~table.board.island.land:
        raise InputError(f"{key.name}: this island has no cell {first_cell(stray)}")
    return cells


def _refused(key: Key[object], what: object, refusal: Refusal | None) -> None:
    if refusal:
        raise InputError(f"{key.name}: {what} is refused by {refusal.clause} ({refusal.reason})")


def _scenery(rules: Rules, draft: Draft, table: Table) -> Table:
    """Each piece is placed in turn, so that the rules themselves judge it."""
    board, statues = table.board, draft.get(keys.STATUES, ())
    for key, piece, cells in (
        (keys.HUTS, Piece.HUT, cells_of(draft.get(keys.HUTS, 0))),
        (keys.PALMS, Piece.PALM, cells_of(draft.get(keys.PALMS, 0))),
        (keys.STATUES, Piece.STATUE, [statue.cell for statue in statues]),
    ):
        count = rules.components.pieces.of(piece)
        require(len(cells) <= count, key, f"there are only {count}")
        for cell in cells:
            _refused(key, cell, scenery.standing_refusal(rules, board, piece, cell))
            board = scenery.with_piece(board, piece, cell)
    return evolve(table, board=board, facings=tuple(statue.facing for statue in statues))


def _volcano(rules: Rules, draft: Draft, table: Table) -> Table:
    if (cell := draft.get(keys.VOLCANO, None)) is None:
        return table
    require(rules.options.volcano, keys.VOLCANO, "this needs the option volcano")
    _on_land(table, keys.VOLCANO, cell.bit)
    step, last = draft.get(keys.VOLCANO_STEP, volcano.FIRST_STEP), len(rules.components.volcano) - 1
    require(volcano.FIRST_STEP <= step <= last, keys.VOLCANO_STEP, f"use {volcano.FIRST_STEP} to {last}")
    return evolve(table, volcano=Volcano(cell, step))


def _check_standing(rules: Rules, table: Table, key: Key[object], cell: Cell) -> None:
    _on_land(table, key, cell.bit)
    deadly = volcano.under(Effect.ELIMINATION, rules, table)
    require(not deadly & cell.bit, key, f"the volcano eliminates any pawn on {cell}")


def _hunters(rules: Rules, draft: Draft, table: Table) -> Table:
    """During set-up the tribes are at the huts. Later, a position has only the pawns that it names."""
    counts, huts = rules.components.pieces, cells_of(table.board.huts)
    hunters = []
    for key, kind, count, default in (
        (keys.CROCODILES, Piece.CROCODILE, counts.crocodiles, ()),
        (keys.PANTHERS, Piece.PANTHER, counts.panthers, ()),
        (keys.TRIBES, Piece.TRIBE, counts.huts, huts if draft.stage else ()),
    ):
        cells = draft.get(key, default)
        require(len(cells) <= count, key, f"there are only {count}")
        require(all(cells) or not draft.stage, key, "no pawn leaves the game during set-up")
        for pawn, cell in zip(PAWNS_OF[kind], cells, strict=False):
            if cell:
                _check_standing(rules, table, key, cell)
                require(hunt.may_stand(table, kind, cell), key, f"hunt.terrain bars a {kind} from {cell}")
                hunters.append(Hunter(pawn, cell))
    tribes = tuple(sorted(hunter.cell for hunter in hunters if hunter.pawn.kind is Piece.TRIBE))
    require(not draft.stage or tribes == huts, keys.TRIBES, "during set-up there is one at each hut")
    return evolve(table, hunters=tuple(hunters))


def _players(rules: Rules, draft: Draft, table: Table) -> Table:
    blank, seats = table.players[0], rules.players
    players = tuple(
        map(
            Player,
            [blank.roses] * seats,
            draft.get(keys.EXPLORERS, (blank.explorer,) * seats),
            draft.get(keys.HANDS, (blank.hand,) * seats),
            draft.get(keys.GOLD, (blank.gold,) * seats),
            draft.get(keys.AMULETS, (blank.amulets,) * seats),
            draft.get(keys.LOSES_TURN, (blank.loses_turn,) * seats),
            draft.get(keys.SPARED, (blank.spared,) * seats),
        )
    )
    for seat, player in enumerate(players):
        size = decks.hand_size(seats)
        require(len(player.hand) <= size, keys.HANDS, f"{label(seat)} may hold at most {size} clues")
        if player.explorer:
            _check_standing(rules, table, keys.EXPLORERS, player.explorer)
        elif draft.has_reached("clues"):
            cause = f"{label(seat)} has none, but only the volcano takes one away"
            require(rules.options.volcano and not draft.stage, keys.EXPLORERS, cause)
    return evolve(table, players=players)


def _trails(rules: Rules, draft: Draft, table: Table) -> Table:
    """`sites` is a short way to say which markers were lifted: all the others."""
    nothing = (0,) * len(TREASURES)
    for treasure, laid, lifted, sites in zip(
        TREASURES,
        draft.get(keys.TRAILS, ((),) * len(TREASURES)),
        draft.get(keys.LIFTED, nothing),
        nothing if keys.LIFTED in draft else draft.get(keys.SITES, nothing),
        strict=True,
    ):
        allowed = _allowed(table, str(treasure), laid)
        if stray := sites & ~allowed:
            raise InputError(f"sites: the clues of {treasure} rule out {first_cell(stray)}")
        key, lifted = (
            (keys.SITES, allowed & ~sites) if sites else (keys.LIFTED, _on_land(table, keys.LIFTED, lifted))
        )
        trail = Trail(allowed & ~lifted, laid, lifted)
        require(trail.sites or not lifted, key, f"{treasure} would have no site left")
        marked = clues.is_marked(rules, evolve(trail, sites=allowed))
        require(
            marked or not lifted, key, f"{treasure} has no markers to lift: it has no clue, or too many sites"
        )
        table = table.with_trail(treasure, trail)
    return table


def _allowed(table: Table, treasure: str, laid: tuple[LaidClue, ...]) -> Mask:
    sites = table.board.island.land
    for clue in (one.clue for one in laid):
        narrowed = sites & table.board.sites[clue]
        cause = f"{clue} would rule out {'no' if narrowed else 'every'} site of {treasure}"
        require(clues.narrows(table, clue, sites), keys.TRAILS, cause)
        sites = narrowed
    return sites


def _unnamed(whole: Iterable[Card], named: Iterable[Card], what: str) -> tuple[Card, ...]:
    """The cards named nowhere, once no card is named too often."""
    box, placed = Counter(whole), Counter(named)
    for card in sorted(placed - box):
        raise InputError(f"the {what} {card} is named {placed[card]} times, but the box has {box[card]}")
    return tuple((box - placed).elements())


def _clue_decks(rules: Rules, draft: Draft, table: Table, phase: Phase) -> Table:
    """Clues named nowhere are the deck; or the discards, if the deck is given."""
    table = evolve(table, deck=draft.get(keys.DECK, ()), discards=draft.get(keys.DISCARDS, ()))
    rest = _unnamed(rules.components.clues, clues_in_play(table), "clue")
    if keys.DECK not in draft:
        return evolve(table, deck=rest)
    if keys.DISCARDS not in draft:
        return evolve(table, discards=rest)
    _check_none_left(keys.DISCARDS, rest)
    return table


def _gold_decks(rules: Rules, draft: Draft, table: Table, phase: Phase) -> Table:
    """Likewise for gold. Curses named nowhere are under the deck; or gone, if the deck is given."""
    table = evolve(
        table, gold_deck=draft.get(keys.GOLD_DECK, ()), gold_discards=draft.get(keys.GOLD_DISCARDS, ())
    )
    gone = (CURSE,) * min(draft.get(keys.CURSES_GONE, 0), len(setup.gold_cards(rules)))
    rest: Cards = _unnamed(setup.gold_cards(rules), (*cards_in_play(table, phase), *gone), "card")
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
    cause = f"no curse is among the first {setup.safe_cards(rules)} cards of the game; give the cards left"
    require(not curse_is_too_high(rules, table), keys.GOLD_DECK, cause)
    return table


def _check_none_left(key: Key[object], rest: tuple[object, ...]) -> None:
    cause = f"these cards have no place: {' '.join(map(str, rest))}; name them, or leave {key.name} out"
    require(not rest, key, cause)


def _supplies(rules: Rules, draft: Draft, table: Table, phase: Phase) -> Table:
    """Roses and amulets that are not in use are in their supply."""
    for seat, count in Counter(roses_in_play(table, phase)).items():
        require(count <= table.players[seat].roses, keys.TRAILS, f"{label(seat)} has not that many roses")
        table = table.with_roses(seat, -count)
    reserve = table.reserve - table.risen.bit_count() - sum(player.amulets for player in table.players)
    require(reserve >= 0, keys.AMULETS, f"with those on the island, there are only {table.reserve}")
    return evolve(table, reserve=reserve)
