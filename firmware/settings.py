"""The owner's choices, stored as one JSON object. Keys that this release does not know are kept.

A value of the wrong type counts as missing.
"""

import json

from steinreich.core.compat import const
from steinreich.firmware.storage import Slots

_VERSION = const(1)


class Settings:
    def __init__(self) -> None:
        self._slots = Slots("settings")
        try:
            values = json.loads(self._slots.load() or b"{}")
        except ValueError:
            values = None
        self._values: dict[str, object] = values if isinstance(values, dict) else {}
        self.saved = True  # the flash has every choice

    def get(self, key: str) -> object:
        return self._values.get(key)

    def text(self, key: str) -> str:
        value = self.get(key)
        return value if isinstance(value, str) else ""

    def number(self, key: str, default: int) -> int:
        value = self.get(key)
        return value if isinstance(value, int) else default

    def flag(self, key: str) -> bool:
        return self.get(key) is True

    def set(self, key: str, value: object) -> bool:
        """False if it could not be stored. It holds until power-off all the same."""
        values = self._values
        # A list may be the stored one, changed in place.
        if not self.saved or isinstance(value, (list, dict)) or values.get(key) != value:
            values[key] = value
            values["version"] = version = self.number("version", _VERSION)
            self.saved = version <= _VERSION and self._slots.save(json.dumps(values).encode())
        return self.saved
