"""Rule sets."""

import ctypes

from . import native
from .options import RULE_KEYS, Setting, parse_settings


def presets() -> list[str]:
    """The names of the presets."""
    count = native.call("preset_count")
    return [native.static_text("preset_name", i) for i in range(count)]


class Rules:
    """A rule set, which never changes.

    Rules("kalah,seeds=6,pie=yes") equals Rules("kalah", seeds=6, pie=True).
    """

    def __init__(self, text: str = "kalah", **changes: Setting) -> None:
        self.handle = native.Handle("rules_parse", *native.text_argument(text))
        for key, value in parse_settings(RULE_KEYS, changes):
            native.call("rules_set", self.handle, key, value)

    def __str__(self) -> str:
        return native.fetch_text("rules_format", self.handle)

    def __repr__(self) -> str:
        return f"Rules({str(self)!r})"

    def __reduce__(self) -> tuple[type["Rules"], tuple[str]]:
        return Rules, (str(self),)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return bool(native.call("rules_equal", self.handle, other.handle))

    def __hash__(self) -> int:
        return hash(tuple(self.options.values()))

    @property
    def options(self) -> dict[str, str]:
        """Every option, with its value as rules text spells it."""
        options = {}
        value = ctypes.c_int64()
        for name, key in RULE_KEYS.items():
            native.call("rules_get", self.handle, key, ctypes.byref(value))
            text = native.fetch_text("option_format", key, value.value)
            options[name] = text
        return options

    @property
    def move_count(self) -> int:
        """How many moves there can be: every move is a number below it."""
        return native.call("rules_move_count", self.handle)

    def describe(self) -> str:
        """The rules in plain sentences."""
        return native.fetch_text("rules_describe", self.handle)


def as_rules(rules: Rules | str) -> Rules:
    """Lets a function take rules or their text."""
    return rules if isinstance(rules, Rules) else Rules(rules)
