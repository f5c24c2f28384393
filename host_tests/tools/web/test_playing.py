"""The page plays the same firmware as the simulator: the same gestures give the same pixels and the same saves."""

import gzip

import pytest

from steinreich.core.game import EASY, HARD
from steinreich.core.rng import Rng
from steinreich.core.steinreich import bot
from steinreich.core.steinreich.rules import Game
from steinreich.tools.sim import fingers
from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.web.site import page_board
from support.web_host import SUB_PATH, built
from support.web_tab import games_in

PHONE = {"viewport": {"width": 390, "height": 750}, "is_mobile": True, "has_touch": True}
SEED = 1  # of a deal in which a hurried computer would play otherwise
STILL = "app.settings.set('animation', 'off')"


def same_picture(tab, twin):
    return tab.image().tobytes() == twin.image().tobytes()


def follow(tab, gestures):
    for gesture in gestures:
        gesture.make(tab)
        assert tab.screen == gesture.screen
        yield gesture


def test_a_whole_game_by_keys_has_the_simulators_pixels_and_saves(new_tab):
    with Handheld(page_board(), seed=5) as twin:
        twin.execute(STILL)
        tab = new_tab().store(twin.files()).open(seed=5)
        compared = set()
        for gesture in follow(tab, plan(twin, "steinreich")):
            if (gesture.screen, gesture.turns // 8) not in compared:
                compared.add((gesture.screen, gesture.turns // 8))
                assert same_picture(tab, twin), gesture
        assert tab.screen == "results"
        assert {"lobby", "setup", "play", "results"} <= {screen for screen, _ in compared}
        assert games_in(tab.stored()) == games_in(twin.files())


def test_a_whole_game_by_touches_on_a_phone(new_tab):
    with Handheld("cyd", seed=6) as twin:
        twin.execute(STILL)
        tab = new_tab(**PHONE).store(twin.files()).open(seed=6)
        kinds = {gesture.kind for gesture in follow(tab, plan(twin, "steinreich", computers={1: EASY}))}
        assert "tap" in kinds and kinds <= {"tap", "touch", "lift", "drag", "slide"}
        assert tab.screen == "results"
        assert same_picture(tab, twin)
        assert games_in(tab.stored()) == games_in(twin.files())


def hurried_reply(match):
    """The first two turns' actions, had the computer been told to hurry."""
    game, actions = Game(2, b"", match.seed), []
    for action in match.actions():
        if game.turns == 0:
            game.apply(action)
            actions.append(action)
    thoughts = bot.think(game.view(game.seat), HARD, Rng(match.seed[:14] + b"\1\0"), lambda: True)
    return actions + next(filter(None, thoughts))


def test_on_a_slow_phone_the_computer_plays_as_on_the_chip_and_the_menu_opens_meanwhile(new_tab):
    with Handheld(page_board(), seed=SEED, draw=False) as twin:
        twin.execute(STILL)
        tab = new_tab().store(twin.files()).open(seed=SEED)
        for gesture in plan(twin, "steinreich", computers={1: HARD}):
            if gesture.turns == 2:
                break
            gesture.make(tab)
        played = games_in(twin.files())
        assert hurried_reply(twin.app.session.match) != list(twin.app.session.match.actions())
    tab.page.workers[-1].evaluate("slowness = 2000")  # ms for each look at the clock; the patience ends at 4000
    gesture.make(tab, settle=False)
    for _ in range(8):
        tab.wait(0, settle=False)
    tab.press("menu")
    assert tab.screen == "pause"
    assert games_in(tab.stored()) != played
    tab.page.workers[-1].evaluate("slowness = 200")
    tab.press("back")
    assert games_in(tab.stored()) == played


def test_a_soft_reset_leads_from_one_game_to_another(new_tab):
    with Handheld(page_board()) as twin:
        tab = new_tab().open()
        for name in "ok", "back", "right", "ok", "back", "right", "ok":
            twin.press(name)
            tab.press(name)
        assert twin.chip.soft_resets == 2
        assert (tab.screen, same_picture(tab, twin)) == ("lobby", True)


@pytest.mark.parametrize(("game", "opened_by"), [("labyrinth", "down"), ("amethyst", "press")])
def test_a_secret_is_wiped_when_the_page_is_hidden(new_tab, game, opened_by):
    """One shows under a held key, and the other for a whole private turn."""
    with Handheld(page_board()) as twin:
        twin.execute(STILL)
        tab = new_tab().store(twin.files()).open()
        assert any(gesture.kind == opened_by and twin.private >= 0 for gesture in follow(tab, plan(twin, game)))
        secret = tab.image()
        assert same_picture(tab, twin)
        tab.set_hidden(True)
        assert tab.image().getbbox() is None
        tab.wait(100)
        assert tab.image().getbbox() is None
        tab.page.evaluate("""() => {
            const { putImageData } = CanvasRenderingContext2D.prototype;
            window.shown = [];
            CanvasRenderingContext2D.prototype.putImageData = function (...image) {
                putImageData.apply(this, image);
                shown.push(this.canvas.toDataURL());
            };
        }""")
        tab.set_hidden(False)
        tab.wait(1000)
        twin.up("ok")
        twin.wait(61_000, settle=True)
        assert twin.private < 0
        assert same_picture(tab, twin) and tab.image() != secret
        assert 0 < tab.page.evaluate("shown.length") <= 2  # the second shows that OK counts again


def test_the_mouse_the_pages_buttons_and_a_gamepad_all_play_and_it_sounds(new_tab):
    tab = new_tab()
    tab.page.add_init_script("""
        window.pad = { buttons: [], axes: [0, 0] };
        navigator.getGamepads = () => [null, pad];
        window.notes = [];
        OscillatorNode.prototype.start = function () { notes.push(this.frequency.value); };
        OscillatorNode.prototype.stop = () => {};
    """)
    tab.open()

    def gamepad(state):
        for each in state, {"buttons": [], "axes": [0, 0]}:
            tab.page.evaluate("(it) => (Object.assign(pad, it), dispatchEvent(new Event('gamepadconnected')))", each)

    with Handheld(page_board()) as twin:
        for name, act in (
            ("right", lambda: tab.page.click("[data-action=right]")),
            ("left", lambda: gamepad({"axes": [-0.9, 0.2]})),
            ("ok", lambda: gamepad({"buttons": [{"pressed": True}]})),
            ("back", lambda: tab.page.click("[data-action=back]")),
        ):
            before = tab.image()
            act()
            tab.wait(100)
            twin.press(name)
            assert same_picture(tab, twin) and tab.image() != before, name
        tab.page.mouse.click(*tab.place(*map(int, fingers.on_button(twin.app, "ok").split(","))))
        tab.wait(100)
        assert tab.screen == "lobby"
    for muted in "true", "false":
        tab.page.evaluate("notes.length = 0")
        tab.page.click("#mute")
        tab.wait(300)
        assert tab.page.get_attribute("#mute", "aria-pressed") == muted
        assert tab.page.evaluate("notes") == ([] if muted == "true" else [1050, 1570])


@pytest.mark.parametrize(("locale", "code", "word"), [("es-MX", "es", "Mover"), ("fr-FR", "en", "Move")])
def test_the_browsers_language_is_the_default(new_tab, locale, code, word):
    tab = new_tab(locale=locale).open()
    with Handheld(page_board(), lang=code) as twin:
        assert same_picture(tab, twin)
    assert word in tab.page.text_content("footer")


def test_the_screen_is_as_large_as_fits_and_no_button_lies_on_it(new_tab):
    phone, desktop = new_tab(**PHONE), new_tab()
    for tab in phone, desktop:
        tab.page.goto(tab.url)
    for tab, width, height, wanted in (
        (phone, 390, 750, 390),
        (phone, 320, 520, 320),
        (phone, 844, 390, 520),
        (phone, 667, 375, 500),
        (desktop, 1366, 650, 640),
        (desktop, 1920, 1000, 960),
    ):
        tab.page.set_viewport_size({"width": width, "height": height})
        screen = tab.page.locator("canvas").bounding_box()
        assert (round(screen["width"]), round(screen["height"])) == (wanted, round(wanted * 3 / 4))
        for box in [screen, *(button.bounding_box() for button in tab.page.locator("button:visible").all())]:
            right, bottom = box["x"] + box["width"], box["y"] + box["height"]
            assert box["x"] >= 0 <= box["y"] and right <= width + 0.5 and bottom <= height + 0.5, (width, box)
            beside = right <= screen["x"] or box["x"] >= screen["x"] + screen["width"]
            assert box is screen or beside or bottom <= screen["y"] or box["y"] >= screen["y"] + screen["height"]


def test_the_first_picture_takes_under_700_kb_gzipped(new_tab, host):
    new_tab().open()
    site = built()
    asked = {path.removeprefix(f"/{SUB_PATH}/") or "index.html" for path in host.asked}
    assert any(name.endswith(".wasm") for name in asked)
    assert sum(len(gzip.compress(site[name], 6)) for name in asked) < 700_000
