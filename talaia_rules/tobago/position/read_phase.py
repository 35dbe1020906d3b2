"""The phase of a typed position: reading it, and checking that the table really waits for it."""

from collections import Counter

from attrs import evolve

from talaia_rules.core.actors import label
from talaia_rules.core.positions import require
from talaia_rules.tobago.geography import scenery_placement as room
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
    Rumbling,
    SettingUp,
    Sharing,
    ToppingUp,
    Turn,
)
from talaia_rules.tobago.pieces import SCENERY, TREASURES, Piece
from talaia_rules.tobago.position import keys
from talaia_rules.tobago.position.draft import Draft
from talaia_rules.tobago.rules import clues, decks, meeting, scenery, setup, turns
from talaia_rules.tobago.rules import end as ending
from talaia_rules.tobago.rules import hunters as hunt
from talaia_rules.tobago.rules import moving as legs
from talaia_rules.tobago.rules import treasure as sharing
from talaia_rules.tobago.table import Rules, Table


def read_phase(rules: Rules, draft: Draft, table: Table) -> Phase:
    """The phase, with the keys that belong to it."""
    match name := draft.phase:
        case "faces" | "scenery" | "gold":
            stage = setup.island_stage(rules, table.board)
            return SettingUp(name) if name == "gold" and stage.name == "scenery" else stage
        case "explorers":
            placed = sum(bool(player.explorer) for player in table.players)
            return SettingUp(name, placed)
        case "clues" | "animals":
            return SettingUp(name)
        case "opening":
            return SettingUp(name, draft.need(keys.SEAT))
        case "wake" | "fissures" | "evolve":
            return Rumbling(name)
        case "hunt":
            return Hunting(draft.need(keys.HUNTER), draft.get(keys.TARGET, None))
        case "over":
            return Over()
        case "reshuffle" if draft.stage:
            return Reshuffling(None, draft.need(keys.SEAT), draft.typed.get(keys.DRAWS, 1))
    return _within_turn(rules, draft, table, _turn(rules, draft, table))


def _turn(rules: Rules, draft: Draft, table: Table) -> Turn:
    """Legs left imply a move, and a move implies a leg."""
    seat = draft.need(keys.TURN) if keys.TURN in draft else table.totem
    left = draft.get(keys.LEGS, 0)
    action: Action = draft.get(keys.ACTION, "move" if left else "none")
    last_leg: Leg = draft.get(keys.LAST_LEG, "own" if action == "move" else "none")
    halted = draft.get(keys.HALTED, last_leg == "none" and turns.is_under_halt(rules, table, seat))
    turn = Turn(seat, action, left, draft.get(keys.EXTRA_LEGS, 0), last_leg, halted)
    require(
        left < (legs.LEGS if action == "move" else 1),
        keys.LEGS,
        f"a move under way has at most {legs.LEGS - 1} left",
    )
    require(not halted or table.volcano, keys.HALTED, "there is no volcano")
    require(not table.players[seat].loses_turn, keys.LOSES_TURN, f"{label(seat)} is taking a turn")
    return turn


def _within_turn(rules: Rules, draft: Draft, table: Table, turn: Turn) -> Phase:
    match name := draft.phase:
        case "attack" | "gift" | "bargain" | "escape":
            return _meeting(draft, table, name, turn)
        case "renew":
            return Renewing(turn, draft.need(keys.SEAT))
        case "top-up" | "mix" | "offer" | "curse":
            return _sharing(rules, draft, turn)
    if treasure := draft.get(keys.JUST_LAID, None):
        newest = [laid.roses for laid in table.trails[treasure.index].clues[-1:]]
        require(
            newest == [(turn.seat,)],
            keys.JUST_LAID,
            f"its newest clue must have one rose, of {label(turn.seat)}",
        )
        turn = evolve(turn, just_laid=treasure)
    return Reshuffling(turn, draft.need(keys.SEAT), draft.get(keys.DRAWS, 1)) if name == "reshuffle" else turn


def _meeting(draft: Draft, table: Table, name: MeetingStage, turn: Turn) -> Meeting:
    pawns = meeting.company(table, turn.seat)
    met = len(pawns) == 1 and pawns[0] is not table.players[turn.seat].spared
    require(met, keys.PHASE, f"{label(turn.seat)} is not alone with a pawn that must be met")
    require(
        (pawns[0].kind is Piece.TRIBE) != (name == "attack"), keys.PHASE, f'a {pawns[0].kind} has no "{name}"'
    )
    gift = draft.get(keys.GIFT, 0) if name == "bargain" else 0
    require(gift or name != "bargain", keys.GIFT, "give the value of the card to roll against")
    return Meeting(name, turn, pawns[0], gift)


def _sharing(rules: Rules, draft: Draft, turn: Turn) -> Sharing:
    queue, taker = draft.get(keys.QUEUE, ()), draft.need(keys.TAKER) if keys.TAKER in draft else turn.seat
    require(queue, keys.QUEUE, "a sharing has at least one rose")
    find = Find(turn, draft.need(keys.DUG) if keys.DUG in draft else TREASURES[0], queue, taker)
    if draft.phase in ("top-up", "curse"):
        return ToppingUp(find) if draft.phase == "top-up" else Cursed(find)
    pile, looked = draft.get(keys.PILE, ()), draft.get(keys.LOOKED, ((),) * rules.players)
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


def check_phase(rules: Rules, table: Table, phase: Phase) -> None:
    """Refuse a phase that the rules would not stop in, on this table."""
    _check_roses(table, phase)
    if isinstance(phase, SettingUp) or (isinstance(phase, Reshuffling) and phase.turn is None):
        _check_setup(rules, table, phase)
    else:
        _check_end(table, phase)
    if cause := _fault(rules, table, phase):
        require(False, keys.PHASE, f'"{phase.name}" does not fit: {cause}')


def _check_roses(table: Table, phase: Phase) -> None:
    dug = phase.find.treasure if isinstance(phase, Sharing) else None
    for treasure, trail in zip(TREASURES, table.trails, strict=True):
        allowed, cause = (
            ((0,), "no roses, which are in the queue") if treasure is dug else ((1, 2), "one or two roses")
        )
        fits = all(len(laid.roses) in allowed for laid in trail.clues)
        require(
            fits, keys.TRAILS, f'each clue of {treasure} has {cause}, as in "P1 in-forest, P2 not-in-lake"'
        )


def _check_end(table: Table, phase: Phase) -> None:
    """game.end, volcano.effect: the game is over exactly when gold or explorers have run out."""
    explorers = any(player.explorer for player in table.players)
    gold = ending.deck_holds_gold(table)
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


def _check_setup(rules: Rules, table: Table, phase: SettingUp | Reshuffling) -> None:
    if phase.name == "scenery":
        placed, due = table.board.scenery, scenery.next_piece(rules, table.board)
        later = SCENERY[[*SCENERY, None].index(due) + 1 :]
        require(
            not any(placed[piece] for piece in later), keys.PHASE, "huts come first, then palms, then statues"
        )
        needs = scenery.needs(rules, table.board).values()
        require(
            room.has_room(table.board.island, [*needs]),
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
        hands = [len(player.hand) for player in table.players]
        require(
            sum(hands) == hands[phase.seat] == 1,
            keys.HANDS,
            "only the seat that opens holds a clue, and just one",
        )
        roses = [seat for trail in table.trails for seat in trail.roses]
        require(sorted(roses) == list(range(phase.seat)), keys.TRAILS, "each earlier seat has laid one rose")


def _fault(rules: Rules, table: Table, phase: Phase) -> str:
    match phase:
        case SettingUp("opening", int(seat)) | Renewing(seat=seat) if not clues.legal_openings(table, seat):
            return f"{label(seat)} has no rose and clue to open a treasure with"
        case SettingUp("animals") if not setup.next_animal(rules, table):
            return "no animal is left to place"
        case Rumbling(name) if not rules.options.volcano or (name == "evolve") != bool(table.volcano):
            return 'it needs the option volcano, and a volcano on the island for "evolve" only'
        case Hunting() if not _is_tie(rules, table, phase):
            return f"{phase.pawn} has no such tie to roll for"
        case Meeting("gift", turn) if not (table.players[turn.seat].gold or table.players[turn.seat].amulets):
            return f"{label(turn.seat)} has nothing to give"
        case Meeting("escape", turn) if not (
            rules.options.amulet_escape and table.players[turn.seat].amulets
        ):
            return "it needs the option amulet_escape, and an amulet"
        case Reshuffling() if table.deck or not table.discards:
            return "the deck must be empty, and the discards must not"
        case Reshuffling(_, seat, draws) if (
            not 0 < draws <= decks.hand_size(rules.players) - len(table.players[seat].hand)
        ):
            return f"the hand of {label(seat)} has no room for {draws} draws"
        case ToppingUp(find) if not sharing.needs_top_up(table, find):
            return "the deck is not short, or no gold is discarded"
        case Cursed(find) if not sharing.has_choice(table, find.queue[0]):
            return f"{label(find.queue[0])} must have both gold and an amulet"
    return ""


def _is_tie(rules: Rules, table: Table, phase: Hunting) -> bool:
    if phase.pawn not in [hunter.pawn for hunter in table.hunters]:
        return False
    prey = hunt.nearest(table, hunt.hunter_of(table, phase.pawn))
    if phase.target is None:
        return hunt.is_torn(prey)
    return phase.target in [one.seat for one in prey] and len(hunt.outcomes(rules, table, phase)) > 1
