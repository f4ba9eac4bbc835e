"""Tests of each game, played by keyboard and by touch."""

import json
import os
import re
import subprocess

import pytest
from helpers import (
    ARROWS,
    PHONE,
    count_stored,
    expect_title,
    press,
    start,
    stored_files,
    touch,
    wait_for_stored,
)
from playwright.sync_api import expect


def test_a_key_starts_a_game_that_scores_and_is_still_there_after_a_reload(visit):
    page = visit()
    expect_title(page, "Menu$")
    press(page, "ArrowRight ArrowRight Enter Enter")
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
    touch(page, (195, 280))
    expect_title(page, "Duck-Man - Duck-Man$")
    page.wait_for_timeout(1000)
    touch(page, (100, 180))
    expect_title(page, "Classic - Score 50$")
    touch(page, (200, 500), (200, 470), (200, 430))
    expect_title(page, r"Score (\d{3}|[6-9]0)$")


def test_a_swipe_starts_a_story_room_which_is_still_there_after_a_reload(visit):
    page = start(visit("?level=story-1-1", **PHONE))
    expect_title(page, "Admit One - Score 0$")
    touch(page, (200, 400), (230, 400), (270, 400))
    # The duck crosses the top row and its turnstile, which keeps the sleeper away.
    expect_title(page, "Score 90$")
    page.keyboard.press("Escape")
    wait_for_stored(page, "story-1-1")
    page.goto(page.url.split("?")[0])
    expect_title(page, "Menu$")
    page.keyboard.press("Enter")
    expect_title(page, "Admit One - Score 90 - Paused$")


def test_overflow_is_steered_by_swipes_and_quacks_by_a_button_on_a_phone(visit):
    page = start(visit("?level=overflow", **PHONE))
    # On a phone the maze is flipped. With no input the duck goes down the screen, and stops at a wall with 80 points.
    expect_title(page, "Score 80$")
    touch(page, (200, 400), (230, 400), (270, 400))
    expect_title(page, r"Score \d{3}$")
    touch(page, (290, 675))
    page.wait_for_timeout(2000)
    touch(page, (50, 675))
    expect_title(page, "Paused$")
    assert any(re.search('keys: "[.]+U[.]+Q', text) for text in stored_files(page).values())


def test_a_party_with_bots_can_be_started_by_touch(visit):
    page = visit(**PHONE)
    expect_title(page, "Menu$")
    page.wait_for_timeout(2000)
    touch(page, (70, 400))
    expect_title(page, "Party$")
    page.wait_for_timeout(1000)
    touch(page, (70, 465))
    expect_title(page, "Pecking Order - Score 0$")
    touch(page, (200, 500), (200, 470), (200, 430))
    # A game is saved after 15 seconds of play, with four keys to a tick.
    wait_for_stored(page, "players: 4")
    [save] = [text for text in stored_files(page).values() if "Person(Touch)" in text]
    assert "U" in re.search('keys: "(.*?)"', save)[1][::4]


def test_a_link_starts_a_two_player_game_on_one_keyboard(visit):
    page = start(visit("?level=arcade&players=2"))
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
    if level not in ["cave-01", "eschaton"]:
        start(page)
    expect_title(page, r"Score \d+$")
    page.keyboard.press("ArrowRight")
    page.wait_for_timeout(3000)
    page.evaluate("""() => {
        Object.defineProperty(document, "visibilityState", {value: "hidden"});
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect_title(page, "Paused$")
    assert count_stored(page, "seed: 7")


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


@pytest.mark.parametrize("level", ["classic", "arcade", "overflow", "snake-pond", "pecking-order", "story-5-5"])
def test_a_game_recorded_natively_ends_in_the_same_state(visit, tmp_path, level):
    replay = tmp_path / "game.replay"
    command = [os.environ["DUCKMAN"], "sim", level, "--autopilot", "--seed=5", "--ticks=20000", "--record", replay]
    native = json.loads(subprocess.check_output(command))
    page = visit("?verify=game", before=f"localStorage.game = {json.dumps(replay.read_text())}")
    expect(page.locator("#message")).to_contain_text('"tick"')
    assert json.loads(page.inner_text("#message")) == native
    assert native["score"] > 0
