"""Tests of the page around the game: loading, errors, sound, full screen and the Back button."""

import re

import pytest
from helpers import CAVE_01, PHONE, WEB, count_stored, expect_title, press, start, wait_for_stored, wait_until
from playwright.sync_api import expect

# An iPhone has neither of these.
NO_FULL_SCREEN = """
    delete Document.prototype.fullscreenEnabled;
    for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
"""


def test_the_download_is_at_most_10_mb_and_music_loads_separately(visit):
    files = [file for file in (WEB / "dist").rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files if file.parent.name not in ["music", "fonts"]) <= 10_000_000
    page = visit()
    with page.expect_response("**/dist/**/music/title.ogg", timeout=90_000) as music:
        expect_title(page, "Menu$")
    assert music.value.ok


def test_the_game_plays_without_its_music(visit):
    expect_title(start(visit("?level=classic", blocked="*.ogg")), "Score 50$")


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


def test_the_full_screen_setting_follows_the_browser(visit):
    page = visit()
    expect_title(page, "Menu$")
    press(page, "Alt+Enter")
    page.wait_for_function("document.fullscreenElement")
    page.wait_for_timeout(2000)
    assert count_stored(page, "full_screen: true")
    page.evaluate("document.exitFullscreen()")
    wait_for_stored(page, "full_screen: false")


def test_a_lost_webgl_context_is_explained_and_the_game_is_saved(visit):
    page = start(visit("?level=classic"))
    expect_title(page, "Score 50$")
    page.evaluate(
        "document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    expect(page.locator("#message")).to_contain_text("reset its graphics")
    assert count_stored(page, "score: 50")


@pytest.mark.parametrize("part", ["start.js", "xz-decompress.js", "duckman.js", "duckman.wasm.xz"])
def test_a_part_that_fails_to_load_is_reported(visit, part):
    expect(visit(blocked=part).locator("#message")).to_contain_text("Duck-Man cannot start")


def test_a_wrong_link_and_a_missing_webgl2_are_explained(visit):
    expect(visit("?level=nowhere").locator("#message")).to_have_text("There is no level called “nowhere”.")
    page = visit("?level=snake&difficulty=9")
    expect(page.locator("#message")).to_have_text("This link's difficulty must be from 1 to 5, not “9”.")
    page.get_by_role("link", name="Go to the main menu").click()
    expect_title(page, "Menu$")
    page = visit(before="HTMLCanvasElement.prototype.getContext = () => null")
    expect(page.locator("#message")).to_contain_text("no WebGL2")


def test_a_stored_full_screen_setting_does_not_break_an_iphone(visit):
    settings = '(format: "settings", version: 2, data: (full_screen: true))'
    page = visit("?level=cave-01", before=f"{NO_FULL_SCREEN} localStorage['duckman/settings.ron'] = '{settings}'")
    expect_title(page, "Score 0$")
    press(page, "F11 ArrowRight Escape")
    expect(page).to_have_title(re.compile("Paused$"), timeout=20_000)
    wait_for_stored(page, "full_screen: false")


def test_a_name_can_be_typed_in_full_screen(visit):
    page = visit("?level=cave-01")
    expect_title(page, "Score 0$")
    press(page, "F11")
    page.wait_for_function("document.fullscreenElement")
    press(page, " ".join(CAVE_01))
    expect_title(page, "Your name$")
    expect(page.locator("#text")).to_be_focused(timeout=10_000)


def test_an_iphones_silent_switch_does_not_mute_the_game(visit):
    page = visit(before="navigator.audioSession = {type: 'auto'}")
    expect_title(page, "Menu$")
    assert page.evaluate("navigator.audioSession.type") == "playback"


def test_an_error_in_the_game_shows_a_message_with_reload_and_another_error_does_not(visit):
    page = visit("?level=cave-01")
    expect_title(page, "Score 0$")
    page.evaluate("setTimeout(() => { throw new Error('thrown on purpose') })")
    page.wait_for_timeout(1000)
    expect(page.locator("#cover")).to_be_hidden()
    page.evaluate(
        "WebGL2RenderingContext.prototype.viewport = () => { throw new Error('thrown on purpose') }; undefined"
    )
    press(page, "ArrowRight")
    expect(page.locator("#message")).to_contain_text("has stopped", timeout=20_000)
    page.get_by_role("button", name="Reload").click()
    expect_title(page, "Duck-Man - ")
    expect(page.locator("#cover")).to_be_hidden()


def test_a_panic_offers_its_report_as_a_download(visit):
    page = visit("?level=cave-01")
    expect_title(page, "Score 0$")
    # The game panics on a date this far away, and it reads the date to save. The abort after a panic is expected.
    page.evaluate("""() => {
        const { getTime } = Date.prototype;
        Date.prototype.getTime = () => ((Date.prototype.getTime = getTime), 1e300);
        addEventListener("error", (event) => event.preventDefault());
    }""")
    press(page, "ArrowRight Escape")
    expect(page.locator("#message")).to_contain_text("has stopped")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a report").click()
    assert re.search(r"System: .*wasm32\nPlace: .*chrono.*\nMessage: .", download.value.path().read_text())


def test_scenery_that_is_drawn_once_stays_on_screen(visit):
    page = start(visit("?level=arcade&difficulty=1", viewport={"width": 960, "height": 720}))
    expect_title(page, "Score [1-9]")
    # This area is beside the maze. A picture of one colour would be a PNG of a few hundred bytes.
    assert len(page.screenshot(clip={"x": 10, "y": 100, "width": 100, "height": 200})) > 5000


def test_the_back_button_pauses_then_goes_to_the_main_menu_and_then_leaves(visit):
    page = visit("?level=cave-01", **PHONE)
    expect_title(page, "Score 0$")
    press(page, "ArrowRight")
    for title in ["Paused$", "Menu$"]:
        page.wait_for_timeout(1500)
        page.evaluate("history.back()")
        expect(page).to_have_title(re.compile(title), timeout=20_000)
    page.wait_for_timeout(1500)
    assert page.url.endswith("/dist/")
    page.evaluate("history.back()")
    expect(page).to_have_url("about:blank", timeout=20_000)


def test_the_game_stays_clear_of_a_phones_notch_and_home_indicator(visit):
    page = visit(**PHONE)
    expect_title(page, "Menu$")
    insets = {"top": 47, "right": 10, "bottom": 34, "left": 20}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    safe_area = {"x": 20, "y": 47, "width": 390 - 30, "height": 700 - 81}
    wait_until(page, lambda: page.locator("#game").bounding_box() == safe_area)
