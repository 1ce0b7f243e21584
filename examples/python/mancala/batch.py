"""Many games stepped in one call, straight into NumPy arrays."""

import ctypes
import enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import native
from .declarations import BatchArrays
from .game import Game
from .rules import Rules, as_rules

NO_MOVE = -1


class State(enum.IntEnum):
    """How the game in a slot stands."""

    PLAYING = 0
    FINISHED = 1
    CUT_OFF = 2


class Arrays(NamedTuple):
    """A row for each slot, as mancala_batch_arrays describes them."""

    legal: NDArray[np.bool_]
    observations: NDArray[np.int16]
    movers: NDArray[np.uint8]
    rewards: NDArray[np.int8]
    states: NDArray[np.uint8]
    statuses: NDArray[np.int32]


class Batch:
    """Games of one rule set. A game is cut off after `ply_limit` plies.

    Every call that changes a game overwrites the same `arrays`, so copy what
    you want to keep.
    """

    def __init__(
        self, rules: Rules | str, slots: int, ply_limit: int = 0
    ) -> None:
        self.rules = as_rules(rules)
        self.handle = native.Handle(
            "batch_new", self.rules.handle, slots, ply_limit
        )
        width = native.call("batch_observation_length", self.handle)
        self._arrays = Arrays(
            legal=np.zeros((slots, self.rules.move_count), np.bool_),
            observations=np.zeros((slots, width), np.int16),
            movers=np.zeros(slots, np.uint8),
            rewards=np.zeros((slots, 2), np.int8),
            states=np.zeros(slots, np.uint8),
            statuses=np.zeros(slots, np.int32),
        )
        self._slots = slots
        addresses = (array.ctypes.data for array in self._arrays)
        self._outputs = ctypes.byref(
            BatchArrays(ctypes.sizeof(BatchArrays), slots, *addresses)
        )
        native.call("batch_observe", self.handle, self._outputs)

    def __len__(self) -> int:
        return self._slots

    @property
    def arrays(self) -> Arrays:
        """The arrays that the library writes to."""
        return self._arrays

    def step(self, moves: ArrayLike) -> int:
        """Plays a move, or NO_MOVE, in each slot; gives how many it refused.

        A contiguous array of int32 is read in place.
        """
        array = self._one_per_slot(moves)
        if array.dtype.kind not in "iu":
            raise TypeError(f"moves must be integers, not {array.dtype}")
        if array.dtype != np.int32:
            # A move too large to convert must not wrap round to a legal one.
            array = array.clip(NO_MOVE - 1, self.rules.move_count)
        array = np.require(array, np.int32, ["C", "A"])
        return native.call(
            "batch_step", self.handle, array.ctypes.data, self._outputs
        )

    def reset(self, chosen: ArrayLike | None = None) -> None:
        """Restarts the slots that are true in `chosen`, or all of them.

        Pass `arrays.states` to restart the games that have ended.
        """
        flags = None if chosen is None else self._one_per_slot(chosen) != 0
        address = None if flags is None else flags.ctypes.data
        native.call("batch_reset", self.handle, address, self._outputs)

    def put(self, slot: int, game: Game) -> None:
        """Copies a game in play into a slot."""
        native.call("batch_put", self.handle, slot, game.handle)
        native.call("batch_observe", self.handle, self._outputs)

    def get(self, slot: int) -> Game:
        """A copy of the game in a slot, with little of its history."""
        game = Game(self.rules)
        native.call("batch_get", self.handle, slot, game.handle)
        return game

    def _one_per_slot(self, values: ArrayLike) -> NDArray[Any]:
        array = np.asarray(values)
        if array.shape != (self._slots,):
            raise ValueError(
                f"expected the shape ({self._slots},), not {array.shape}"
            )
        return array
