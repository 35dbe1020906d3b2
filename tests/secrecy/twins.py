"""Twin matches: they differ only in what one seat cannot know, and go on until the rules tell them apart."""

from collections import Counter
from itertools import zip_longest

from talaia_rules import CHANCE
from talaia_rules.kit import kit_of
from talaia_rules.play import make_bot
from tests.secrecy import channels
from tests.secrecy.rules import RULES

MOVES_TRIED = 5
MOST_RUNS = 5000


class Leak(AssertionError):
    def __init__(self, names, details):
        super().__init__(f"a secret shows in: {', '.join(names)}\n{details}")
        self.channels = names


class Twins:
    """One run. `tally` counts only what was compared while the two states really differed."""

    def __init__(self, state, seat, rng, tally):
        self.rules, self.probes = RULES[state.game.name], kit_of(state).probes()
        self.seat, self.rng, self.tally = seat, rng, tally
        self.one = channels.Side(state)
        self.other = channels.Side(self.probes.disguised(state, seat, rng))

    def run(self, choose, in_full):
        """Compare the twins at each move, then in full, before and after a rewind. Return the state that the
        first one reached."""
        alike = 0
        self.compare(channels.at_every_move)
        while self.one.match.state.to_act and self.advance(choose):
            alike += 1
            self.compare(channels.at_every_move)
            if not self.differ() and CHANCE not in self.one.match.state.to_act:
                break
        reached = self.one.match.state
        self.tally["runs of ten moves"] += alike >= 10
        if in_full:
            if self.one.match.move_count == alike:
                self.compare_in_full()
            # Half of the rewinds go back only as far as they must, so that long histories are compared too.
            back_to = self.rng.choice([alike, self.rng.randint(0, alike)])
            self.one.rewind(back_to)
            self.other.rewind(back_to)
            self.tally["rewinds"] += self.compare_in_full()
        return reached

    def advance(self, choose):
        """Make a move in each. False if there is none that the seat could not tell apart."""
        state, twin, seat = self.one.match.state, self.other.match.state, self.seat
        actor = self.rng.choice(state.to_act)
        for move in choose(state, actor):
            counterpart = self.rules.counterpart(twin, actor, move, seat, self.rng)
            if counterpart is not None and twin.refusal(actor, counterpart) is None:
                break
            if actor == seat:
                raise Leak(["refusals"], f"{move} is legal in one twin only")
        else:
            return False
        self.one.play(actor, move)
        self.other.play(actor, counterpart)
        since = self.one.match.move_count - 1
        for pair in zip_longest(self.one.match.seen_by(seat, since), self.other.match.seen_by(seat, since)):
            if pair[0] != pair[1]:
                if not any(seen and self.rules.turns_up_a_secret(seen.event, seat) for seen in pair):
                    raise Leak(["events"], pair)
                self.tally["told apart by the rules"] += 1
                return False
        self.tally["moves"] += self.differ()
        self.tally["secret moves"] += counterpart != move
        return True

    def differ(self):
        return self.one.match.state != self.other.match.state

    def compare(self, what, *arguments):
        one, other = (what(side, self.seat, *arguments) for side in (self.one, self.other))
        if leaks := [name for name in one if one[name] != other[name]]:
            raise Leak(leaks, f"{one[leaks[0]]!r:.2000}\n{other[leaks[0]]!r:.2000}")

    def compare_in_full(self):
        """The moves tried include others' legal moves, whose refusals could tell who holds what."""
        state = self.one.match.state
        writable = self.probes.writable_moves(state, self.rng)
        others = [move for actor in state.to_act for move in state.legal_moves(actor)]
        tried = [
            move for pool in (writable, others) for move in self.rng.sample(pool, min(MOVES_TRIED, len(pool)))
        ]
        self.compare(channels.in_full, tried)
        return self.differ()


def chooser(game, rng):
    """The moves that an actor might make, best first. A game that random play would never end gets a bot."""
    bot = make_bot(game, RULES[game.name].bot, rng)

    def choose(state, actor):
        if actor is CHANCE:
            return [state.random_outcome(rng)]
        moves = state.legal_moves(actor)
        return [bot.choose(state.view(actor)), *rng.sample(moves, len(moves))]

    return choose


def through_a_match(state, choose, rng, in_full_every=1):
    """Play on to the end, with new twins for a new viewer whenever the last ones are told apart."""
    tally = Counter()
    for number in range(1, MOST_RUNS):
        seat = rng.choice([*range(state.game.players), None])
        reached = Twins(state, seat, rng, tally).run(choose, in_full=number % in_full_every == 0)
        if reached == state:
            actor = state.to_act[0]
            reached, _ = state.step(actor, choose(state, actor)[0])
        if not reached.to_act:
            tally["matches ended"] += 1
            break
        state = reached
    return tally
