import os
import subprocess
import sys
from contextlib import ExitStack

import pygame
import pytest
from PIL import Image

from steinreich.firmware import keys
from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.saves import Saves
from steinreich.tools.sim.shell import legend, shell_for
from steinreich.tools.sim.speaker import Speaker
from steinreich.tools.sim.window import Window, open_display
from support.boards import BUTTON_BOARDS
from support.rig import probe


@pytest.fixture
def opened(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    open_display()

    earlier = ExitStack()

    def opened(board="devkit", scale=1):
        earlier.close()
        saves = earlier.enter_context(Saves(tmp_path))
        handheld = Handheld(board, files=saves.files, touch=True)
        return Window(handheld, saves, scale), handheld

    with earlier:
        yield opened
    pygame.quit()


def send(window, handheld, *events):
    for kind, details in events:
        pygame.event.post(pygame.Event(kind, details))
    window.frame(16)
    handheld.settle()
    window.frame(16)


def tap(key):
    return (pygame.KEYDOWN, {"key": key, "mod": 0}), (pygame.KEYUP, {"key": key})


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_keys_mouse_and_gamepad_work_on_every_board(opened, board):
    window, handheld = opened(board)
    ok = next(key for key in shell_for(handheld.board).keys if key.button["press"] == "ok")
    click = {"button": 1, "pos": window.place(ok.box).center}
    pad = {"button": pygame.CONTROLLER_BUTTON_B}
    for events, screen in [
        (tap(pygame.K_RETURN), "lobby"),
        (tap(pygame.K_ESCAPE), "title"),
        ([(pygame.MOUSEBUTTONDOWN, click), (pygame.MOUSEBUTTONUP, click)], "lobby"),
        ([(pygame.CONTROLLERBUTTONDOWN, pad), (pygame.CONTROLLERBUTTONUP, pad)], "title"),
    ]:
        send(window, handheld, *events)
        assert handheld.screen == screen
    stick = [(pygame.CONTROLLERAXISMOTION, {"axis": 0, "value": value}) for value in (25_000, 30_000, 0)]
    send(window, handheld, *tap(pygame.K_RIGHT), *stick)
    assert handheld.app.screens.top.picker.index == 2
    send(window, handheld, (pygame.QUIT, {}))
    assert not window.running


@pytest.mark.parametrize("board", BOARD_IDS)
def test_every_button_has_a_place_of_its_own_on_the_body(board):
    shell = shell_for(load_board(board))
    body, *parts = (
        pygame.Rect(a, b, c - a, d - b) for a, b, c, d in (shell.body, shell.screen, *(k.box for k in shell.keys))
    )
    assert len(shell.keys) == len(load_board(board).spec.BUTTONS)
    assert all(body.contains(part) and len(part.collidelistall(parts)) == 1 for part in parts)


@pytest.mark.parametrize(
    ("board", "labels"), [("devkit", "AB"), ("odroid-go", "AB"), ("m5stack-basic", "ABC"), ("t-display", "LR")]
)
def test_a_label_is_the_key_that_holds_its_button_and_the_legend_says_so(opened, board, labels):
    window, handheld = opened(board)
    meanings = {key: meaning for caps, meaning in legend(shell_for(handheld.board)) for key in caps}
    for label in labels:
        down, up = tap(ord(label.lower()))
        send(window, handheld, down)
        handheld.wait(1000)
        assert handheld.app.buttons.down == 1 << handheld.app.buttons.labels.index(label)
        send(window, handheld, up)
        assert not handheld.app.buttons.down
        assert meanings[label].lower().startswith(handheld.controls[label.lower()].button["press"])


@pytest.mark.parametrize(("board", "scale"), [("cyd", 1), ("t-display", 3)])
def test_the_mouse_is_a_finger_that_stops_at_the_edge_and_lifts_with_the_focus(opened, board, scale):
    window, handheld = opened(board, scale)
    screen, seen = probe(handheld).app.screens.top, []
    screen.touched = lambda *touch: seen.append(touch) or 0
    area = window.place(shell_for(handheld.board).screen)
    down = pygame.MOUSEBUTTONDOWN, {"button": 1, "pos": (area.x + 50 * scale, area.y + 40 * scale)}
    up = pygame.MOUSEBUTTONUP, {"button": 1, "pos": (0, 0)}
    send(window, handheld, down, up)
    send(window, handheld, down, (pygame.MOUSEMOTION, {"pos": (0, area.y + 90 * scale)}), up)
    send(window, handheld, down, (pygame.WINDOWFOCUSLOST, {}))
    click = [(keys.TOUCH, 50, 40), (keys.LIFT, 50, 40)]
    assert seen == [*click, (keys.TOUCH, 50, 40), (keys.SLIDE, 0, 90), (keys.LIFT, 0, 90), *click]


def test_other_letters_do_not_move(opened):
    window, handheld = opened("t-display")
    send(window, handheld, *(event for letter in "wasdb" for event in tap(ord(letter))))
    assert handheld.presses == 0


def test_a_label_comes_before_the_usual_meaning_of_its_key(opened, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(load_board("devkit").source.replace("'A'", "'M'"))
    window, handheld = opened(file)
    send(window, handheld, *tap(pygame.K_m))
    assert handheld.screen == "lobby"
    assert legend(shell_for(handheld.board))[1:] == [(["M", "Enter"], "OK"), (["B", "Esc"], "back"), (["Tab"], "menu")]


def test_the_screen_is_scaled_by_whole_pixels(opened):
    window, handheld = opened("t-display", 3)
    window.frame(16)
    shown = window.surface.subsurface(window.place(shell_for(handheld.board).screen))
    assert pygame.image.tobytes(shown, "RGB") == handheld.image().resize((720, 405), Image.Resampling.NEAREST).tobytes()


def test_losing_the_focus_lets_go(opened):
    window, handheld = opened()
    send(window, handheld, tap(pygame.K_RETURN)[0])
    assert handheld.app.buttons.down
    send(window, handheld, (pygame.WINDOWFOCUSLOST, {}))
    assert not handheld.app.buttons.down


def test_a_game_is_still_there_in_the_next_window(opened, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    window, handheld = opened()
    send(window, handheld, *tap(pygame.K_RETURN))
    handheld.app.screens.top.picker.index = [row.name for row in handheld.app.screens.top.rows].index("new_game")
    for _ in range(2):
        send(window, handheld, *tap(pygame.K_RETURN))
    state = handheld.app.session.match.to_bytes()
    _, again = opened()
    assert again.app.session.match.to_bytes() == state
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_tone_sounds_until_the_next_change(opened):
    speaker, changes = Speaker(), [(0, 440)]
    speaker.play(changes)
    assert pygame.mixer.get_busy()
    assert changes == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_points_to_sim(tmp_path):
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, "-c", "from steinreich.tools.cli import main; exit(main())", "play", "--saves", tmp_path]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "steinreich sim" in done.stderr
