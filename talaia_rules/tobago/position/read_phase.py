"""The phase of a typed position: reading it, and checking that the table really waits for it."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from talaia_rules.core.actors import label
from talaia_rules.core.game import in_force
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import require
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago.geography.scenery_placement import has_room
from talaia_rules.tobago.options import MOST_LEGS
from talaia_rules.tobago.phases import (
    Action,
    Cursed,
    Find,
    Hunting,
    Leg,
    Meeting,
    MeetingStage,
    Mixing,
    Offering,
    Over,
    Phase,
    Renewing,
    Reshuffling,
    RollingLegs,
    RollingVolcano,
    SettingUp,
    Sharing,
    ToppingUp,
    Turn,
)
from talaia_rules.tobago.pieces import SCENERY, TREASURES, Piece
from talaia_rules.tobago.position import keys
from talaia_rules.tobago.position.draft import Draft
from talaia_rules.tobago.rules import clues, decks, end, hunters, moving, setup, treasure, volcano
from talaia_rules.tobago.table import Table

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


def read_phase(game: Tobago, draft: Draft, table: Table) -> Phase:
    """The phase, with the keys that belong to it."""
    match name := draft.phase:
        case "faces" | "scenery" | "gold":
            stage = setup.island_stage(game, table.board)
            return SettingUp(name) if name == "gold" and stage.name == "scenery" else stage
        case "explorers":
            placed = sum(bool(player.explorer) for player in table.players)
            return SettingUp(name, placed)
        case "clues":
            return SettingUp(name)
        case "animals":
            return setup.animal_stage(game, table)
        case "opening":
            return SettingUp(name, draft.need(keys.SEAT))
        case "wake" | "fissures" | "evolve":
            return RollingVolcano(name)
        case "hunt":
            return Hunting(draft.need(keys.HUNTER), draft.get(keys.TARGET, None))
        case "over":
            return Over()
        case "reshuffle" if draft.stage:
            return Reshuffling(None, draft.need(keys.SEAT), draft.typed.get(keys.DRAWS, 1))
    return _within_turn(game, draft, table, _turn(game, draft, table))


def _turn(game: Tobago, draft: Draft, table: Table) -> Turn:
    """Legs left imply a move, and a move implies a leg."""
    seat = draft.need(keys.TURN) if keys.TURN in draft else table.totem
    left = draft.get(keys.LEGS, 0)
    action: Action = draft.get(keys.ACTION, "move" if left else "none")
    last_leg: Leg = draft.get(keys.LAST_LEG, "own" if action == "move" else "none")
    halted = draft.get(
        keys.HALTED, last_leg == "none" and table.players[seat].explorer in volcano.halting_cells(game, table)
    )
    turn = Turn(seat, action, left, draft.get(keys.EXTRA_LEGS, 0), last_leg, halted)
    # A house's answer may rest on where the move began, which a position does not say.
    most = game.options.legs if in_force(game, moving.legs_in_move) is moving.legs_in_move else MOST_LEGS
    require(
        left < (most if action == "move" else 1),
        keys.LEGS,
        "a move under way has at most {most} left",
        most=most - 1,
    )
    require(not halted or table.volcano, keys.HALTED, "there is no volcano")
    require(not table.players[seat].loses_turn, keys.LOSES_TURN, "{seat} is taking a turn", seat=label(seat))
    return turn


def _within_turn(game: Tobago, draft: Draft, table: Table, turn: Turn) -> Phase:
    match name := draft.phase:
        case "attack" | "gift" | "bargain" | "escape":
            return _meeting(game, draft, table, name, turn)
        case "legs":
            return RollingLegs(turn, draft.get(keys.GOING, None))
        case "renew":
            return Renewing(turn, draft.need(keys.SEAT))
        case "top-up" | "mix" | "offer" | "curse":
            return _sharing(game, draft, turn)
    if just_laid := draft.get(keys.JUST_LAID, None):
        newest = [laid.roses for laid in table.trail(just_laid).clues[-1:]]
        require(
            newest == [(turn.seat,)],
            keys.JUST_LAID,
            "its newest clue must have one rose, of {seat}",
            seat=label(turn.seat),
        )
        turn = evolve(turn, just_laid=just_laid)
    return Reshuffling(turn, draft.need(keys.SEAT), draft.get(keys.DRAWS, 1)) if name == "reshuffle" else turn


def _meeting(game: Tobago, draft: Draft, table: Table, name: MeetingStage, turn: Turn) -> Meeting:
    pawns = hunters.pawns_with(table, turn.seat)
    met = len(pawns) == 1 and not hunters.is_spared(game, table.players[turn.seat], pawns[0])
    require(met, keys.PHASE, "{seat} is not alone with a pawn that must be met", seat=label(turn.seat))
    require(
        (pawns[0].kind is Piece.TRIBE) != (name == "attack"),
        keys.PHASE,
        'a {kind} has no "{name}"',
        kind=pawns[0].kind,
        name=name,
    )
    gift = draft.get(keys.GIFT, 0) if name == "bargain" else 0
    require(gift or name != "bargain", keys.GIFT, "give the value of the card to roll against")
    return Meeting(name, turn, pawns[0], gift)


def _sharing(game: Tobago, draft: Draft, turn: Turn) -> Sharing:
    queue, taker = draft.get(keys.QUEUE, ()), draft.need(keys.TAKER) if keys.TAKER in draft else turn.seat
    require(queue, keys.QUEUE, "a sharing has at least one rose")
    find = Find(turn, draft.need(keys.DUG) if keys.DUG in draft else TREASURES[0], queue, taker)
    if draft.phase in ("top-up", "curse"):
        return ToppingUp(find) if draft.phase == "top-up" else Cursed(find)
    pile, looked = draft.get(keys.PILE, ()), draft.get(keys.LOOKED, ((),) * game.players)
    shown = draft.get(keys.SHOWN, ()) if draft.phase == "offer" else ()
    strays = Counter(card for cards in looked for card in cards) - Counter(pile + shown)
    require(not strays, keys.LOOKED, "each card looked at is in the pile, or was shown")
    if draft.phase == "mix":
        require(pile, keys.PILE, "there is nothing to shuffle")
        return Mixing(find, tuple(sorted(pile)), looked)
    require(shown, keys.SHOWN, "give the card on offer, as the last of those shown")
    declined = draft.get(keys.DECLINED, 0)
    require(declined < len(queue), keys.DECLINED, "the card is discarded once every rose has declined it")
    return Offering(find, pile, looked, shown, declined)


def check_phase(game: Tobago, table: Table, phase: Phase) -> None:
    """Refuse a phase that the rules would not stop in, on this table."""
    _check_roses(table, phase)
    if isinstance(phase, SettingUp) or (isinstance(phase, Reshuffling) and phase.turn is None):
        _check_setup(game, table, phase)
    else:
        _check_end(table, phase)
    if cause := _why_not_in(game, table, phase):
        require(False, keys.PHASE, Phrase('"{phase}" does not fit: {cause}', phase=phase.name, cause=cause))


def _check_roses(table: Table, phase: Phase) -> None:
    dug = phase.find.treasure if isinstance(phase, Sharing) else None
    for name, trail in zip(TREASURES, table.trails, strict=True):
        allowed = (0,) if name is dug else (1, 2)
        if not all(len(laid.roses) in allowed for laid in trail.clues):
            roses = Phrase("no roses, which are in the queue") if name is dug else Phrase("one or two roses")
            cause = Phrase(
                'each clue of {name} has {cause}, as in "P1 in-forest, P2 not-in-lake"',
                name=name,
                cause=roses,
            )
            require(False, keys.TRAILS, cause)


def _check_end(table: Table, phase: Phase) -> None:
    """The game is over exactly when gold or explorers have run out."""
    explorers = any(player.explorer for player in table.players)
    gold = not end.gold_has_run_out(table)
    if isinstance(phase, Over):
        require(
            not (explorers and gold),
            keys.PHASE,
            "the game goes on while it has an explorer, and gold in the deck",
        )
    else:
        require(explorers, keys.EXPLORERS, "with no explorer left the game is over")
        drawn = isinstance(phase, Mixing | Offering | Cursed)
        require(gold or drawn, keys.GOLD_DECK, "with no gold in the deck the game is over")


def _check_setup(game: Tobago, table: Table, phase: SettingUp | Reshuffling) -> None:
    if phase.name == "scenery":
        placed, due = table.board.scenery, setup.next_scenery(game, table.board)
        later = SCENERY[[*SCENERY, None].index(due) + 1 :]
        require(
            not any(placed[piece] for piece in later), keys.PHASE, "huts come first, then palms, then statues"
        )
        needs = setup.scenery_needs(game, table.board)
        require(
            has_room(table.board.island, needs),
            keys.ISLAND,
            "there is no room for the rest of the scenery",
        )
    if phase.name == "explorers":
        waiting = [seat for seat, player in enumerate(table.players) if not player.explorer]
        require(
            waiting[:1] == [phase.seat],
            keys.EXPLORERS,
            "they are placed in order from P1, and one is still to come",
        )
    if phase.name == "opening" and phase.seat is not None:
        hands = [len(hand) for hand in table.hands]
        require(
            sum(hands) == hands[phase.seat] == 1,
            keys.HANDS,
            "only the seat that opens holds a clue, and just one",
        )
        roses = [seat for trail in table.trails for seat in trail.roses]
        require(sorted(roses) == list(range(phase.seat)), keys.TRAILS, "each earlier seat has laid one rose")


def _why_not_in(game: Tobago, table: Table, phase: Phase) -> str:
    """Why the rules would not stop in this phase, or nothing if they would."""
    match phase:
        case SettingUp("opening", int(seat)) | Renewing(seat=seat) if not clues.legal_openings(
            game, table, table.hands[seat], seat
        ):
            return Phrase("{seat} has no rose and clue to open a treasure with", seat=label(seat))
        case SettingUp("animals") if not setup.next_animal(game, table):
            return Phrase("no animal is left to place")
        case RollingVolcano(name) if not game.options.volcano or (name == "evolve") != bool(table.volcano):
            return Phrase('it needs the option volcano, and a volcano on the island for "evolve" only')
        case RollingVolcano() if volcano.roll_due(game, table) is None:
            return Phrase(
                "the volcano does not wake before round {round}", round=game.options.volcano_from_round
            )
        case RollingLegs() if not _starts_a_rolled_move(game, table, phase):
            return Phrase(
                'it needs a house that rolls for legs; going needs action = "move", no leg left, and a cell '
                "one leg away"
            )
        case Hunting() if not _is_tie(game, table, phase):
            return Phrase("{pawn} has no such tie to roll for", pawn=phase.pawn)
        case Meeting("gift", turn) if hunters.is_caught_at_once(game, table.players[turn.seat], turn):
            return Phrase("{seat} has nothing to give", seat=label(turn.seat))
        case Meeting("escape", turn) if not hunters.may_escape(game, table.players[turn.seat]):
            return Phrase("it needs the option amulet_escape, and an amulet")
        case Reshuffling() if table.deck or not table.discards:
            return Phrase("the deck must be empty, and the discards must not")
        case Reshuffling(_, seat, draws) if not 0 < draws <= decks.hand_size(game) - len(table.hands[seat]):
            return Phrase("the hand of {seat} has no room for {draws} draws", seat=label(seat), draws=draws)
        case ToppingUp(find) if not treasure.needs_top_up(table, find):
            return Phrase("the deck is not short, or no gold is discarded")
        case Cursed(find) if not treasure.has_choice_of_loss(game, table, find):
            return Phrase("{seat} must have both gold and an amulet", seat=label(find.queue[0]))
    return ""


def _starts_a_rolled_move(game: Tobago, table: Table, phase: RollingLegs) -> bool:
    turn, start = phase.turn, table.players[phase.turn.seat].explorer
    if start is None or not isinstance(moving.full_move(game, table, turn.seat), moving.Die):
        return False
    is_first_leg = turn.action == "move" and not moving.has_legs_left(turn)
    return phase.going is None or (is_first_leg and phase.going in moving.reachable_cells(game, table, start))


def _is_tie(game: Tobago, table: Table, phase: Hunting) -> bool:
    if phase.pawn not in [hunter.pawn for hunter in table.hunters]:
        return False
    hunter = hunters.hunter_of(table, phase.pawn)
    seats = hunters.pursuit_of(game, table, hunter).seats
    if volcano.halts_hunter(game, table, hunter.cell):
        return False
    if phase.target is None:
        return hunters.needs_target_roll(table, seats)
    return phase.target in seats and len(hunters.destinations(game, table, hunter, phase.target)) > 1
