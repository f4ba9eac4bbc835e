"""Tests of the player's files: IndexedDB, its migration, several tabs, and storage that fails."""

import json
import re

import pytest
from helpers import (
    CAVE_01,
    CLIPBOARD,
    DESKTOP,
    ROOT,
    copied,
    count_stored,
    expect_title,
    press,
    start,
    stored_files,
    wait_for_stored,
    wait_until,
)
from playwright.sync_api import expect

FULL_LOCAL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };"
# While `window.isFull` is set, both stores refuse every write, and both still delete.
FILLABLE = """
    for (const [prototype, name] of [[Storage.prototype, "setItem"], [IDBObjectStore.prototype, "put"]]) {
        const write = prototype[name];
        prototype[name] = function (...parameters) {
            if (window.isFull) throw new DOMException("", "QuotaExceededError");
            return write.apply(this, parameters);
        };
    }
"""
FULL = FILLABLE + "window.isFull = true;"
BLOCKED = """
    for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
    }
"""


def test_two_tabs_that_continue_one_save_keep_both_results_and_a_name_typed_before_leaving(visit):
    one = visit("?level=cave-01")
    expect_title(one, "Score 0$")
    press(one, "ArrowRight Escape")
    expect_title(one, "Paused$")
    two = visit(beside=one)
    expect_title(two, "Menu$")
    press(two, "Enter")
    expect_title(two, "Paused$")
    press(one, f"Escape {CAVE_01[1]}")
    expect_title(one, "Your name$")
    with two.expect_console_message(lambda message: "another window" in message.text, timeout=90_000):
        press(two, f"Escape Space {CAVE_01[1]}")
    expect_title(two, "You win!$")
    one.keyboard.type("Bo")
    one.wait_for_timeout(2000)
    one.reload()
    expect_title(one, "Duck-Man - ")
    assert count_stored(two, 'format: "replay"') == 2
    assert count_stored(two, 'name: "Duck"') == 1
    assert count_stored(two, 'name: "Bo"') == 1


def test_reloading_a_link_offers_its_save_and_the_main_menu_clears_the_address(visit):
    page = start(visit("?level=classic"))
    expect_title(page, "Score 50$")
    page.reload()
    expect_title(page, "You have a saved game$")
    press(page, "Enter")
    expect_title(page, "Score 50 - Paused$")
    assert page.url.endswith("?level=classic")
    press(page, "ArrowUp ArrowRight Enter")
    expect_title(page, "Menu$")
    expect(page).to_have_url(re.compile("/dist/$"))


def test_a_draft_survives_a_reload_and_can_be_exported_and_imported(visit):
    page = visit("?edit=snake-nest", permissions=CLIPBOARD, **DESKTOP)
    expect_title(page, "Editor - The Nest copy$")
    press(page, "Space")
    wait_for_stored(page, "......#.....")
    expect(page).to_have_url(re.compile("edit=draft"))
    page.reload()
    expect_title(page, "Editor - The Nest copy$")
    press(page, "Control+s u")
    link = copied(page)
    assert "......#....." in stored_files(page)["duckman/levels/the-nest-copy.ron"]
    with page.expect_download() as download:
        press(page, "ArrowRight ArrowRight Enter")

    other = visit(permissions=CLIPBOARD, **DESKTOP)
    expect_title(other, "Menu$")
    other.evaluate("link => navigator.clipboard.writeText(link)", link[:-9])
    press(other, "Control+v")
    expect_title(other, "Invalid code$")
    press(other, "Escape ArrowUp " + "ArrowLeft " * 5 + "Enter")
    expect_title(other, "My levels$")
    with other.expect_file_chooser() as chooser:
        press(other, "ArrowRight ArrowRight Enter")
    chooser.value.set_files(download.value.path())
    # The file is a code, because it carries the level's winning run.
    start(other, "A shared level$")
    expect_title(other, "The Nest copy - Difficulty 3")


def released_files():
    """Returns the sample home folder as the items that release 59472d0 keeps in `localStorage`."""
    home = ROOT / "tests/samples/v1/home"
    return {f"duckman/{file.relative_to(home)}": file.read_text() for file in home.rglob("*") if file.is_file()}


def fill_local_storage(items):
    """Returns a script that stores the items on a tab's first visit only."""
    return f"if (!window.name) {{ window.name = 'filled'; Object.assign(localStorage, {json.dumps(items)}) }}"


def test_files_in_local_storage_move_to_indexeddb_and_open(visit):
    files = released_files() | {"duckman/levels/鴨 🦆.txt": "%%%%\n%P.%\n%%%%\n"}
    page = visit(before=fill_local_storage(files | {"another-app": "kept"}))
    expect_title(page, "Menu$")
    stored = stored_files(page)
    assert stored.keys() == files.keys()
    # The game itself upgrades the scores to their current version.
    assert [path for path in files if stored[path] != files[path]] in ([], ["duckman/scores.ron"])
    assert page.evaluate("Object.keys(localStorage)") == ["another-app"]
    page.reload()
    expect_title(page, "Menu$")
    press(page, "Enter")
    expect_title(page, "Paused$")
    replay = next(path for path in files if path.endswith(".replay"))
    expect(visit(f"?verify={replay}", beside=page).locator("#message")).to_contain_text('"tick"')


def test_files_stay_in_local_storage_until_indexeddb_has_them(visit):
    files = released_files()
    page = visit(before=fill_local_storage(files) + FULL)
    expect_title(page, "Menu$")
    assert page.evaluate("({...localStorage})") == files
    page.evaluate("window.isFull = false")
    wait_until(page, lambda: page.evaluate("localStorage.length") == 0)
    assert stored_files(page).keys() == files.keys()


def test_a_file_in_both_stores_keeps_both_versions(visit):
    page = visit(before=fill_local_storage({"duckman/levels/a.txt": "first"}))
    expect_title(page, "Menu$")
    page.evaluate("localStorage['duckman/levels/a.txt'] = 'second'")
    page.reload()
    expect_title(page, "Menu$")
    stored = stored_files(page)
    assert stored["duckman/levels/a.txt"] == "first"
    assert "second" in stored.values()


def test_the_replays_of_high_scores_are_kept_past_2_mb(visit):
    # The sample's settings rebind the arrow keys.
    files = {path: text for path, text in released_files().items() if "settings" not in path}
    replay = next(path for path in files if path.endswith(".replay"))
    files[replay] += " " * 2_100_000
    page = visit("?level=cave-01", before=fill_local_storage(files))
    expect_title(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    expect_title(page, "You win!$")
    assert count_stored(page, 'format: "replay"') == 2


def test_a_game_is_saved_when_its_tab_closes_before_indexeddb_answers(visit):
    page = visit("?level=cave-01")
    expect_title(page, "Score 0$")
    page.evaluate("IDBFactory.prototype.open = () => new EventTarget(); undefined")
    press(page, "ArrowRight")
    page.wait_for_timeout(2000)
    page.goto("about:blank")
    again = visit(beside=page)
    expect_title(again, "Menu$")
    assert count_stored(again, 'keys: "R"') == 1


def test_a_game_is_saved_when_other_sites_have_filled_local_storage(visit):
    page = visit("?level=cave-01", before=FULL_LOCAL_STORAGE)
    expect_title(page, "Score 0$")
    press(page, "ArrowRight Escape")
    wait_for_stored(page, 'keys: "R"')


def test_a_write_that_fails_late_is_reported_and_retried(visit):
    page = visit("?level=cave-01", before=FILLABLE)
    expect_title(page, "Score 0$")
    page.evaluate("window.isFull = true")
    with page.expect_console_message(lambda message: "is full" in message.text):
        press(page, "ArrowRight Escape")
    assert not count_stored(page, 'keys: "R"')
    page.evaluate("window.isFull = false")
    wait_for_stored(page, 'keys: "R"')


@pytest.mark.parametrize(
    ("break_storage", "report"), [(FULL, "is full"), (BLOCKED, "is blocked")], ids=["full", "blocked"]
)
def test_full_or_blocked_storage_is_reported_and_play_goes_on(visit, break_storage, report):
    page = visit("?level=cave-01", before=break_storage)
    with page.expect_console_message(lambda message: report in message.text and "save the game" in message.text):
        expect_title(page, "Score 0$")
        press(page, "ArrowRight Escape")
    expect_title(page, "Paused$")
    press(page, f"Escape {CAVE_01[1]}")
    expect_title(page, "Your name$")


def test_a_draft_that_cannot_be_written_makes_the_browser_ask_and_is_retried(visit):
    page = visit("?edit=snake-nest", before=FULL)
    expect_title(page, "Editor - The Nest copy$")
    with page.expect_console_message(lambda message: "is full" in message.text):
        press(page, "Space")
    page.wait_for_timeout(1000)
    with page.expect_event("dialog", timeout=10_000) as question:
        page.close(run_before_unload=True)
    question.value.dismiss()
    page.evaluate("window.isFull = false")
    wait_for_stored(page, "......#.....")


def test_reloading_after_save_opens_the_same_level(visit):
    page = visit("?edit=snake-nest")
    expect_title(page, "Editor - The Nest copy$")
    press(page, "Space Control+s")
    wait_until(page, lambda: "duckman/levels/the-nest-copy.ron" in stored_files(page))
    page.wait_for_timeout(1000)
    page.reload()
    expect_title(page, "Editor")
    assert page.title().endswith("The Nest copy")


def test_an_editor_in_a_hidden_tab_keeps_its_draft_when_another_tab_undoes_it(visit):
    hidden = visit("?edit=snake-nest")
    expect_title(hidden, "Editor - The Nest copy$")
    press(hidden, "Control+s")
    expect(hidden).to_have_url(re.compile("edit=level"))
    level_query = "?" + hidden.url.split("?")[1]
    press(hidden, "Space")
    wait_for_stored(hidden, "......#.....")
    hidden.evaluate("""() => {
        window.requestAnimationFrame = () => 0;
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    other = visit(level_query, beside=hidden)
    expect_title(other, "Editor - The Nest copy$")
    press(other, "Control+z")
    expect(other).to_have_url(re.compile("edit=level"))
    other.wait_for_timeout(2000)
    wait_for_stored(other, "......#.....")
    assert count_stored(other, "......#.....") == 1


def test_storage_works_although_the_first_attempt_to_open_it_fails(visit):
    fail_once = """
        const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = () => { IDBFactory.prototype.open = open; throw new DOMException() };
    """
    page = visit("?level=cave-01", before=fail_once)
    expect_title(page, "Score 0$")
    press(page, "ArrowRight Escape")
    wait_for_stored(page, 'keys: "R"')


def test_verify_reads_the_replay_that_a_script_stored_last(visit):
    key = "duckman/replays/1.replay"
    page = visit("preview.png")
    for name, field in [("classic", "enemies"), ("wanderer", "moves_left")]:
        text = (ROOT / f"tests/samples/v1/replays/{name}.replay").read_text()
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        expect(visit(f"?verify={key}", beside=page).locator("#message")).to_contain_text(f'"{field}"')
