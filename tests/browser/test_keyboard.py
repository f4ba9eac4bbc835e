"""Tests of typing, and the keys that belong to the browser."""

from helpers import CAVE_01, CLIPBOARD, DESKTOP, PHONE, count_stored, expect_title, press, stored_files

RECORD_PREVENTED_KEYS = """
    window.prevented = [];
    addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented && prevented.push(event.code)));
"""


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


def test_tab_keeps_the_focus_and_browser_shortcuts_are_not_moves(visit):
    page = visit("?level=eschaton&seed=7")
    expect_title(page, "Score 0$")
    press(page, "Control+l Alt+k Meta+j Tab")
    expect_title(page, "Inventory$")
    assert page.evaluate("document.activeElement.id") == "game"
    press(page, "Escape Period Escape")
    expect_title(page, "Paused$")
    assert count_stored(page, "tick: 3,")


def test_shift_tab_does_not_open_the_inventory(visit):
    page = visit("?level=eschaton&seed=7")
    expect_title(page, "Score 0$")
    press(page, "Shift+Tab")
    page.wait_for_timeout(3000)
    assert "Inventory" not in page.title()


def test_ctrl_s_saves_only_the_level_even_with_caps_lock_on(visit):
    page = visit("?edit=snake-nest", before=RECORD_PREVENTED_KEYS)
    expect_title(page, "Editor - The Nest copy$")
    press(page, "Space Control+S")
    page.wait_for_timeout(3000)
    assert "KeyS" in page.evaluate("prevented")
    assert "duckman/levels/the-nest-copy.ron" in stored_files(page)
    assert page.title().endswith("Editor - The Nest copy")


def test_the_font_for_a_chinese_name_is_fetched_only_when_it_is_needed(visit):
    page = visit("?level=cave-01")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    expect_title(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    expect_title(page, "Your name$")
    page.wait_for_timeout(1500)
    assert not any("/fonts/" in url for url in requests)
    with page.expect_response("**/fonts/*.ttf", timeout=20_000) as font:
        page.keyboard.insert_text("鴨")
    assert font.value.ok
