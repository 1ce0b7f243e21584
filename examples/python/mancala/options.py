"""Options as keyword arguments, taken from the library's own list."""

import ctypes

from . import native
from .errors import MancalaError

Setting = bool | int | str


def _keys(scope: int) -> dict[str, int]:
    return {
        native.static_text("option_name", key).replace("-", "_"): key
        for key in native.fetch_numbers("option_list", scope)
    }


RULE_KEYS = _keys(0)
SEARCH_KEYS = _keys(1)


def _parse(key: int, setting: Setting) -> int:
    if isinstance(setting, bool):
        setting = "yes" if setting else "no"
    value = ctypes.c_int64()
    text = native.text_argument(str(setting))
    try:
        native.call("option_parse", key, *text, ctypes.byref(value))
    except MancalaError as error:
        # A line and a column would mean nothing to the caller.
        raise MancalaError(error.name, error.message) from None
    return value.value


def parse_settings(
    keys: dict[str, int], settings: dict[str, Setting]
) -> list[tuple[int, int]]:
    """Turns keyword arguments into the library's keys and values."""
    for name in settings:
        if name not in keys:
            raise MancalaError("unknown-name", f"unknown option {name!r}")
    return [
        (keys[name], _parse(keys[name], setting))
        for name, setting in settings.items()
    ]
