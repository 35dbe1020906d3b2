"""The library as a JSON-RPC 2.0 service. It opens no port and reads no file that a request names."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import metadata
from itertools import count
from typing import IO

from talaia_rules.adapters import jsonrpc, results
from talaia_rules.adapters.hosting import HostedMatch
from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.adapters.methods import Methods
from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import InputError, NotationError, PositionError, RecordError, RulesError
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.json_data import to_json
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.strings import quoted, suggestion
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import bot_kinds
from talaia_rules.records.match import Match
from talaia_rules.records.record import IllegalRecordedMove
from talaia_rules.registry import game_names, new_game
from talaia_rules.text.clauses import clauses
from talaia_rules.text.spec import languages
from talaia_rules.text.wording import Wording

__all__ = ["Service"]

PROTOCOL = 1
MAX_MATCHES = 1000
METHODS = Methods()

_ASK_FOR_THE_CAUSE = 'the cause may quote secrets, so it is given only with "reveal": true'
_log = logging.getLogger(__name__)


class Service:
    """Open matches, reached through JSON-RPC. It is for one trusted host, and for one thread at a time."""

    def __init__(self, *, max_matches: int = MAX_MATCHES) -> None:
        self._max_matches = max_matches
        self._matches: dict[int, HostedMatch] = {}
        self._numbers = count(1)

    def handle(self, line: str | bytes) -> str | None:
        """The reply to a request or a batch, or `None` if there is to be none. Bad input never raises."""
        return jsonrpc.answer(line, self._dispatch)

    def run(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        """Answer each line of a stream, until it ends."""
        for line in jsonrpc.lines(requests):
            if (reply := self.handle(line)) is not None:
                replies.write(f"{reply}\n".encode())
                replies.flush()

    def _dispatch(self, name: str, params: Mapping[str, object] | list[object]) -> object:
        try:
            return METHODS.named(name).call(self, params)
        except NotationError as error:
            raise RpcError(Code.NOT_A_MOVE, str(error)) from None
        except InputError as error:
            raise RpcError(Code.INVALID_PARAMS, str(error)) from None

    @METHODS.offered_to("anyone")
    def _about(self) -> results.About:
        """The protocol's version, and each game with its players, options, languages and bots."""
        return {"protocol": PROTOCOL, "version": _version(), "games": list(_offers())}

    @METHODS.offered_to("host")
    def _create(
        self,
        *,
        game: str,
        players: int | None = None,
        options: dict[str, object] | None = None,
        components: dict[str, object] | None = None,
        position: dict[str, object] | None = None,
        names: list[str] | None = None,
        title: str | None = None,
        seed: int | None = None,
        reveal: bool = False,
    ) -> results.Summary:
        """Open a match, at the game's start or at a position."""
        self._require_room()
        rules = new_game(game, players, options, components)
        with _discreet(reveal):
            return self._open(Match(rules, position, names=names, title=title), seed)

    @METHODS.offered_to("host")
    def _load(self, *, record: str, seed: int | None = None, reveal: bool = False) -> results.Summary:
        """Open a match by replaying the text of a record."""
        self._require_room()
        with _discreet(reveal):
            return self._open(Match.loads(record), seed)

    @METHODS.offered_to("host")
    def _save(self, *, match: int) -> results.Saved:
        """The match as the text of a record, secrets included."""
        try:
            return {"record": self._hosted(match).match.dumps()}
        except RecordError as error:
            raise RpcError(Code.LIMIT_REACHED, str(error)) from None

    @METHODS.offered_to("host")
    def _close(self, *, match: int) -> None:
        """Forget a match. Its number is not used again."""
        self._hosted(match)
        del self._matches[match]

    @METHODS.offered_to("anyone")
    def _summary(self, *, match: int) -> results.Summary:
        """A match's game, options and names, and where it stands."""
        return results.summary(match, self._hosted(match).match)

    @METHODS.offered_to("anyone")
    def _clauses(self, *, match: int, lang: str = "en") -> list[results.ClauseText]:
        """The rules in force, clause by clause."""
        game = self._hosted(match).match.game
        return [
            {"id": clause.id, "title": clause.title, "basis": clause.basis, "text": clause.text}
            for clause in clauses(game, lang=_built_in(game, lang))
        ]

    @METHODS.offered_to("seat")
    def _view(self, *, match: int, seat: int | None) -> results.ViewJson:
        """What a seat sees, or a spectator for null."""
        return to_json(self._hosted(match).match.state.view(seat))

    @METHODS.offered_to("seat")
    def _legal_moves(self, *, match: int, seat: int | None) -> list[results.MoveJson]:
        """A seat's legal moves, each with the `text` that `play` takes."""
        return [to_json(move) for move in self._hosted(match).match.state.view(seat).legal_moves]

    @METHODS.offered_to("seat")
    def _events(self, *, match: int, seat: int | None, since: int = 0, lang: str = "en") -> results.Events:
        """The events from move `since` on, as a seat or a spectator got them, with their wording."""
        history = self._hosted(match).match
        wording = _wording(history, lang)
        events: list[results.WordedEvent] = [
            {"event": to_json(seen), "text": wording.describe(seen)} for seen in history.seen_by(seat, since)
        ]
        return {"events": events, "move_count": history.move_count}

    @METHODS.offered_to("seat")
    def _refusal(self, *, match: int, seat: int, move: str, lang: str = "en") -> results.WordedRefusal | None:
        """Why a move would be refused, or null if it is legal."""
        history = self._hosted(match).match
        wording = _wording(history, lang)
        refusal = history.state.refusal(seat, history.game.parse_move(move))
        return None if refusal is None else _worded(refusal, wording)

    @METHODS.offered_to("seat")
    def _play(self, *, match: int, seat: int, move: str, lang: str = "en") -> results.Progress:
        """Make a seat's move, given in notation."""
        with self._moving(match, lang) as hosted:
            hosted.play(seat, hosted.match.game.parse_move(move))
        return results.progress(match, hosted.match)

    @METHODS.offered_to("host")
    def _chance(
        self, *, match: int, move: str | None = None, lang: str = "en", reveal: bool = False
    ) -> results.Progress:
        """Let chance move once: a fair outcome, or the one given in notation."""
        with self._moving(match, lang) as hosted:
            if move is None:
                hosted.play_chance()
            else:
                with _discreet(reveal):
                    hosted.play(CHANCE, hosted.match.game.parse_move(move))
        return results.progress(match, hosted.match)

    @METHODS.offered_to("host")
    def _bot(self, *, match: int, seat: int, bot: str | None = None, lang: str = "en") -> results.Progress:
        """Let a bot make one move for a seat: the game's usual bot, or one that `about` lists."""
        with self._moving(match, lang) as hosted:
            hosted.play_bot(seat, kit_of(hosted.match.game).bots().default if bot is None else bot)
        return results.progress(match, hosted.match)

    @METHODS.offered_to("host")
    def _rewind(self, *, match: int, move_count: int) -> results.Progress:
        """Go back to where the match stood after `move_count` moves, and forget the later ones."""
        hosted = self._hosted(match)
        hosted.rewind(move_count)
        return results.progress(match, hosted.match)

    def _hosted(self, number: int) -> HostedMatch:
        if number not in self._matches:
            raise RpcError(Code.NO_SUCH_MATCH, f"match {number} is not open")
        return self._matches[number]

    def _require_room(self) -> None:
        if len(self._matches) >= self._max_matches:
            message = f"the limit of {self._max_matches} open matches is reached; close one first"
            raise RpcError(Code.LIMIT_REACHED, message)

    def _open(self, match: Match[State], seed: int | None) -> results.Summary:
        number = next(self._numbers)
        self._matches[number] = HostedMatch(match, seed)
        return results.summary(number, match)

    @contextmanager
    def _moving(self, number: int, lang: str) -> Iterator[HostedMatch]:
        """The match in which to move. An illegal move becomes an error, in the language asked for."""
        hosted = self._hosted(number)
        wording = _wording(hosted.match, lang)
        try:
            yield hosted
        except IllegalMove as error:
            worded = _worded(error.refusal, wording)
            raise RpcError(Code.ILLEGAL_MOVE, worded["text"], worded) from None


@contextmanager
def _discreet(reveal: bool) -> Iterator[None]:
    """Keep a position, a record or a chance move out of its error, which a host may well pass on."""
    try:
        yield
    except IllegalRecordedMove as error:
        withheld = f"move {error.number} of the record is refused under {error.clause}; {_ASK_FOR_THE_CAUSE}"
        raise RpcError(
            Code.ILLEGAL_MOVE, str(error) if reveal else withheld, {"clause": error.clause}
        ) from None
    except IllegalMove as error:
        if reveal:
            raise
        withheld = f"the move is refused under {error.clause}; {_ASK_FOR_THE_CAUSE}"
        raise RpcError(Code.ILLEGAL_MOVE, withheld, {"clause": error.clause}) from None
    except (NotationError, PositionError, RecordError) as error:
        if reveal:
            raise
        what = {NotationError: "move", PositionError: "position", RecordError: "record"}[type(error)]
        raise type(error)(f"the {what} cannot be read; {_ASK_FOR_THE_CAUSE}") from None


def _worded(refusal: Refusal, wording: Wording) -> results.WordedRefusal:
    return {"clause": refusal.clause, "refusal": to_json(refusal), "text": wording.describe(refusal)}


def _wording(match: Match[State], lang: str) -> Wording:
    return Wording.of(match.game, _built_in(match.game, lang), match.names)


def _built_in(game: Game[State], lang: str) -> str:
    """`lang`, if it is a language's code. Elsewhere it may be a path, and the service opens no file."""
    known = _languages(type(game))
    if lang not in known:
        raise InputError(f"lang: {game.name} has no language {quoted(lang)}; {suggestion(lang, known)}")
    return lang


@cache
def _languages(kind: type[Game[State]]) -> tuple[str, ...]:
    return languages(kind.create(kind.default_players, {}))


def _version() -> str:
    try:
        return metadata.version("talaia-rules")
    except metadata.PackageNotFoundError:
        return "unknown"  # The source was copied into a project rather than installed.


def _offers() -> Iterator[results.GameOffer]:
    for name in game_names():
        try:
            game = new_game(name)
        except RulesError as error:
            # One broken plug-in must not hide the other games.
            _log.warning("%s", error)
            continue
        yield {
            "name": name,
            "rules": game.revision,
            "players": list(game.player_counts),
            "default_players": game.default_players,
            "options": {
                option.name: {"default": option.default, "allowed": list(option.allowed)}
                for option in game.options.specs()
            },
            "languages": list(languages(game)),
            "bots": list(bot_kinds(game)),
            "memory_game": game.memory_game,
        }
