"""Tests of links, the clipboard and the share sheet."""

from helpers import CLIPBOARD, DESKTOP, PHONE, copied, expect_title, press, start, tap, touch, wait_for_stored
from playwright.sync_api import expect

NO_CLIPBOARD = """
    navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject(new DOMException());
    window.prompt = () => { throw new Error("prompt() cuts a long link") };
"""


def test_a_cave_can_be_made_by_touch_shared_won_sent_back_as_a_challenge_and_answered(visit, site):
    maker = visit(permissions=CLIPBOARD, **PHONE)
    expect_title(maker, "Menu$")
    tap(maker, 320, 400, "Make a level$")
    tap(maker, 320, 290, "Editor - My cave$")
    # Pick a star and then an exit from the palette, and place them on the two cells to the duck's right.
    for x, y in [(264, 542), (96, 248), (312, 542), (118, 248)]:
        tap(maker, x, y, "My cave$")
    wait_for_stored(maker, "#.@*X........X.#")
    tap(maker, 24, 22, "Editor menu$")
    tap(maker, 195, 462, "Copied$")
    link = copied(maker)
    assert link.startswith(f"{site}#duck2-")

    friend = visit(link.removeprefix(site), permissions=CLIPBOARD, **DESKTOP)
    start(friend, "A shared level$")
    expect_title(friend, "My cave - Score 0$")
    press(friend, "ArrowRight ArrowRight")
    expect_title(friend, "Your name$")
    friend.wait_for_timeout(1000)
    press(friend, "B o Enter")
    expect_title(friend, "You win!$")
    press(friend, "ArrowRight ArrowRight Enter")
    challenge = copied(friend)

    maker.goto(challenge)
    start(maker, "A challenge from Bo$")
    expect_title(maker, "Racing Bo - My cave - Score 0$")
    for x in [140, 260, 260, 260]:
        maker.wait_for_timeout(1000)
        touch(maker, (200, 500), ((200 + x) // 2, 500), (x, 500))
    expect_title(maker, "Your name$")
    maker.wait_for_timeout(1000)
    press(maker, "Enter")
    expect_title(maker, "Bo wins$")
    press(maker, "ArrowRight ArrowRight Enter")
    answer = copied(maker)

    friend.goto(answer)
    expect_title(friend, "Bo wins$")
    press(friend, "ArrowRight Enter")
    expect_title(friend, "Race Duck$")


def test_without_a_clipboard_a_field_shows_the_whole_link(visit, site):
    page = visit("?edit=arcade", before=NO_CLIPBOARD)
    expect_title(page, "Editor")
    press(page, "u")
    field = page.locator("#dialog-text")
    expect(field).to_be_focused(timeout=20_000)
    link = field.input_value()
    assert link.startswith(f"{site}#duck")
    assert field.evaluate("field => field.selectionEnd - field.selectionStart") == len(link)
    page.get_by_role("button", name="Close").click()
    page.wait_for_timeout(2000)
    assert not page.title().endswith("Copied")

    page = visit("?edit=snake-nest", before=NO_CLIPBOARD)
    expect_title(page, "Editor")
    press(page, "u")
    page.get_by_role("button", name="Copy").click()
    expect_title(page, "Copied$")
    expect(page.locator("#dialog")).to_be_hidden()


def test_a_phone_uses_its_share_sheet(visit, site):
    page = visit("?edit=snake-nest", before="navigator.share = async (data) => { window.shared = data.url }", **PHONE)
    expect_title(page, "Editor")
    press(page, "u")
    page.wait_for_function("window.shared", timeout=20_000)
    assert page.evaluate("window.shared").startswith(f"{site}#duck")
    page.wait_for_timeout(2000)
    assert not page.title().endswith("Copied")
