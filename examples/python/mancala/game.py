"""Games: playing, taking back, saving and loading."""

import ctypes
import enum
import os
from typing import Any

from . import native
from .rules import Rules, as_rules

_NOBODY = 2


class Side(enum.IntEnum):
    """A player. Turns need not alternate: always ask Game.mover."""

    SOUTH = 0
    NORTH = 1


class Game:
    """A game and its history. It belongs to one thread at a time.

    A move is a number: the mover's pits from 0 in sowing order, then the swap.
    """

    def __init__(
        self, rules: Rules | str = "kalah", position: str | None = None
    ) -> None:
        self.handle = native.Handle("game_new", as_rules(rules).handle)
        if position is not None:
            text = native.text_argument(position)
            native.call("game_parse_position", self.handle, *text)

    @classmethod
    def _made_by(cls, maker: str, *arguments: Any) -> "Game":
        game = cls.__new__(cls)
        game.handle = native.Handle(maker, *arguments)
        return game

    @classmethod
    def deserialize(cls, text: str) -> "Game":
        """The game that serialize() wrote."""
        return cls._made_by("game_deserialize", *native.text_argument(text))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """The saved game in a file, or the first game of a record."""
        return cls._made_by("game_load", native.path_argument(path))

    def serialize(self) -> str:
        """The game as one line of text."""
        return native.fetch_text("game_serialize", self.handle)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the game to a file, replacing it atomically."""
        native.call("game_save", self.handle, native.path_argument(path))

    def copy(self) -> "Game":
        """An independent game, with all that can be undone and redone."""
        return self._made_by("game_clone", self.handle)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.deserialize, (self.serialize(),)

    def __repr__(self) -> str:
        return f"<Game {self.rules} {self.position}>"

    @property
    def _lent_rules(self) -> ctypes.c_void_p:
        return native.borrow("game_rules", self.handle)

    @property
    def rules(self) -> Rules:
        """The rules that the game is played by."""
        return Rules(native.fetch_text("rules_format", self._lent_rules))

    @property
    def position(self) -> str:
        """The position as text, such as "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S"."""
        return native.fetch_text("game_format_position", self.handle)

    @property
    def seeds(self) -> list[int]:
        """South's pits, North's pits, the two stores and the empty hand."""
        cells = range(native.call("rules_cell_count", self._lent_rules))
        return [native.call("game_seeds", self.handle, cell) for cell in cells]

    @property
    def mover(self) -> Side:
        """The side to move."""
        return Side(native.call("game_mover", self.handle))

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return native.call("game_ply", self.handle)

    @property
    def moves(self) -> str:
        """The moves played, such as "CFa"."""
        return native.fetch_text("game_format_moves", self.handle)

    @property
    def reason(self) -> str | None:
        """Why the game is over, such as "no-move"; None while in play."""
        reason = native.call("game_reason", self.handle)
        return native.static_text("reason_name", reason) if reason else None

    @property
    def winner(self) -> Side | None:
        """The winner; None after a draw, and while the game is in play."""
        winner = native.call("game_winner", self.handle)
        return None if winner == _NOBODY else Side(winner)

    def score(self, side: Side) -> int:
        """The seeds that a side has banked."""
        return native.call("game_score", self.handle, side)

    def legal_moves(self) -> list[int]:
        """The legal moves; none exactly when the game is over."""
        return native.fetch_numbers("game_legal_moves", self.handle)

    def move_name(self, move: int) -> str:
        """A move of the side to move as text, such as "C"."""
        return native.fetch_text(
            "rules_format_move", self._lent_rules, self.mover, move
        )

    def play(self, move: int | str) -> None:
        """Plays a move, or all or none of the moves in text such as "CFa"."""
        if isinstance(move, str):
            text = native.text_argument(move)
            native.call("game_parse_moves", self.handle, *text)
        else:
            native.call("game_play", self.handle, move)

    def undo(self) -> None:
        """Takes back the last move."""
        native.call("game_undo", self.handle)

    def redo(self) -> None:
        """Plays again the move that was last undone."""
        native.call("game_redo", self.handle)
