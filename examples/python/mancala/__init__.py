"""libmancala from Python, through ctypes.

The library is found as any shared library is, or at the path in the
environment variable MANCALA_LIBRARY. Only `mancala.batch` needs NumPy.
"""

from .errors import IllegalMoveError, MancalaError
from .game import Game, Side
from .native import version
from .rules import Rules, presets
from .search import Analysis, Search, Value

__all__ = [
    "Analysis",
    "Game",
    "IllegalMoveError",
    "MancalaError",
    "Rules",
    "Search",
    "Side",
    "Value",
    "presets",
    "version",
]
