"""The built page in real Chromium, read through its title. `.ci/web` runs this."""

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
# The first key of its solution, and the rest.
CAVE_01 = [" ".join(ARROWS[key] for key in keys) for keys in ["R", "DRRRDRRRURRUURRR"]]
expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def site():
    """Served from the folder above, so that the page is at a sub-path."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=WEB))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/dist/"
    server.shutdown()


@pytest.fixture
def visit(site):
    with sync_playwright() as playwright:
        # The policy is a desktop Chrome's own. Under `user-gesture-required` this kind of sound needs no gesture.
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


def title_has(page, pattern):
    expect(page).to_have_title(re.compile(pattern))


def stored(page, text):
    """How many stored items hold the text."""
    return page.evaluate("text => Object.values(localStorage).filter(item => item.includes(text)).length", text)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def touch(page, *points):
    devtools = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap(page, x, y, then):
    page.wait_for_timeout(1500)
    touch(page, (x, y))
    title_has(page, then)


def copied(page):
    title_has(page, "Copied$")
    page.wait_for_timeout(500)
    return page.evaluate("navigator.clipboard.readText()")


def test_at_most_seven_megabytes_come_before_the_title_and_the_music_follows(visit):
    assert sum(file.stat().st_size for file in (WEB / "dist").iterdir() if file.is_file()) <= 7_000_000
    page = visit()
    with page.expect_response("**/dist/music/title.ogg", timeout=90_000) as music:
        title_has(page, "Menu$")
    assert music.value.ok


def test_the_game_plays_without_its_music(visit):
    title_has(visit("?level=classic", blocked="*.ogg"), "Score 50$")


def test_a_phone_types_a_name_on_its_own_keyboard_which_rewrites_the_word_as_it_goes(visit):
    page = visit("?level=cave-01", **PHONE)
    title_has(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    title_has(page, "Your name$")
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(1000)
    page.touchscreen.tap(195, 90)
    page.wait_for_function("document.activeElement.id == 'text'")
    devtools = page.context.new_cdp_session(page)
    for word in ["S", "Sn", "Snm"]:
        devtools.send("Input.imeSetComposition", {"text": word, "selectionStart": len(word), "selectionEnd": len(word)})
    devtools.send("Input.insertText", {"text": "Sam"})
    devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    title_has(page, "You win!$")
    assert stored(page, 'name: "Sam"')


def test_a_key_starts_a_game_that_scores_and_is_still_there_after_a_reload(visit):
    page = visit()
    title_has(page, "Menu$")
    press(page, "Enter Enter")
    # Left alone, the duck stops at a wall with 50 points.
    title_has(page, "Classic - Score 50$")
    page.reload()
    title_has(page, "Menu$")
    page.keyboard.press("Enter")
    title_has(page, "Classic - Score 50 - Paused$")


def test_a_tap_starts_a_game_and_a_swipe_steers_it(visit):
    page = visit(**PHONE)
    title_has(page, "Menu$")
    page.wait_for_timeout(2000)
    touch(page, (100, 180))
    title_has(page, "Duck-Man - Duck-Man$")
    page.wait_for_timeout(1000)
    touch(page, (100, 180))
    title_has(page, "Classic - Score 50$")
    touch(page, (200, 500), (200, 470), (200, 430))
    title_has(page, r"Score (\d{3}|[6-9]0)$")


def test_overflow_is_steered_by_swipes_and_quacks_by_a_button_on_a_phone(visit):
    page = visit("?level=overflow", **PHONE)
    # On a phone the maze is flipped. Left alone she goes down the screen, and stops at a wall with 80 points.
    title_has(page, "Score 80$")
    touch(page, (200, 400), (230, 400), (270, 400))
    title_has(page, r"Score \d{3}$")
    touch(page, (290, 675))
    page.wait_for_timeout(2000)
    touch(page, (50, 675))
    title_has(page, "Paused$")
    assert page.evaluate('Object.values(localStorage).some(item => /keys: "[.]+U[.]+Q/.test(item))')


def test_one_person_has_a_party_with_bots_by_touch_alone(visit):
    page = visit(**PHONE)
    title_has(page, "Menu$")
    page.wait_for_timeout(2000)
    touch(page, (320, 180))
    title_has(page, "Party$")
    page.wait_for_timeout(1000)
    touch(page, (70, 490))
    title_has(page, "Pecking Order - Score 0$")
    touch(page, (200, 500), (200, 470), (200, 430))
    # A game is saved after 15 seconds of play, with four keys to a tick.
    page.wait_for_function("Object.values(localStorage).some(item => item.includes('players: 4'))", timeout=90_000)
    assert stored(page, "Person(Touch)") == stored(page, 'keys: "U') == 1


def test_a_link_seats_two_people_at_one_keyboard(visit):
    page = visit("?level=arcade&players=2")
    title_has(page, r"Score \d+$")
    page.keyboard.down("ArrowUp")
    page.keyboard.down("s")
    title_has(page, r"Score \d{3,}$")
    page.keyboard.press("Escape")
    title_has(page, "Paused$")
    assert stored(page, "UDUD")


@pytest.mark.parametrize("level", ["arcade", "overflow-daily", "cave-01", "snake", "eschaton"])
def test_a_link_opens_each_game_and_hiding_the_tab_pauses_it(visit, level):
    page = visit(f"?level={level}&seed=7")
    title_has(page, r"Score \d+$")
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(3000)
    page.evaluate("""() => {
        Object.defineProperty(document, "visibilityState", {value: "hidden"});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    title_has(page, "Paused$")
    assert stored(page, "seed: 7")


def test_sound_starts_at_a_first_key_with_no_earlier_gesture(visit):
    # Playwright's title() and evaluate() count as gestures, so the page reports by itself. And the spy
    # leaves the constructor alone, since wrapping that is the page's own job.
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
    title_has(one, "Score 0$")
    press(one, "ArrowRight Escape")
    title_has(one, "Paused$")
    two = visit(beside=one)
    title_has(two, "Menu$")
    press(two, "Enter")
    title_has(two, "Paused$")
    press(one, f"Escape {CAVE_01[1]}")
    title_has(one, "Your name$")
    with two.expect_console_message(lambda message: "another window" in message.text, timeout=90_000):
        press(two, f"Escape Space {CAVE_01[1]}")
    title_has(two, "Your name$")
    two.wait_for_timeout(1000)
    two.keyboard.type("Bo")
    two.wait_for_timeout(2000)
    two.reload()
    assert (stored(two, 'format: "replay"'), stored(two, 'name: "Duck"'), stored(two, 'name: "Bo"')) == (2, 1, 1)


def test_a_name_comes_from_an_input_method_and_from_the_clipboard(visit):
    page = visit("?level=cave-01", permissions=CLIPBOARD, **DESKTOP)
    title_has(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    title_has(page, "Your name$")
    page.wait_for_timeout(1000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Input.imeSetComposition", {"text": "かも", "selectionStart": 2, "selectionEnd": 2})
    devtools.send("Input.insertText", {"text": "鴨"})
    page.evaluate("navigator.clipboard.writeText('Zoë')")
    press(page, "Control+v x y Backspace Enter")
    title_has(page, "You win!$")
    assert stored(page, 'name: "鴨Zoëx"')


def test_a_link_offers_its_saved_game_back_and_leaves_the_address_at_the_title(visit):
    page = visit("?level=classic")
    title_has(page, "Score 50$")
    page.reload()
    title_has(page, "You have a game in progress here$")
    press(page, "Enter")
    title_has(page, "Score 50 - Paused$")
    assert page.url.endswith("?level=classic")
    press(page, "ArrowUp ArrowRight Enter")
    title_has(page, "Menu$")
    expect(page).to_have_url(re.compile("/dist/$"))


def test_tab_keeps_the_keyboard_and_a_shortcut_is_no_move(visit):
    page = visit("?level=eschaton&seed=7")
    title_has(page, "Score 0$")
    press(page, "Control+l Alt+k Meta+j Tab")
    title_has(page, "Inventory$")
    assert page.evaluate("document.activeElement.id") == "game"
    press(page, "Escape Period Escape")
    title_has(page, "Paused$")
    assert stored(page, "tick: 3,")


def test_two_resting_thumbs_make_no_move(visit):
    page = visit("?level=cave-01", **PHONE)
    title_has(page, "Score 0$")
    devtools = page.context.new_cdp_session(page)
    for tremor, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchMove"]):
        thumbs = [{"id": index, "x": x + 6 * tremor, "y": 600} for index, x in enumerate([40, 320])]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": thumbs})
        page.wait_for_timeout(300)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    press(page, "Space Escape")
    title_has(page, "Paused$")
    assert stored(page, 'keys: "."')


def test_a_finger_asks_for_a_hint_and_takes_its_way_back(visit):
    page = visit("?level=cave-11", **PHONE)
    title_has(page, "Score 0$")
    # The fourth step blows a star up, and the last digs for a second point.
    press(page, " ".join(ARROWS[key] for key in "RRRRLLLD"))
    title_has(page, "Score 2$")
    # The button does nothing while the search runs, so it is tapped until the moves are undone.
    for _ in range(60):
        page.touchscreen.tap(290, 675)
        page.wait_for_timeout(1000)
        if page.title().endswith("Score 1"):
            break
    press(page, "Escape")
    title_has(page, "Score 1 - Paused$")
    assert stored(page, 'keys: "RRR"')


def test_a_cave_made_by_touch_is_won_by_a_friend_whose_challenge_its_maker_loses(visit, site):
    maker = visit(permissions=CLIPBOARD, **PHONE)
    title_has(maker, "Menu$")
    tap(maker, 70, 562, "Make a level$")
    tap(maker, 100, 400, "Editor - My cave$")
    # A star and then an exit from the palette, on the two cells to the duck's right.
    for x, y in [(264, 542), (96, 248), (312, 542), (118, 248)]:
        tap(maker, x, y, "My cave$")
    maker.wait_for_function("Object.values(localStorage).some(item => item.includes('#.@*X........X.#'))")
    tap(maker, 24, 22, "Your level$")
    tap(maker, 195, 400, "Copied$")
    link = copied(maker)
    assert link.startswith(f"{site}#duck1-")

    friend = visit(link.removeprefix(site), permissions=CLIPBOARD, **DESKTOP)
    title_has(friend, "My cave - Score 0$")
    press(friend, "ArrowRight ArrowRight")
    title_has(friend, "Your name$")
    friend.wait_for_timeout(1000)
    press(friend, "B o Enter")
    title_has(friend, "You win!$")
    press(friend, "ArrowRight ArrowRight Enter")
    challenge = copied(friend)

    maker.goto(challenge)
    title_has(maker, "Racing Bo - My cave - Score 0$")
    for x in [140, 260, 260, 260]:
        maker.wait_for_timeout(1000)
        touch(maker, (200, 500), ((200 + x) // 2, 500), (x, 500))
    title_has(maker, "Your name$")
    maker.wait_for_timeout(1000)
    press(maker, "Enter")
    title_has(maker, "Bo wins$")


def test_a_draft_survives_a_reload_and_its_level_goes_out_and_comes_back_as_a_file_and_by_pasting(visit):
    page = visit("?edit=snake-nest", permissions=CLIPBOARD, **DESKTOP)
    title_has(page, "Editor - The Nest copy$")
    press(page, "Space")
    page.wait_for_function("Object.values(localStorage).some(item => item.includes('......#.....'))")
    page.reload()
    title_has(page, "Editor - The Nest copy$")
    press(page, "Control+s u")
    link = copied(page)
    assert "......#....." in page.evaluate("localStorage['duckman/levels/the-nest-copy.ron']")
    with page.expect_download() as download:
        press(page, "ArrowRight ArrowRight Enter")

    other = visit(permissions=CLIPBOARD, **DESKTOP)
    title_has(other, "Menu$")
    other.evaluate("link => navigator.clipboard.writeText(link)", link[:-9])
    press(other, "Control+v")
    title_has(other, "This code does not open$")
    press(other, "Escape ArrowUp ArrowRight Enter")
    title_has(other, "My levels$")
    with other.expect_file_chooser() as chooser:
        press(other, "ArrowRight ArrowRight Enter")
    chooser.value.set_files(download.value.path())
    title_has(other, "The Nest copy - Difficulty 3")


def test_the_full_screen_setting_follows_the_browser(visit):
    page = visit()
    title_has(page, "Menu$")
    press(page, "Alt+Enter")
    page.wait_for_function("document.fullscreenElement")
    page.wait_for_timeout(2000)
    assert stored(page, "full_screen: true")
    page.evaluate("document.exitFullscreen()")
    page.wait_for_function("localStorage['duckman/settings.ron'].includes('full_screen: false')", polling=200)


def test_a_lost_webgl_context_is_explained_and_the_game_is_saved(visit):
    page = visit("?level=classic")
    title_has(page, "Score 50$")
    page.evaluate(
        "document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    expect(page.locator("#message")).to_contain_text("Your game is saved")
    assert stored(page, "score: 50")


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
    ("sabotage", "report"),
    [
        ("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }", "is full"),
        ("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})", "is blocked"),
    ],
)
def test_a_full_or_blocked_store_is_reported_and_play_goes_on(visit, sabotage, report):
    page = visit("?level=classic", before=sabotage)
    with page.expect_console_message(lambda message: report in message.text, timeout=90_000):
        title_has(page, "Score 50$")
        page.keyboard.press("Escape")


def test_a_wrong_link_and_a_missing_webgl2_are_explained(visit):
    expect(visit("?level=nowhere").locator("#message")).to_have_text("There is no level called “nowhere”.")
    page = visit("?level=snake&difficulty=9")
    expect(page.locator("#message")).to_have_text("This link's difficulty must be from 1 to 5, not “9”.")
    page.get_by_role("link", name="Go to the title").click()
    title_has(page, "Menu$")
    page = visit(before="HTMLCanvasElement.prototype.getContext = () => null")
    expect(page.locator("#message")).to_contain_text("no WebGL2")
