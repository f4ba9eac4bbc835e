"""Tests of asking the browser to keep the player's files, and of the offer to install the game in Safari."""

import functools

import pytest
from helpers import DESKTOP, PHONE, WEB, Visit, expect_title, press, wait_for_stored, wait_until
from hosting import Files, Host, assemble, read_folder, stand_in_game
from playwright.sync_api import Page, expect

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IPHONE_APP = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) {WEBKIT} Mobile/15E148"
IPHONE = PHONE | {"user_agent": f"{IPHONE_APP} Version/18.0 Safari/604.1"}
MAC_SAFARI = DESKTOP | {"user_agent": f"{MAC} {WEBKIT} Version/18.0 Safari/605.1.15"}
MAC_CHROME = DESKTOP | {"user_agent": f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"}
FIREFOX = DESKTOP | {"user_agent": f"{MAC} Gecko/20100101 Firefox/140.0"}

COUNT_REQUESTS = """
    window.requests = 0;
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => { requests++; return false };
"""
GAMEPAD = """
    window.isPressed = false;
    window.polls = 0;
    navigator.getGamepads = () => { polls++; return [{buttons: [{pressed: isPressed}]}] };
"""


@pytest.fixture
def site(host: Host) -> str:
    host.files = stand_in_site()
    return host.url


@functools.cache
def stand_in_site() -> Files:
    return assemble(stand_in_game("started"))


def show_main_menu(page: Page, stored: str = "scores.ron") -> Page:
    """Makes a stand-in game store a file, and then go to its main menu."""
    expect(page).to_have_title("started")
    page.evaluate("path => duckman.files.write(`duckman/${path}`, '')", stored)
    for is_shown in [False, True]:
        page.evaluate("isShown => game.toggleAttribute('data-main-menu', isShown)", is_shown)
    return page


def test_an_iphone_gets_the_offer_at_the_main_menu_once_it_has_a_saved_game(visit: Visit, host: Host):
    host.files = read_folder(WEB / "dist")
    page = visit(before=COUNT_REQUESTS, **IPHONE)
    offer = page.locator("#install-offer")
    expect_title(page, "Menu$")
    press(page, "ArrowRight ArrowRight Enter Enter")
    expect_title(page, "Score 50$")
    press(page, "Escape")
    wait_for_stored(page, "score: 50")
    expect_title(page, "Paused$")
    assert not offer.is_visible()
    assert page.evaluate("requests") == 0

    page.evaluate("history.back()")
    expect(offer).to_contain_text("Add to Home Screen", use_inner_text=True)
    page.wait_for_function("requests === 1")
    press(page, "Enter")
    expect(offer).to_be_hidden()
    # The key that closed the offer must not reach the menu, and the next one must.
    expect_title(page, "Menu$")
    press(page, "Enter")
    expect_title(page, "Paused$")


@pytest.mark.parametrize(
    ("device", "before", "step"),
    [
        (MAC_SAFARI, "", "Add to Dock"),
        (MAC_SAFARI | {"has_touch": True}, "", "Add to Home Screen"),
        (IPHONE, "navigator.standalone = true", None),
        (IPHONE | {"user_agent": IPHONE_APP}, "", None),
        (MAC_CHROME, "", None),
    ],
    ids=["mac", "ipad", "installed", "inside-an-app", "chrome"],
)
def test_the_offer_is_made_only_where_it_can_be_followed(visit: Visit, device: dict, before: str, step: str | None):
    offer = show_main_menu(visit(before=before, **device)).locator("#install-offer")
    assert offer.is_visible() == bool(step)
    if step:
        text = offer.inner_text()
        assert text.index("Settings > Back up") < text.index(step) < text.index("Settings > Restore")
        assert text.count("Add to") == 1


def test_the_offer_is_not_made_in_a_frame(visit: Visit, host: Host):
    host.files = host.files | {"portal.html": b'<iframe src="index.html"></iframe>'}
    page = visit("portal.html", before=COUNT_REQUESTS, **IPHONE)
    frame = page.frames[1]
    wait_until(page, lambda: frame.title() == "started")
    frame.evaluate("duckman.files.write('duckman/scores.ron', ''); game.toggleAttribute('data-main-menu')")
    assert frame.evaluate("requests") == 1
    assert not frame.locator("#install-offer").is_visible()


def test_the_offer_waits_for_more_than_settings_and_then_stays_away_for_a_month(visit: Visit):
    page = visit(**IPHONE)
    offer = page.locator("#install-offer")
    show_main_menu(page, "settings.ron")
    assert not offer.is_visible()
    show_main_menu(page, "drafts/1.draft")
    page.get_by_role("button", name="Close").tap()
    expect(offer).to_be_hidden()
    for days, is_offered in [(29, False), (31, True)]:
        page.reload()
        page.evaluate("days => { const now = Date.now(); Date.now = () => now + days * 86_400_000 }", days)
        show_main_menu(page)
        assert offer.is_visible() == is_offered


@pytest.mark.parametrize("way", ["escape", "gamepad", "game starts"])
def test_the_offer_closes_and_returns_the_focus(visit: Visit, way: str):
    page = visit(before=GAMEPAD, **MAC_SAFARI)
    page.evaluate("game.tabIndex = 0")
    offer = show_main_menu(page).locator("#install-offer")
    assert offer.is_visible()
    match way:
        case "escape":
            press(page, "Escape")
        case "gamepad":
            for is_pressed in [False, True, False]:
                page.evaluate("value => { isPressed = value; polls = 0 }", is_pressed)
                page.wait_for_function("polls")
        case "game starts":
            page.evaluate("game.removeAttribute('data-main-menu')")
    expect(offer).to_be_hidden()
    expect(page.locator("#game")).to_be_focused()


@pytest.mark.parametrize(("device", "later_requests"), [(MAC_CHROME, 1), (FIREFOX, 0)], ids=["chrome", "firefox"])
def test_a_browser_that_prompts_is_not_asked_again_on_the_next_visit(visit: Visit, device: dict, later_requests: int):
    page = visit(before=COUNT_REQUESTS, **device)
    assert show_main_menu(show_main_menu(page)).evaluate("requests") == 1
    page.reload()
    assert show_main_menu(page).evaluate("requests") == later_requests
