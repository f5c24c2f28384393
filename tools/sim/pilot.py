"""Plays a whole game through the buttons, or by touch alone, from whatever the handheld shows at power-on.

The pilot looks at a CPython handheld's screens to decide on each press. It takes a computer player's advice for the
people's seats, and a game's `pilot.choose`, or else `offered_choice`, says which choice that advice comes to.
"""

import copy
from collections import deque
from typing import Any

from steinreich.core.game import EASY, HARD, TABLE
from steinreich.core.games import GAME_IDS, bot, facts, rules
from steinreich.core.match_layout import PERSON
from steinreich.core.rng import Rng, seed_from_number
from steinreich.firmware import keys
from steinreich.tools.errors import UserError
from steinreich.tools.games import room
from steinreich.tools.sim import fingers
from steinreich.tools.sim.fingers import Gesture

_OK: Gesture = ("press", "ok")
_NAMES = {getattr(keys, name.upper()): name for name in ("up", "down", "left", "right", "next", "prev", "ok", "back")}


def route(picker: Any, target: int, buttons: Any) -> list[Gesture]:
    """The fewest presses that put a picker's cursor on one choice."""
    moves = [key for key in _NAMES if key not in (keys.OK, keys.BACK) and buttons.label(key)]
    if buttons.dpad:
        moves = [key for key in moves if key <= keys.RIGHT]
    queue: deque[tuple[Any, list[Gesture]]] = deque([(picker, [])])
    seen = {(picker.index, picker.wide)}
    while queue:
        here, path = queue.popleft()
        if here.index == target and not here.wide:
            return path
        for key in (*moves, keys.OK, keys.BACK):
            there = copy.copy(here)
            if there.key(key) and (there.index, there.wide) not in seen:
                seen.add((there.index, there.wide))
                queue.append((there, [*path, ("press", _NAMES[key])]))
    raise LookupError(f"the cursor cannot reach choice {target} of {len(picker.xs)}")


def screen_name(screen: Any) -> str:
    """The module of a screen, such as `title` or `play`."""
    return type(screen).__module__.rpartition(".")[2]


def offered_choice(screen: Any, plan: list[int]) -> int:
    """The choice that leads on in a plan, on a screen whose `offered` lists the action behind each choice."""
    ahead, offered = plan[len(getattr(screen, "staged", ())) :], list(getattr(screen, "offered", ()))
    if not ahead or ahead[0] not in offered:
        raise UserError(
            f"the next action of {plan} is not in the {screen_name(screen)} screen's `offered`, "
            f"so autoplay needs `choose` in tools/games/{screen.app.session.id}/pilot.py"
        )
    return offered.index(ahead[0])


class Pilot:
    def __init__(self, twin: Any, game: str = "steinreich", players: int | None = None, seed: int = 0) -> None:
        self._twin = twin
        self._game = game
        self._shelf = GAME_IDS.index(game)
        self._players = players or facts(game).fewest_seats
        self._rng = Rng(seed_from_number(seed))
        self._advice = room(game, "pilot")
        self._plan: list[int] = []
        self._planned_for = b""
        self._planned_at = 0
        self._peeked: Any = None
        self.computers: dict[int, int] = {}  # emblem: level
        self.choices: dict[int, int] = {}  # which of the game's set-up choices: its value

    def step(self) -> list[Gesture]:
        """The next gestures, or none once the result is shown. A touch comes alone, for it is aimed at the screen."""
        gestures, app = self._decide(), self._twin.app
        if not fingers.has_only_touch(app):
            return gestures
        held = [("lift", "")] if gestures and gestures[-1][0] == "up" else []
        return [fingers.instead_of(app, *gesture) for gesture in gestures[:1]] + held

    def _decide(self) -> list[Gesture]:
        app = self._twin.app
        if self._twin.finished:
            return []
        screen = app.screens.top
        match screen_name(screen):
            case "title":
                return self._select(self._shelf)
            case "lobby":
                return self._row("resume", "new_game")
            case "setup":
                return self._set_up(screen)
            case "rivals":
                return self._select(facts(self._game).ladder.index(max(self.computers.values())))
            case "peek" if self._peeked is not screen:
                self._peeked = screen
                return [("down", "ok"), ("up", "ok")]
            case "peek" if fingers.has_only_touch(app) and fingers.on_choice(app, 0):
                pass  # the turn's first choice can be tapped from here
            case "peek" if fingers.has_only_touch(app):
                return [("press", next(name for name in ("back", "next", "ok") if fingers.on_button(app, name)))]
            case "peek":
                return [("press", "back" if app.buttons.dpad else "next")]
            case "language" | "notice" | "handover" | "crashed" | "pause":
                return [_OK]
        choice = getattr(self._advice, "choose", offered_choice)(screen, self._actions())
        return self._select(choice) if isinstance(choice, int) else choice

    def _select(self, index: int) -> list[Gesture]:
        app = self._twin.app
        if fingers.has_only_touch(app):
            return [fingers.towards(app, index)]
        return [*route(app.screens.top.picker, index, app.buttons), _OK]

    def _row(self, *wanted: str) -> list[Gesture]:
        names = [row.name for row in self._twin.app.screens.top.rows]
        return self._select(names.index(next(name for name in wanted if name in names)))

    def _set_up(self, screen: Any) -> list[Gesture]:
        """The screen offers the last game's players and choices, so every row is checked."""
        for emblem, level in enumerate(screen.levels):
            wanted = self.computers.get(emblem, PERSON)
            suits = level > PERSON if wanted > HARD else level == wanted  # for a rung of the ladder, any computer does
            if not suits if emblem < self._players else level >= PERSON:
                return self._row(f"seat{emblem}")
        if any(level > HARD and screen.levels[emblem] != level for emblem, level in self.computers.items()):
            return self._row("choose_rival")
        offered = [row.name for row in screen.rows]
        for index, (name, _) in enumerate(facts(self._game).choices):
            if name in offered and screen.choices[index] != self.choices.get(index, 0):
                return self._row(name)
        return self._row("start")

    def _actions(self) -> list[int]:
        """What remains of the advice for the deciding seat."""
        match = self._twin.app.session.match
        game = match.game
        state = game.to_bytes()
        if game.seat == TABLE:
            return []
        if state != self._planned_for:
            actions = list(match.actions())
            done = actions[self._planned_at :]
            self._plan = self._plan[len(done) :] if done and done == self._plan[: len(done)] else []
            self._planned_for, self._planned_at = state, len(actions)
        if not self._plan:
            view = rules(self._game).from_bytes(state).view(game.seat)
            thoughts = bot(self._game).think(view, getattr(self._advice, "LEVEL", EASY), self._rng, lambda: False)
            self._plan = next(actions for actions in thoughts if actions)
        return self._plan
