"""Which key and which gamepad button stand for which of a board's controls."""

import pygame

from steinreich.tools.sim.controls import Control

# By action. A key that is a button's label on the board in use presses that button instead.
_KEYS = {
    "up": (pygame.K_UP,),
    "down": (pygame.K_DOWN,),
    "left": (pygame.K_LEFT,),
    "right": (pygame.K_RIGHT,),
    "ok": (pygame.K_RETURN, pygame.K_SPACE, pygame.K_KP_ENTER, pygame.K_x),
    "back": (pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_z),
    "menu": (pygame.K_m, pygame.K_TAB),
    "mute": (pygame.K_v,),
    "calibrate": (pygame.K_k,),
}
_PAD = {
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "ok": pygame.CONTROLLER_BUTTON_A,
    "back": pygame.CONTROLLER_BUTTON_B,
    "menu": pygame.CONTROLLER_BUTTON_START,
    "mute": pygame.CONTROLLER_BUTTON_BACK,
}
_WITHOUT_DPAD = {"up": "prev", "left": "prev", "down": "next", "right": "next"}
STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}

KEY_ACTIONS = {key: action for action, keys in _KEYS.items() for key in keys}
PAD_ACTIONS = {button: action for action, button in _PAD.items()}


def on_board(action: str, controls: dict[str, Control]) -> str | None:
    """The board's own action for a key's, if it has one."""
    return next((name for name in (action, _WITHOUT_DPAD.get(action)) if name in controls), None)
