"""Loads the library, and follows its conventions once for every function."""

import ctypes
import operator
import os
import sys
import weakref
from typing import Any

from .declarations import ERROR, FUNCTIONS, Error
from .errors import IllegalMoveError, MancalaError

_ERROR_BUFFER = -4
_FIRST_REFUSAL = -100


def _load() -> dict[str, Any]:
    names = {"win32": "libmancala-1.dll", "darwin": "libmancala.1.dylib"}
    usual = names.get(sys.platform, "libmancala.so.1")
    try:
        library = ctypes.CDLL(os.environ.get("MANCALA_LIBRARY") or usual)
    except OSError as error:
        raise ImportError(
            f"{error}; install libmancala, or set MANCALA_LIBRARY to its path"
        ) from error
    functions = {}
    for name, (result, *arguments) in FUNCTIONS.items():
        functions[name] = library["mancala_" + name]
        functions[name].restype = result
        functions[name].argtypes = arguments
    return functions


_functions = _load()


def static_text(name: str, *arguments: int) -> str:
    """Calls a function that returns a static string."""
    return str(_functions[name](*arguments), "utf-8")


def version() -> str:
    """The version of the library that is running."""
    return static_text("version")


def _exception(status: int, details: Error | None = None) -> MancalaError:
    kind = IllegalMoveError if status <= _FIRST_REFUSAL else MancalaError
    name = static_text("status_name", status)
    if details is None:
        return kind(name, static_text("status_message", status))
    return kind(name, details.message.decode(), details.line, details.column)


def call(name: str, *arguments: Any) -> int:
    """Calls a function and raises its failure. Leave out a mancala_error."""
    function = _functions[name]
    for kind, argument in zip(function.argtypes, arguments):
        # ctypes would silently drop the high bits.
        if kind in (ctypes.c_int32, ctypes.c_int64):
            if kind(operator.index(argument)).value != argument:
                raise MancalaError("range", f"{argument} is out of range")
    details = Error() if ERROR in function.argtypes else None
    result: int = function(*arguments, *([details] if details else []))
    if result < 0:
        raise _exception(result, details)
    return result


def _fetch(item: Any, name: str, arguments: tuple[Any, ...]) -> Any:
    length = ctypes.c_size_t()
    status = _functions[name](*arguments, None, 0, ctypes.byref(length))
    if status < 0 and status != _ERROR_BUFFER:
        raise _exception(status)
    buffer = (item * (length.value + 1))()
    call(name, *arguments, buffer, len(buffer), None)
    return buffer[:length.value]


def fetch_text(name: str, *arguments: Any) -> str:
    """Calls a function that writes text to `buffer, capacity, length`."""
    return str(_fetch(ctypes.c_char, name, arguments), "utf-8")


def fetch_numbers(name: str, *arguments: Any) -> list[int]:
    """Calls a function that writes a list to `buffer, capacity, length`."""
    return list(_fetch(ctypes.c_int32, name, arguments))


def borrow(name: str, owner: "Handle") -> ctypes.c_void_p:
    """Calls a function that lends a pointer for as long as `owner` lives."""
    return ctypes.c_void_p(_functions[name](owner))


def text_argument(text: str) -> tuple[bytes, int]:
    """Text as the library takes it: a pointer and a length."""
    encoded = text.encode(errors="replace")
    return encoded, len(encoded)


def path_argument(path: str | os.PathLike[str]) -> bytes:
    """A path as the library takes it: ending at the first NUL."""
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise ValueError("a path cannot hold a NUL")
    return encoded


class Handle:
    """Owns the object that a function such as "game_new" makes."""

    def __init__(self, maker: str, *arguments: Any) -> None:
        self._as_parameter_ = ctypes.c_void_p()
        call(maker, *arguments, ctypes.byref(self._as_parameter_))
        free = _functions[maker.partition("_")[0] + "_free"]
        # At exit, another thread may still be using the object.
        weakref.finalize(self, free, self._as_parameter_).atexit = False
