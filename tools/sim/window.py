"""The handheld in a window, in real time."""

import os
import sys
import time
from collections.abc import Hashable
from typing import Any

import pygame
from PIL import Image
from pygame._sdl2 import controller

from steinreich.tools.errors import UserError
from steinreich.tools.sim import keymap
from steinreich.tools.sim.controls import label_keys
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.saves import Saves
from steinreich.tools.sim.shell import BACKDROP, Button, picture, shell_for
from steinreich.tools.sim.speaker import Speaker

_FRAME_MS = 16
_SLICE_MS = 4
_CONTACT_MS = 25  # however quick a tap, the firmware gets this long to see it
_TOUCH_MS = 50  # the same for a click on the screen, which must settle first
_DESKTOP_SHARE = 0.92
_LARGEST_START = 4
_STICK_ON, _STICK_OFF = 20_000, 12_000
_DIMMEST = 0.25


def open_display() -> None:
    advice = "`steinreich sim --autoplay --shots DIR` runs the handheld without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"there is no display to open a window on ({error}); {advice}") from None
    if pygame.display.get_driver() in ("dummy", "offscreen", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError(f"there is no display to open a window on; {advice}")


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


class Window:
    def __init__(self, handheld: Handheld, saves: Saves, scale: int | None = None) -> None:
        self._handheld, self._saves = handheld, saves
        self._shell = shell = shell_for(handheld.board)
        self._labelled = {ord(key): button for key, button in label_keys(handheld.board.spec.BUTTONS).items()}
        self._speaker = Speaker() if handheld.board.spec.SOUND else None
        self._held: dict[Hashable, Button] = {}  # by what holds it: a key, the mouse, a gamepad's button or stick
        self._touching = False  # the mouse is a finger on the screen
        self._pads: list[Any] = []
        self._shown: object = None
        self._skins: list[pygame.Surface] = []
        self._scale = 0
        self._unsaved = False
        self.running = True
        if scale is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = min(_LARGEST_START, self._scale_for(width * _DESKTOP_SHARE, height * _DESKTOP_SHARE))
        pygame.display.set_caption(f"Steinreich: {handheld.board.spec.NAME}")
        pygame.display.set_icon(pygame.transform.smoothscale(_surface(picture(shell, 1, False)), (64, 48)))
        self.surface = pygame.display.set_mode((shell.width * scale, shell.height * scale), pygame.RESIZABLE)
        controller.init()

    def _scale_for(self, width: float, height: float) -> int:
        return max(1, int(min(width / self._shell.width, height / self._shell.height)))

    def place(self, box: tuple[float, float, float, float]) -> pygame.Rect:
        """Where a part of the shell is in the window."""
        scale = self._scale_for(*self.surface.get_size())
        left, top, right, bottom = (round(value * scale) for value in box)
        x = (self.surface.get_width() - self._shell.width * scale) // 2
        y = (self.surface.get_height() - self._shell.height * scale) // 2
        return pygame.Rect(x + left, y + top, right - left, bottom - top)

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            while self.running:
                self.frame(clock.tick(1000 // _FRAME_MS))
        finally:  # a frame that fails or is interrupted may have saved a turn first
            self._keep_saves()

    def frame(self, elapsed_ms: int) -> None:
        handheld = self._handheld
        for event in pygame.event.get():
            self._hear(event)
        # When this computer cannot keep up, the handheld's time runs slow; it never races to catch up.
        due, deadline = handheld.now + min(elapsed_ms, 4 * _FRAME_MS), time.monotonic() + 2 * _FRAME_MS / 1000
        while handheld.now < due and time.monotonic() < deadline:
            handheld.wait(min(_SLICE_MS, due - handheld.now))
        self._keep_saves()
        if self._speaker:
            self._speaker.play(handheld.chip.sounds)
        self.paint()

    def _keep_saves(self) -> None:
        if self._handheld.flash.journal:
            try:
                self._saves.keep_up(self._handheld)
            except OSError as error:
                if not self._unsaved:
                    print(f"steinreich: the game goes on, but is not being saved: {error}", file=sys.stderr)
                self._unsaved = True
            else:
                self._unsaved = False

    def _hear(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.running = False
            case pygame.KEYDOWN if event.key == pygame.K_q and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                self.running = False
            case pygame.KEYDOWN if event.key in self._labelled:
                self._hold(event.key, self._labelled[event.key])
            case pygame.KEYDOWN if event.key in keymap.KEY_ACTIONS:
                self._act(event.key, keymap.KEY_ACTIONS[event.key])
            case pygame.KEYUP:
                self._let_go(event.key)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(event.pos)
            case pygame.MOUSEMOTION if self._touching:
                self._handheld.slide(*self._pixel(event.pos), settle=False, ms=0)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._let_go("mouse")
                self._lift()
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERBUTTONDOWN if event.button in keymap.PAD_ACTIONS:
                self._act(("pad", event.button), keymap.PAD_ACTIONS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                self._let_go(("pad", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in keymap.STICK:
                for sign, action in zip((-1, 1), keymap.STICK[event.axis], strict=True):
                    if sign * event.value > _STICK_ON:
                        self._act(("stick", action), action)
                    elif sign * event.value < _STICK_OFF:
                        self._let_go(("stick", action))
            case pygame.WINDOWFOCUSLOST | pygame.CONTROLLERDEVICEREMOVED:  # a secret must not stay held open
                for holder in list(self._held):
                    self._let_go(holder)
                self._lift()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._shown = None

    def _click(self, at: tuple[int, int]) -> None:
        for key in self._shell.keys:
            if self.place(key.box).collidepoint(at):
                self._hold("mouse", key.button)
        if self._handheld.unit and not self._touching and self.place(self._shell.screen).collidepoint(at):
            self._touching = True
            self._handheld.touch(*self._pixel(at), settle=False, ms=_TOUCH_MS)

    def _pixel(self, at: tuple[int, int]) -> tuple[int, int]:
        """The pixel of the handheld's screen that is nearest to a place in the window."""
        area, spec = self.place(self._shell.screen), self._handheld.board.spec
        x, y = (at[0] - area.x) * spec.WIDTH // area.width, (at[1] - area.y) * spec.HEIGHT // area.height
        return max(0, min(spec.WIDTH - 1, x)), max(0, min(spec.HEIGHT - 1, y))

    def _lift(self) -> None:
        if self._touching:
            self._touching = False
            self._handheld.wait(_TOUCH_MS)  # for the last move to be read
            self._handheld.lift(settle=False)

    def _act(self, holder: Hashable, action: str) -> None:
        name = keymap.on_board(action, self._handheld.controls)
        if name:
            button, long = self._handheld.controls[name]
            if not long:
                self._hold(holder, button)
            elif button not in self._held.values():
                self._handheld.press(name, settle=False)  # the long press takes no real time

    def _hold(self, holder: Hashable, button: Button) -> None:
        if holder not in self._held:
            self._held[holder] = button
            self._handheld.set_button(button, True)
            self._handheld.wait(_CONTACT_MS)

    def _let_go(self, holder: Hashable) -> None:
        button = self._held.pop(holder, None)
        if button and button not in self._held.values():
            self._handheld.set_button(button, False)
            self._handheld.wait(_CONTACT_MS)

    def paint(self) -> None:
        handheld, shell = self._handheld, self._shell
        down = [key for key in shell.keys if key.button in self._held.values()]
        state = handheld.bus_bytes, handheld.chip.light, handheld.asleep, down, self.surface.get_size()
        if state == self._shown:
            return
        self._shown = state
        scale = self._scale_for(*self.surface.get_size())
        if scale != self._scale:
            self._scale, self._skins = scale, [_surface(picture(shell, scale, pressed)) for pressed in (False, True)]
        whole = self.place((0, 0, shell.width, shell.height))
        self.surface.fill(BACKDROP)
        self.surface.blit(self._skins[0], whole)
        for key in down:
            area = self.place(key.box).inflate(2 * scale, 6 * scale)
            self.surface.blit(self._skins[1], area, area.move(-whole.x, -whole.y))
        screen = _surface(handheld.image())
        brightness = round(255 * max(_DIMMEST, handheld.chip.light**0.4))
        screen.fill((brightness,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        if handheld.asleep:
            pygame.font.init()
            wake = "Press Enter." if "ok" in handheld.controls else "Click here."
            note = pygame.font.Font(size=18).render(f"Asleep. {wake}", False, "#554c70")
            screen.blit(note, note.get_rect(center=screen.get_rect().center))
        self.surface.blit(pygame.transform.scale_by(screen, scale), self.place(shell.screen))
        pygame.display.flip()
