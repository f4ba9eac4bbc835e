"""Tests of the daily games: sharing a result, and opening a friend's."""

from helpers import DESKTOP, PHONE, count_stored, expect_title, press, start, tap, wait_for_stored


def test_a_daily_result_goes_from_a_phones_share_sheet_to_a_friends_board(visit, site):
    page = start(visit("?level=daily", before="navigator.share = async (data) => { window.shared = data }", **PHONE))
    # The duck eats a few dots by itself, and the enemies then take its lives.
    wait_until_over(page)
    press(page, "A n n Enter")
    expect_title(page, "Game over$")
    press(page, "ArrowRight Enter")
    page.wait_for_function("window.shared", timeout=20_000)
    title, result, link = page.evaluate("window.shared.text").splitlines()
    assert title.startswith("Duck-Man · Daily maze 20")
    assert "Ann: " in result
    assert link.startswith(f"{site}#duck2-")

    friend = visit(link.removeprefix(site), **DESKTOP)
    expect_title(friend, "A result from Ann$")
    wait_for_stored(friend, "friends:")
    friend.goto(site)
    expect_title(friend, "Menu$")
    assert count_stored(friend, 'name: "Ann"') == 1


def test_today_starts_a_daily_game_by_touch(visit):
    page = visit(**PHONE)
    expect_title(page, "Menu$")
    tap(page, 320, 290, "Today$")
    tap(page, 100, 220, r"Daily maze .* - Score \d+$")


def wait_until_over(page):
    page.wait_for_function("document.title.endsWith('Your name')", timeout=300_000)
    expect_title(page, "Your name$")
