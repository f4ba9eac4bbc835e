"""Tests of the built page in Chromium, which follow the game through the page's title. `.ci/web` runs them."""

import functools
import json
import os
import re
import shutil
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

WEB = Path(__file__).parent.parent / "web"
DESKTOP = {"viewport": {"width": 640, "height": 480}}
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
# The solution of cave-01, split into its first key and the rest.
CAVE_01 = [" ".join(ARROWS[key] for key in keys) for keys in ["R", "DRRRDRRRURRUURRR"]]
expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def site():
    """Serves the folder above `dist`, so that the page is tested at a sub-path."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=WEB))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/dist/"
    server.shutdown()


@pytest.fixture
def visit(site):
    """Gives a function that opens the page. The test fails if any page throws an error."""
    with sync_playwright() as playwright:
        # This is desktop Chrome's policy. Under `user-gesture-required`, Web Audio would need no gesture.
        policy = "--autoplay-policy=document-user-activation-required"
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", policy]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        errors = []

        def open_page(query="", before="", beside=None, blocked=None, **device):
            context = beside.context if beside else browser.new_context(**(device or DESKTOP))
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.add_init_script(before)
            if blocked:
                page.route(f"**/{blocked}", lambda route: route.abort())
            page.goto(site + query)
            return page

        yield open_page
        browser.close()
        assert not errors


def expect_title(page, pattern):
    expect(page).to_have_title(re.compile(pattern))


def count_stored(page, text):
    """Counts the items in `localStorage` that contain the text."""
    return page.evaluate("text => Object.values(localStorage).filter(item => item.includes(text)).length", text)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def touch(page, *points):
    """Touches the first point, drags through the others, and lets go."""
    devtools = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap(page, x, y, then):
    page.wait_for_timeout(1500)
    touch(page, (x, y))
    expect_title(page, then)


def copied(page):
    """Waits for the sharing screen, and returns the clipboard's text."""
    expect_title(page, "Copied$")
    page.wait_for_timeout(500)
    return page.evaluate("navigator.clipboard.readText()")


def test_the_download_is_at_most_7_mb_and_music_loads_separately(visit):
    assert sum(file.stat().st_size for file in (WEB / "dist").iterdir() if file.is_file()) <= 7_000_000
    page = visit()
    with page.expect_response("**/dist/music/title.ogg", timeout=90_000) as music:
        expect_title(page, "Menu$")
    assert music.value.ok


def test_the_game_plays_without_its_music(visit):
    expect_title(visit("?level=classic", blocked="*.ogg"), "Score 50$")


def test_a_phone_keyboard_with_autocorrect_can_type_a_name(visit):
    page = visit("?level=cave-01", **PHONE)
    expect_title(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    expect_title(page, "Your name$")
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(1000)
    page.touchscreen.tap(195, 90)
    page.wait_for_function("document.activeElement.id == 'text'")
    devtools = page.context.new_cdp_session(page)
    for word in ["S", "Sn", "Snm"]:
        devtools.send("Input.imeSetComposition", {"text": word, "selectionStart": len(word), "selectionEnd": len(word)})
    devtools.send("Input.insertText", {"text": "Sam"})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    expect_title(page, "You win!$")
    assert count_stored(page, 'name: "Sam"')


def test_a_key_starts_a_game_that_scores_and_is_still_there_after_a_reload(visit):
    page = visit()
    expect_title(page, "Menu$")
    press(page, "Enter Enter")
    # With no input, the duck stops at a wall with 50 points.
    expect_title(page, "Classic - Score 50$")
    page.reload()
    expect_title(page, "Menu$")
    page.keyboard.press("Enter")
    expect_title(page, "Classic - Score 50 - Paused$")


def test_a_tap_starts_a_game_and_a_swipe_steers_it(visit):
    page = visit(**PHONE)
    expect_title(page, "Menu$")
    page.wait_for_timeout(2000)
    touch(page, (100, 180))
    expect_title(page, "Duck-Man - Duck-Man$")
    page.wait_for_timeout(1000)
    touch(page, (100, 180))
    expect_title(page, "Classic - Score 50$")
    touch(page, (200, 500), (200, 470), (200, 430))
    expect_title(page, r"Score (\d{3}|[6-9]0)$")


def test_overflow_is_steered_by_swipes_and_quacks_by_a_button_on_a_phone(visit):
    page = visit("?level=overflow", **PHONE)
    # On a phone the maze is flipped. With no input the duck goes down the screen, and stops at a wall with 80 points.
    expect_title(page, "Score 80$")
    touch(page, (200, 400), (230, 400), (270, 400))
    expect_title(page, r"Score \d{3}$")
    touch(page, (290, 675))
    page.wait_for_timeout(2000)
    touch(page, (50, 675))
    expect_title(page, "Paused$")
    assert page.evaluate('Object.values(localStorage).some(item => /keys: "[.]+U[.]+Q/.test(item))')


def test_a_party_with_bots_can_be_started_by_touch(visit):
    page = visit(**PHONE)
    expect_title(page, "Menu$")
    page.wait_for_timeout(2000)
    touch(page, (320, 180))
    expect_title(page, "Party$")
    page.wait_for_timeout(1000)
    touch(page, (70, 490))
    expect_title(page, "Pecking Order - Score 0$")
    touch(page, (200, 500), (200, 470), (200, 430))
    # A game is saved after 15 seconds of play, with four keys to a tick.
    page.wait_for_function("Object.values(localStorage).some(item => item.includes('players: 4'))", timeout=90_000)
    assert count_stored(page, "Person(Touch)") == count_stored(page, 'keys: "U') == 1


def test_a_link_starts_a_two_player_game_on_one_keyboard(visit):
    page = visit("?level=arcade&players=2")
    expect_title(page, r"Score \d+$")
    page.keyboard.down("ArrowUp")
    page.keyboard.down("s")
    expect_title(page, r"Score \d{3,}$")
    page.keyboard.press("Escape")
    expect_title(page, "Paused$")
    assert count_stored(page, "UDUD")


@pytest.mark.parametrize("level", ["arcade", "overflow-daily", "cave-01", "snake", "eschaton"])
def test_a_link_opens_each_game_and_hiding_the_tab_pauses_it(visit, level):
    page = visit(f"?level={level}&seed=7")
    expect_title(page, r"Score \d+$")
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(3000)
    page.evaluate("""() => {
        Object.defineProperty(document, "visibilityState", {value: "hidden"});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect_title(page, "Paused$")
    assert count_stored(page, "seed: 7")


def test_sound_starts_at_a_first_key_with_no_earlier_gesture(visit):
    # Playwright's title() and evaluate() count as gestures, so the page logs its state instead. The spy
    # does not wrap the constructor, because the page's own wrapping of it is under test.
    spy = """
        const create = AudioContext.prototype.createBufferSource;
        let sound;
        AudioContext.prototype.createBufferSource = function () { sound = this; return create.call(this) };
        setInterval(() => console.log(`${document.title}: ${sound?.state}`), 200);
    """
    page = visit(before=spy)
    page.wait_for_event("console", lambda message: message.text.endswith("Menu: suspended"), timeout=90_000)
    page.keyboard.press("ArrowDown")
    page.wait_for_event("console", lambda message: message.text.endswith("Menu: running"), timeout=20_000)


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
    expect_title(two, "Your name$")
    two.wait_for_timeout(1000)
    two.keyboard.type("Bo")
    two.wait_for_timeout(2000)
    two.reload()
    assert count_stored(two, 'format: "replay"') == 2
    assert count_stored(two, 'name: "Duck"') == 1
    assert count_stored(two, 'name: "Bo"') == 1


def test_a_name_comes_from_an_input_method_and_from_the_clipboard(visit):
    page = visit("?level=cave-01", permissions=CLIPBOARD, **DESKTOP)
    expect_title(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    expect_title(page, "Your name$")
    page.wait_for_timeout(1000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.imeSetComposition", {"text": "かも", "selectionStart": 2, "selectionEnd": 2})
    devtools.send("Input.insertText", {"text": "鴨"})
    page.evaluate("navigator.clipboard.writeText('Zoë')")
    press(page, "Control+v x y Backspace Enter")
    expect_title(page, "You win!$")
    assert count_stored(page, 'name: "鴨Zoëx"')


def test_reloading_a_link_offers_its_save_and_the_main_menu_clears_the_address(visit):
    page = visit("?level=classic")
    expect_title(page, "Score 50$")
    page.reload()
    expect_title(page, "You have a saved game$")
    press(page, "Enter")
    expect_title(page, "Score 50 - Paused$")
    assert page.url.endswith("?level=classic")
    press(page, "ArrowUp ArrowRight Enter")
    expect_title(page, "Menu$")
    expect(page).to_have_url(re.compile("/dist/$"))


def test_tab_keeps_the_focus_and_browser_shortcuts_are_not_moves(visit):
    page = visit("?level=eschaton&seed=7")
    expect_title(page, "Score 0$")
    press(page, "Control+l Alt+k Meta+j Tab")
    expect_title(page, "Inventory$")
    assert page.evaluate("document.activeElement.id") == "game"
    press(page, "Escape Period Escape")
    expect_title(page, "Paused$")
    assert count_stored(page, "tick: 3,")


def test_two_resting_thumbs_make_no_move(visit):
    page = visit("?level=cave-01", **PHONE)
    expect_title(page, "Score 0$")
    devtools = page.context.new_cdp_session(page)
    for tremor, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchMove"]):
        thumbs = [{"id": index, "x": x + 6 * tremor, "y": 600} for index, x in enumerate([40, 320])]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": thumbs})
        page.wait_for_timeout(300)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    press(page, "Space Escape")
    expect_title(page, "Paused$")
    assert count_stored(page, 'keys: "."')


def test_tapping_the_hint_button_undoes_moves_until_the_cave_is_winnable(visit):
    page = visit("?level=cave-11", **PHONE)
    expect_title(page, "Score 0$")
    # The fourth move destroys a star, which makes the cave unwinnable. The last move scores a second point.
    press(page, " ".join(ARROWS[key] for key in "RRRRLLLD"))
    expect_title(page, "Score 2$")
    # The button does nothing while the search runs, so it is tapped until the moves are undone.
    for _ in range(60):
        page.touchscreen.tap(290, 675)
        page.wait_for_timeout(1000)
        if page.title().endswith("Score 1"):
            break
    press(page, "Escape")
    expect_title(page, "Score 1 - Paused$")
    assert count_stored(page, 'keys: "RRR"')


def test_a_cave_can_be_made_by_touch_shared_won_and_sent_back_as_a_challenge(visit, site):
    maker = visit(permissions=CLIPBOARD, **PHONE)
    expect_title(maker, "Menu$")
    tap(maker, 70, 562, "Make a level$")
    tap(maker, 100, 400, "Editor - My cave$")
    # Pick a star and then an exit from the palette, and place them on the two cells to the duck's right.
    for x, y in [(264, 542), (96, 248), (312, 542), (118, 248)]:
        tap(maker, x, y, "My cave$")
    maker.wait_for_function("Object.values(localStorage).some(item => item.includes('#.@*X........X.#'))")
    tap(maker, 24, 22, "Editor menu$")
    tap(maker, 195, 400, "Copied$")
    link = copied(maker)
    assert link.startswith(f"{site}#duck1-")

    friend = visit(link.removeprefix(site), permissions=CLIPBOARD, **DESKTOP)
    expect_title(friend, "My cave - Score 0$")
    press(friend, "ArrowRight ArrowRight")
    expect_title(friend, "Your name$")
    friend.wait_for_timeout(1000)
    press(friend, "B o Enter")
    expect_title(friend, "You win!$")
    press(friend, "ArrowRight ArrowRight Enter")
    challenge = copied(friend)

    maker.goto(challenge)
    expect_title(maker, "Racing Bo - My cave - Score 0$")
    for x in [140, 260, 260, 260]:
        maker.wait_for_timeout(1000)
        touch(maker, (200, 500), ((200 + x) // 2, 500), (x, 500))
    expect_title(maker, "Your name$")
    maker.wait_for_timeout(1000)
    press(maker, "Enter")
    expect_title(maker, "Bo wins$")


def test_a_draft_survives_a_reload_and_can_be_exported_and_imported(visit):
    page = visit("?edit=snake-nest", permissions=CLIPBOARD, **DESKTOP)
    expect_title(page, "Editor - The Nest copy$")
    press(page, "Space")
    page.wait_for_function("Object.values(localStorage).some(item => item.includes('......#.....'))")
    page.reload()
    expect_title(page, "Editor - The Nest copy$")
    press(page, "Control+s u")
    link = copied(page)
    assert "......#....." in page.evaluate("localStorage['duckman/levels/the-nest-copy.ron']")
    with page.expect_download() as download:
        press(page, "ArrowRight ArrowRight Enter")

    other = visit(permissions=CLIPBOARD, **DESKTOP)
    expect_title(other, "Menu$")
    other.evaluate("link => navigator.clipboard.writeText(link)", link[:-9])
    press(other, "Control+v")
    expect_title(other, "Invalid code$")
    press(other, "Escape ArrowUp ArrowRight Enter")
    expect_title(other, "My levels$")
    with other.expect_file_chooser() as chooser:
        press(other, "ArrowRight ArrowRight Enter")
    chooser.value.set_files(download.value.path())
    expect_title(other, "The Nest copy - Difficulty 3")


def test_the_full_screen_setting_follows_the_browser(visit):
    page = visit()
    expect_title(page, "Menu$")
    press(page, "Alt+Enter")
    page.wait_for_function("document.fullscreenElement")
    page.wait_for_timeout(2000)
    assert count_stored(page, "full_screen: true")
    page.evaluate("document.exitFullscreen()")
    page.wait_for_function("localStorage['duckman/settings.ron'].includes('full_screen: false')", polling=200)


def test_a_lost_webgl_context_is_explained_and_the_game_is_saved(visit):
    page = visit("?level=classic")
    expect_title(page, "Score 50$")
    page.evaluate(
        "document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    expect(page.locator("#message")).to_contain_text("Your game is saved")
    assert count_stored(page, "score: 50")


@pytest.mark.parametrize("part", ["start.js", "xz-decompress.js", "duckman.js", "duckman.wasm.xz"])
def test_a_part_that_fails_to_load_is_reported(visit, part):
    expect(visit(blocked=part).locator("#message")).to_contain_text("Duck-Man cannot start")


@pytest.mark.parametrize("level", ["classic", "arcade", "overflow", "snake-pond", "pecking-order"])
def test_a_game_recorded_natively_ends_in_the_same_state(visit, tmp_path, level):
    replay = tmp_path / "game.replay"
    command = [os.environ["DUCKMAN"], "sim", level, "--autopilot", "--seed=5", "--ticks=20000", "--record", replay]
    native = json.loads(subprocess.check_output(command))
    page = visit("?verify=game", before=f"localStorage.game = {json.dumps(replay.read_text())}")
    expect(page.locator("#message")).to_contain_text('"tick"')
    assert json.loads(page.inner_text("#message")) == native
    assert native["score"] > 0


@pytest.mark.parametrize(
    ("break_storage", "report"),
    [
        ("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }", "is full"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})", "is blocked"),
    ],
)
def test_a_full_or_blocked_store_is_reported_and_play_goes_on(visit, break_storage, report):
    page = visit("?level=classic", before=break_storage)
    with page.expect_console_message(lambda message: report in message.text, timeout=90_000):
        expect_title(page, "Score 50$")
        page.keyboard.press("Escape")


def test_a_wrong_link_and_a_missing_webgl2_are_explained(visit):
    expect(visit("?level=nowhere").locator("#message")).to_have_text("There is no level called “nowhere”.")
    page = visit("?level=snake&difficulty=9")
    expect(page.locator("#message")).to_have_text("This link's difficulty must be from 1 to 5, not “9”.")
    page.get_by_role("link", name="Go to the main menu").click()
    expect_title(page, "Menu$")
    page = visit(before="HTMLCanvasElement.prototype.getContext = () => null")
    expect(page.locator("#message")).to_contain_text("no WebGL2")
