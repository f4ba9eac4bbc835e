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
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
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
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=user-gesture-required"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        errors = []

        def open_page(query="", before="", **device):
            page = browser.new_page(**(device or {"viewport": {"width": 640, "height": 480}}))
            page.on("pageerror", lambda error: errors.append(error))
            page.add_init_script(before)
            page.goto(site + query)
            return page

        yield open_page
        browser.close()
        assert not errors


def title_has(page, pattern):
    expect(page).to_have_title(re.compile(pattern))


def touch(page, *points):
    devtools = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_download_is_at_most_six_megabytes():
    assert sum(file.stat().st_size for file in (WEB / "dist").iterdir()) <= 6_000_000


def test_a_key_starts_a_game_that_scores_and_is_still_there_after_a_reload(visit):
    page = visit()
    title_has(page, "Menu$")
    page.keyboard.press("Enter")
    # Left alone, the duck stops at a wall with 50 points.
    title_has(page, "Classic - Score 50$")
    page.wait_for_function("Object.values(localStorage).some(item => item.includes('score: 50'))")
    page.reload()
    title_has(page, "Menu$")
    page.keyboard.press("Enter")
    title_has(page, "Classic - Score 50 - Paused$")


def test_a_tap_starts_a_game_and_a_swipe_steers_it(visit):
    page = visit(**PHONE)
    title_has(page, "Menu$")
    page.wait_for_timeout(2000)
    touch(page, (150, 256))
    title_has(page, "Classic - Score 50$")
    touch(page, (200, 500), (200, 470), (200, 430))
    title_has(page, r"Score (\d{3}|[6-9]0)$")


@pytest.mark.parametrize("level", ["arcade", "cave-01", "snake", "eschaton"])
def test_a_link_opens_each_game_and_hiding_the_tab_pauses_it(visit, level):
    page = visit(f"?level={level}&seed=7")
    title_has(page, r"Score \d+$")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("Object.values(localStorage).some(item => item.includes('seed: 7'))")
    page.evaluate("""() => {
        Object.defineProperty(document, "visibilityState", {value: "hidden"});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    title_has(page, "Paused$")


def test_sound_starts_at_the_first_key(visit):
    spy = "AudioContext = class extends AudioContext { constructor(o) { super(o); window.sound = this; } }"
    page = visit(before=spy)
    title_has(page, "Menu$")
    page.keyboard.press("ArrowDown")
    page.wait_for_function("sound.state == 'running'")


@pytest.mark.parametrize("level", ["classic", "arcade", "snake-pond"])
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


def test_a_wrong_link_and_a_missing_webgl2_are_explained(visit):
    expect(visit("?level=nowhere").locator("#message")).to_contain_text("nowhere: no such")
    expect(visit("?level=snake&difficulty=9").locator("#message")).to_contain_text("from 1 to 5")
    page = visit(before="HTMLCanvasElement.prototype.getContext = () => null")
    expect(page.locator("#message")).to_contain_text("no WebGL2")
