"""Who plays as whom, who starts, and the game's own choices."""

from steinreich.core.game import HARD, Newer
from steinreich.core.match import CODES, new_seat
from steinreich.firmware import modules
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from steinreich.firmware.app import App

_AWAY = -1  # the kind of an emblem that nobody plays


class Screen(menu.Screen):
    def __init__(self, app: "App", game: tuple[str, int, int], replaces: bool) -> None:
        super().__init__(app, "new_game")
        self.game_id, self._fewest, most = game
        self._replaces = replaces
        self._setup = modules.load("firmware.games.%s.setup" % self.game_id)
        self.kinds = [0 if emblem < self._fewest else _AWAY for emblem in range(most)]
        self.choices = bytearray(len(self._setup.CHOICES))
        self._starter = 0
        self._codes = False

    def _playing(self) -> list[int]:
        return [emblem for emblem, kind in enumerate(self.kinds) if kind != _AWAY]

    def note(self) -> bytes:
        return tr("players", len(self._playing()))

    def list_rows(self) -> "Any":
        setup = self._setup
        rows: list[Any] = [("start", self._start)]
        for emblem, kind in enumerate(self.kinds):
            value = "away" if kind == _AWAY else "kind%d" % kind
            rows.append(("seat%d" % emblem, self._bound(self._change_kind, emblem), tr(value), emblem))
        rows.append(("starter", self._change_starter, tr("seat%d" % self._starter), -1))
        for i, (name, values) in enumerate(setup.CHOICES):
            rows.append((name, self._bound(self._change_choice, i), tr(values[self.choices[i]]), -1))
        if setup.SECRETS:
            rows.append(("codes", self._change_codes, tr("on" if self._codes else "off"), -1))
        return rows

    def _bound(self, change: "Callable[[int, int], None]", index: int) -> "Callable[[int], None]":
        return lambda step: change(index, step)

    def _change_kind(self, emblem: int, step: int) -> None:
        kinds = list(range(HARD + 2)) + [_AWAY] * (len(self.kinds) > self._fewest)
        self.kinds[emblem] = kinds[(kinds.index(self.kinds[emblem]) + step) % len(kinds)]
        self._change_starter(0)

    def _change_starter(self, step: int) -> None:
        playing = self._playing() or [0]
        index = playing.index(self._starter) if self._starter in playing else 0
        self._starter = playing[(index + step) % len(playing)]

    def _change_choice(self, index: int, step: int) -> None:
        self.choices[index] = (self.choices[index] + step) % len(self._setup.CHOICES[index][1])

    def _change_codes(self, step: int) -> None:
        self._codes = not self._codes

    def _start(self) -> None:
        app = self.app
        if len(self._playing()) < self._fewest or 0 not in self.kinds:
            app.open("menu", "too_few", (("understood", app.pop),), tr("too_few_why", self._fewest))
        elif self._replaces:
            app.open("menu", "start_over", (("keep_old", app.pop), ("replace_old", self._deal)), tr("start_over_why"))
        else:
            self._deal()

    def _deal(self) -> None:
        playing = self._playing()
        seats = [new_seat(emblem, self.kinds[emblem]) for emblem in playing]
        try:
            options = self._setup.prepare(seats, playing.index(self._starter), bytes(self.choices))
        except ValueError as error:  # the game's installed edition is unusable, so the basic game is played
            self.app.notices.append("newer_edition" if isinstance(error, Newer) else "lost_edition")
            options = b""
        self.app.clear()
        start.new_game(self.app, self.game_id, seats, options, CODES if self._codes else 0)
