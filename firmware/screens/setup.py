"""Who plays as whom, who starts, and the game's own choices."""

from steinreich.core import games
from steinreich.core.compat import const
from steinreich.core.game import EASY, HARD, NORMAL, Newer
from steinreich.core.match import Seat
from steinreich.core.match_layout import CODES, PERSON
from steinreich.core.rng import SEED_SIZE
from steinreich.firmware import flow, rooms
from steinreich.firmware.packs import find, tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row, Setting
from steinreich.firmware.ui.theme import CENTER, MUTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas

_AWAY = const(-2)  # in place of a level: nobody plays this emblem


class Screen(menu.Screen):
    def __init__(self, app: "App", game_id: str, replaces: bool, seats: "Sequence[Seat]" = ()) -> None:
        """`replaces` says that the new game would replace an unfinished one. The last game's `seats` are offered."""
        super().__init__(app, "new_game")
        self.game_id = game_id
        self._facts = facts = games.facts(game_id)
        self._replaces = replaces
        self.levels = [_AWAY] * facts.most_seats
        self.choices = bytearray(len(facts.choices))
        self.seats = [Seat(emblem) for emblem in range(facts.most_seats)]  # they hold the names, by emblem
        self.number = -1  # of the deal, if it is not to be a random one
        for seat in seats or map(Seat, range(facts.fewest_seats)):
            self.seats[seat.emblem].player, self.seats[seat.emblem].name = seat.player, seat.name
            self.levels[seat.emblem] = seat.level
            for index, (name, _) in enumerate(facts.choices):
                if name == "help_level%d" % seat.emblem:
                    self.choices[index] = seat.help
        self._starter = self._playing()[0]
        self._codes = False

    def _playing(self) -> list[int]:
        return [emblem for emblem, level in enumerate(self.levels) if level != _AWAY]

    def note(self) -> bytes:
        return tr("players", len(self._playing()))

    def list_rows(self) -> "list[Row | Setting]":
        if isinstance(self.rows, list):
            self.rows.clear()  # a crowded heap has no room for two lists of ten seats
        rows: list[Row | Setting] = [Row("start", self._start)]
        rows += [self._seat_row(emblem) for emblem in range(len(self.levels))]
        rows.append(Setting("starter", self._change_starter, self.label(self._starter) or tr("seat%d" % self._starter)))
        hidden = ["help_level%d" % emblem for emblem, level in enumerate(self.levels) if level != PERSON]
        rows += [self._choice_row(index) for index, (name, _) in enumerate(self._facts.choices) if name not in hidden]
        if self._facts.secrets:
            rows.append(Setting("codes", self._change_codes, menu.on_or_off(self._codes)))
        rows.append(Row("choose_names", lambda: self._open("choose_names")))
        if self._facts.ladder:
            rows.append(Row("choose_rival", lambda: self._open("choose_rival")))
        number = b"%d" % self.number if self.number >= 0 else tr("random_deal")
        rows.append(Setting("deal_number", lambda step: self._open("deal_number"), number))
        return rows

    def _open(self, row: str) -> None:
        from steinreich.firmware.screens import setup_acts

        setup_acts.choose(self, row)

    def label(self, emblem: int) -> bytes:
        """The name of the person or of the ladder's opponent who plays a character, if there is one."""
        level, ladder = self.levels[emblem], self._facts.ladder
        if level in ladder:
            return tr("rival%d" % (ladder.index(level) + 1))
        return self.seats[emblem].name if level == PERSON else b""

    def _seat_row(self, emblem: int) -> Setting:
        def change(step: int) -> None:
            """The ladder's other rungs are chosen on a screen of their own, and are left for the next of these."""
            ladder = self._facts.ladder or (EASY, NORMAL, HARD)
            levels = [PERSON] + [level for level in ladder if level <= HARD or level == self.levels[emblem]]
            if self._facts.most_seats > self._facts.fewest_seats:
                levels.append(_AWAY)
            self.levels[emblem] = levels[(levels.index(self.levels[emblem]) + step) % len(levels)]
            self._change_starter(0)

        level = self.levels[emblem]
        if level > HARD:
            kind = tr("computer_on_rung", self._facts.ladder.index(level) + 1)
        else:
            kind = tr("away" if level == _AWAY else "kind%d" % (level - PERSON))
        row = Setting("seat%d" % emblem, change, kind, emblem)
        row.label = self.label(emblem)
        if level in self._facts.ladder:
            row.sprite, row.emblem = "face%d" % (self._facts.ladder.index(level) + 1), 0
        return row

    def _choice_row(self, index: int) -> Setting:
        name, values = self._facts.choices[index]

        def change(step: int) -> None:
            self.choices[index] = (self.choices[index] + step) % len(values)

        row = Setting(name, change, tr(values[self.choices[index]]))
        for emblem in range(len(self.levels)):
            if name == "help_level%d" % emblem and self.label(emblem):
                row.label = tr("help_for_name", self.label(emblem))
        return row

    def draw(self, g: "Canvas") -> None:
        """Where a row or a choice's value has a text `<name>_why`, that explains it at the foot of the screen."""
        margin = 6 if g.small else 16
        top = menu.heading(g, tr(self.title), self.note()) + margin // 2
        bottom = g.bottom
        topics = [(name, values[value]) for (name, values), value in zip(self._facts.choices, self.choices)]
        topics.append(("start", "start_and_ladder" if self._facts.ladder else "start"))
        if self._facts.secrets:
            topics.append(("codes", "codes"))
        for emblem, level in enumerate(self.levels):
            if level in self._facts.ladder:
                topics.append(("seat%d" % emblem, "rival%d" % (self._facts.ladder.index(level) + 1)))
        for name, topic in topics:
            if find(topic + "_why"):
                bottom = g.bottom - g.line - 2
                if name == self.rows[self.picker.index].name:
                    g.text(tr(topic + "_why"), g.width // 2, bottom, MUTED, CENTER)
        self.draw_rows(g, margin, top, g.width - 2 * margin, bottom)

    def _change_starter(self, step: int) -> None:
        playing = self._playing() or [0]
        index = playing.index(self._starter) if self._starter in playing else 0
        self._starter = playing[(index + step) % len(playing)]

    def _change_codes(self, step: int) -> None:
        self._codes = not self._codes

    def _start(self) -> None:
        back = self.app.screens.pop
        fewest = self._facts.fewest_seats
        if len(self._playing()) < fewest or PERSON not in self.levels:
            self.ask("too_few", [Row("understood", back)], tr("too_few_why", fewest))
        elif self._replaces:
            self.ask("start_over", [Row("keep_old", back), Row("replace_old", self._deal)], tr("start_over_why"))
        else:
            self._deal()

    def _deal(self) -> None:
        playing = self._playing()
        seats = [Seat(emblem, self.levels[emblem]) for emblem in playing]
        for seat in seats:
            if seat.is_person() and self.seats[seat.emblem].name:
                seat.player, seat.name = self.seats[seat.emblem].player, self.seats[seat.emblem].name
        try:
            options = rooms.setup(self.game_id).prepare(seats, playing.index(self._starter), bytes(self.choices))
        except ValueError as error:  # the game's installed edition is unusable, so the basic game is played
            self.app.notices.append("newer_edition" if isinstance(error, Newer) else "lost_edition")
            options = b""
        seed = self.number.to_bytes(SEED_SIZE, "little") if self.number >= 0 else b""  # as `seed_from_number` does
        flow.new_game(self.app, self.game_id, seats, options, CODES if self._codes else 0, None, seed)
