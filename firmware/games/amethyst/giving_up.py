"""Ending a round early, which the saboteurs then win: when it is hopeless, or when all agree."""

from steinreich.core.amethyst.layout import GIVE_UP
from steinreich.core.game import NOBODY
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst import play


class Screen(menu.Screen):
    """The offer to end a round that the seekers cannot win any more."""

    def __init__(self, table: "play.Screen") -> None:
        super().__init__(table.app, "hopeless")
        self.table = table

    def list_rows(self) -> "list[Row | Setting]":
        self.body = tr("hopeless_why")
        return [Row("end_the_round", self._give_up), Row("keep_digging", self.leave)]

    def _give_up(self) -> None:
        table = self.table
        table.session.play([GIVE_UP])
        table.private = NOBODY
        table.stale = True
        self.app.screens.back_to(table)


class Vote(Screen):
    """Each person agrees on their own row. The computers go by public knowledge, so their vote tells no role."""

    def __init__(self, table: "play.Screen") -> None:
        super().__init__(table)
        self.title = "end_the_round"
        self.computers_agree = table.hopeless or table.view.is_stalled()
        self.waiting = table.session.humans()  # those who have not agreed

    def note(self) -> bytes:
        return tr("all_must_agree")

    def list_rows(self) -> "list[Row | Setting]":
        session = self.table.session
        if session.has_computer() and not self.computers_agree:
            self.body = tr("computer_digs_on")
            return [Row("keep_digging", self.leave)]
        rows: list[Row | Setting] = [self._row(seat) for seat in session.humans()]
        return rows + [Row("keep_digging", self.leave) if self.waiting else Row("saboteurs_get_it", self._give_up)]

    def _row(self, seat: int) -> Setting:
        def change(step: int) -> None:
            if seat in self.waiting:
                self.waiting.remove(seat)
            else:
                self.waiting.append(seat)

        emblem = self.table.session.emblem(seat)
        row = Setting("seat%d" % emblem, change, tr("keep_digging" if seat in self.waiting else "agreed"), emblem)
        row.label = self.table.session.name(seat)
        return row
