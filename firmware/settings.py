"""The owner's choices, stored as one JSON object. Keys that this release does not know are kept."""

import json

from steinreich.core.compat import const
from steinreich.firmware.storage import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VERSION = const(1)


class Settings:
    def __init__(self) -> None:
        self._slots = Slots("settings")
        try:
            values = json.loads(self._slots.load() or b"{}")
        except ValueError:
            values = None
        self._values: "dict[str, Any]" = values if isinstance(values, dict) else {}
        self._saved = True

    def get(self, key: str, default: "Any" = None) -> "Any":
        """The stored value, unless it is of another type than a default that is not None."""
        value = self._values.get(key, default)
        return value if default is None or isinstance(value, type(default)) else default

    def set(self, key: str, value: "Any") -> bool:
        """False if it could not be stored. It holds until power-off all the same."""
        values = self._values
        # A list may be the stored one, changed in place.
        if not self._saved or isinstance(value, (list, dict)) or values.get(key) != value:
            values[key] = value
            values["version"] = version = self.get("version", _VERSION)
            self._saved = version <= _VERSION and self._slots.save(json.dumps(values).encode())
        return self._saved
