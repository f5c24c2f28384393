"""Saves outlast reloads, crashes, other tabs and new releases, and move in and out as backups."""

import json
import zipfile
from pathlib import Path

from steinreich.tools.flashing import backups
from steinreich.tools.sim.autoplay import plan
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.web.site import page_board, words
from support.web_host import built
from support.web_tab import games_in

SAMPLES = Path(__file__).parents[2] / "samples"
SAVES = {f"data/{path.name}": path.read_bytes() for path in (SAMPLES / "device-1").glob("*.[01]")}
LOOK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
  return registration.waiting !== null;
}"""


def resumed(files):
    with Handheld(page_board(), files=files, lang=None) as twin:
        return twin.image()


def wait_for_text(tab, where, name, value=""):
    text = words()[tab.page.get_attribute("html", "lang")][name].replace("{0}", value)
    tab.page.locator(f"{where}:visible", has_text=text).wait_for()


def another_release(site):
    """The same site under another name, with a mark in its script."""
    (old,) = {name.partition("/")[0] for name in site if "/" in name}
    new = {name.replace(old, "newer"): data.replace(old.encode(), b"newer") for name, data in site.items()}
    new["newer/play/main.js"] += b"window.newer = true;"
    return new


def test_a_turn_survives_a_reload_and_a_killed_tab(new_tab):
    with Handheld(page_board()) as twin:
        tab = new_tab().store(twin.files()).open()
        for gesture in plan(twin, "steinreich"):
            gesture.make(tab)
            if gesture.turns == 1:
                break
        saves = tab.stored()
        assert games_in(saves) == games_in(twin.files())
    assert tab.open().image() == resumed(saves)
    tab.press("mute")
    changed = tab.stored()
    tab.kill()
    again = new_tab(beside=tab).open()
    assert again.stored() == changed != saves
    assert again.image() == resumed(changed)


def test_it_works_offline_and_changes_to_a_new_release_whole(new_tab, host, tmp_path):
    tab = new_tab(service_workers="allow").store(SAVES).open()
    picture, page = tab.image(), tab.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    session = page.context.new_cdp_session(page)
    faults = [fault["errorId"] for fault in session.send("Page.getInstallabilityErrors")["installabilityErrors"]]
    assert set(faults) <= {"in-incognito"}
    host.down = True
    assert tab.open().image() == picture
    assert tab.export(tmp_path / "offline.zip") == SAVES

    host.publish(another_release(built()))
    host.down, host.lacks = False, ["firmware.bin"]
    assert not page.evaluate(LOOK_FOR_A_RELEASE)
    assert tab.open().image() == picture
    assert not page.evaluate("window.newer") and not page.evaluate(LOOK_FOR_A_RELEASE)

    host.lacks = []
    assert page.evaluate(LOOK_FOR_A_RELEASE) or page.evaluate(LOOK_FOR_A_RELEASE)  # the reload's own look may go first
    wait_for_text(tab, "#note", "new_release")
    host.down = True
    with page.expect_navigation():
        page.click("#note-action")
    assert tab.started().image() == picture
    assert page.evaluate("window.newer")
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["newer"]
    assert tab.stored() == SAVES


def test_a_second_tab_waits_or_takes_over_but_never_plays_beside_the_first(new_tab):
    first = new_tab().store(SAVES).open()
    second = new_tab(beside=first)
    second.page.goto(second.url)
    wait_for_text(second, "#cover", "other_tab")
    assert second.page.workers == []
    first.press("mute")
    muted = first.stored()
    second.page.click("#cover-action")
    wait_for_text(first, "#cover", "other_tab")
    assert first.image().getbbox() is None
    second.started().press("mute")
    assert second.page.get_attribute("#mute", "aria-pressed") == "false"
    latest = second.stored()
    second.page.close()
    assert first.started().stored() == latest != muted


def test_without_locks_the_later_writer_stands_back(new_tab):
    first = new_tab()
    first.page.context.add_init_script("delete Navigator.prototype.locks")
    first.store(SAVES).open()
    second = new_tab(beside=first).open()
    second.press("mute")
    kept = second.stored()
    first.page.keyboard.press("v")
    wait_for_text(first, "#cover", "other_tab")
    assert first.stored() == kept


def test_full_storage_says_so_and_the_game_can_be_exported_and_is_saved_later(new_tab, tmp_path):
    tab = new_tab().store(SAVES).open()
    tab.page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    tab.press("mute")
    wait_for_text(tab, "#note", "storage_full")
    assert tab.stored() == SAVES != tab.export(tmp_path / "rescued.zip", "#note-action")
    tab.page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    tab.press("mute")
    assert tab.stored() != SAVES
    assert tab.page.is_hidden("#note")


def test_refused_storage_says_so_and_play_goes_on(new_tab):
    tab = new_tab(locale="de")
    tab.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    tab.open().press("ok")
    wait_for_text(tab, "#note", "storage_refused")
    assert tab.screen == "lobby"


def test_saves_in_a_newer_format_are_left_alone(new_tab):
    tab = new_tab().store(SAVES, format=2).open()
    wait_for_text(tab, "#note", "storage_newer")
    tab.press("mute")
    assert tab.stored() == SAVES


def test_a_boards_backup_comes_in_after_a_yes_and_goes_out_again(new_tab, tmp_path):
    sample = SAMPLES / "backups" / "format-1.zip"
    brought = {k: v for k, v in backups.read_backup(sample).items() if k not in ("panel.txt", "data/crash.log")}
    assert any(name.startswith("data/steinreich.") for name in brought)
    mine = SAVES | {"data/steinreich.0": b"mine", "data/steinreich.1": b"mine too", "data/labyrinth.0": b"stays"}
    tab = new_tab().store(mine).open()
    mine = tab.stored()
    tab.bring(sample)
    tab.page.locator("#asked:visible", has_text="Steinreich").wait_for()
    assert tab.export(tmp_path / "first.zip", "#export-first") == mine
    tab.page.keyboard.press("Escape")
    assert tab.stored() == mine
    tab.bring(sample)
    with tab.page.expect_worker():
        tab.page.click("#yes")
    after = tab.started().stored()
    assert after["data/labyrinth.0"] == b"stays" and b"mine too" not in after.values()
    assert {name: after[name] for name in brought} == brought
    assert tab.export(tmp_path / "again.zip") == after


def test_a_game_moves_to_a_fresh_browser_even_in_a_backup_that_was_packed_again(new_tab, tmp_path):
    backups.write_backup(tmp_path / "board.zip", SAVES, "24:0a:c4:12:34:56")
    with zipfile.ZipFile(tmp_path / "board.zip") as old, zipfile.ZipFile(tmp_path / "again.zip", "w") as new:
        for name in old.namelist():
            new.writestr(f"my games\\{name}", old.read(name))
    tab = new_tab().open()
    tab.bring(tmp_path / "again.zip")
    with tab.page.expect_worker():
        tab.page.click("#yes")
    assert tab.started().image() == resumed(SAVES)


def test_a_bad_backup_is_refused_and_changes_nothing(new_tab, tmp_path):
    def packed(files, listed=None, format=1):
        with zipfile.ZipFile(tmp_path / "made.zip", "w", zipfile.ZIP_DEFLATED if "big" in files else 0) as archive:
            archive.writestr(backups.MANIFEST, json.dumps({"format": format, "files": listed or list(files)}))
            for name, data in files.items():
                archive.writestr(name, data)
        return (tmp_path / "made.zip").read_bytes()

    good = packed({"data/labyrinth.0": b"a whole save"})
    tab = new_tab().store(SAVES).open()
    for number, (data, message) in enumerate(
        (
            (b"", "backup_damaged"),
            (good[:-30], "backup_damaged"),
            (good.replace(b"a whole", b"a wrong"), "backup_damaged"),
            (packed({}, ["data/labyrinth.0"]), "backup_damaged"),
            (packed({"data/../main.py": b""}), "backup_damaged"),
            (packed({"data/labyrinth.0": b""}, format=2), "backup_newer"),
            (packed({"panel.txt": b"st7789"}), "backup_empty"),
            (packed({"big": bytes(17 << 20)}), "backup_too_large"),
        )
    ):
        tab.page.set_input_files("#backup-file", {"name": f"{number}.zip", "mimeType": "", "buffer": data})
        wait_for_text(tab, "#note", message, f"{number}.zip")
    assert tab.stored() == SAVES
