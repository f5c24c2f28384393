"""What the set-up's last rows do: the names, the opponent and the deal's number. A plain game never loads this."""

from steinreich.core.match_layout import PERSON
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.screens.setup import Screen as Setup


def choose(setup: "Setup", row: str) -> None:
    {"choose_names": _names, "choose_rival": _rival, "deal_number": _number}[row](setup)


def _persons(setup: "Setup") -> list[int]:
    return [emblem for emblem, level in enumerate(setup.levels) if level == PERSON]


class _Seats(menu.Screen):
    """The characters that people play, each with its player's name."""

    scopes = ("menus", "players")

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup.app, "choose_names")
        self._setup = setup

    def list_rows(self) -> "list[Row | Setting]":
        return [self._row(emblem) for emblem in _persons(self._setup)] + [Row("done", self.leave)]

    def _row(self, emblem: int) -> Setting:
        name = self._setup.seats[emblem].name or tr("no_name")
        return Setting("seat%d" % emblem, lambda step: _pick_player(self._setup, emblem), name, emblem)


def _names(setup: "Setup") -> None:
    persons = _persons(setup)
    if len(persons) == 1:
        _pick_player(setup, persons[0])
    else:
        setup.app.screens.push(_Seats(setup))


def _pick_player(setup: "Setup", emblem: int) -> None:
    from steinreich.firmware.screens import who

    seat = setup.seats[emblem]

    def picked(player: int, name: bytes) -> None:
        for other in setup.seats:
            if player and other.player == player:  # nobody sits twice, so the two change places
                other.player, other.name = seat.player, seat.name
        seat.player, seat.name = player, name
        setup.app.screens.top.enter()

    setup.app.screens.push(who.Screen(setup.app, picked, seat.player))


def _rival(setup: "Setup") -> None:
    """The opponent takes a computer's seat, or else the last one without a name, or else the last."""
    from steinreich.firmware.screens import rivals

    levels, seats = setup.levels, setup.seats
    emblem = max(range(len(levels)), key=lambda place: (levels[place] > PERSON, not seats[place].name, place))
    named = [seats[place] for place in _persons(setup) if place != emblem and seats[place].player]

    def picked(level: int) -> None:
        levels[emblem] = level
        setup.picker.index = 0  # on to the start

    player = named[0].player if named else 0
    setup.app.screens.push(rivals.Screen(setup.app, setup.game_id, player, levels[emblem], picked))


def _number(setup: "Setup") -> None:
    from steinreich.firmware.screens import numbering

    setup.app.screens.push(numbering.Screen(setup))
