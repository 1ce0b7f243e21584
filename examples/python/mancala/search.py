"""The computer opponent, analysis and the exact solver."""

import ctypes
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass

from . import native
from .declarations import SearchInfo, SearchValue
from .errors import MancalaError
from .game import Game
from .options import SEARCH_KEYS, Setting, parse_settings


@dataclass(frozen=True)
class Value:
    """The mover's final score minus the opponent's, in seeds."""

    estimate: float
    lower: int
    upper: int

    @property
    def proven(self) -> bool:
        """Whether the proven bounds meet."""
        return self.lower == self.upper


@dataclass(frozen=True)
class Analysis:
    """What a search found. `moves` has every move only under `all_moves`."""

    best: int | None
    value: Value
    moves: dict[int, Value]
    line: list[int]
    depth: int
    nodes: int


def _value(value: SearchValue) -> Value:
    return Value(value.centiseeds / 100, value.lower, value.upper)


class Search:
    """Search(level=5, seed=1), Search(movetime=100, all_moves=True), ...

    Other threads run while it works, and Ctrl-C interrupts it.
    """

    def __init__(self, **settings: Setting) -> None:
        self.handle = native.Handle("search_new")
        for key, value in parse_settings(SEARCH_KEYS, settings):
            native.call("search_set", self.handle, key, value)

    def run(self, game: Game) -> Analysis:
        """Looks for the best move."""
        return self._analyze("search_run", game)

    def choose(self, game: Game) -> int:
        """The move that run() finds."""
        return self.run(game).line[0]

    def solve(self, game: Game) -> Analysis:
        """Finds the exact value, or the bounds proven within the limits."""
        return self._analyze("search_solve", game)

    def stop(self) -> None:
        """From any thread: ends the search under way, or else the next."""
        native.call("search_stop", self.handle)

    def _analyze(self, function: str, game: Game) -> Analysis:
        # Python handles signals only between calls, and on the main thread,
        # so the long call is made on another.
        with ThreadPoolExecutor(1) as worker:
            work = worker.submit(
                native.call, function, self.handle, game.handle, None
            )
            try:
                wait([work])
            except BaseException:
                self.stop()
                wait([work])
                native.call("search_clear_stop", self.handle)
                raise
        work.result()
        info = SearchInfo(size=ctypes.sizeof(SearchInfo))
        native.call("search_get_info", self.handle, ctypes.byref(info))
        return Analysis(
            best=info.best if info.best >= 0 else None,
            value=_value(info.value),
            moves=self._move_values(game),
            line=native.fetch_numbers("search_line", self.handle),
            depth=info.depth,
            nodes=info.nodes,
        )

    def _move_values(self, game: Game) -> dict[int, Value]:
        values = {}
        value = SearchValue()
        for move in game.legal_moves():
            try:
                native.call(
                    "search_move_value", self.handle, move, ctypes.byref(value)
                )
                values[move] = _value(value)
            except MancalaError as error:
                if error.name != "not-found":
                    raise
        return values
