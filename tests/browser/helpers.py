"""Ways to play the page, and to follow the game through the page's title and storage."""

import re
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, expect

# The type of the `visit` fixture.
Visit = Callable[..., Page]

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
DESKTOP = {"viewport": {"width": 640, "height": 480}}
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
# The solution of cave-01, split into its first key and the rest.
CAVE_01 = [" ".join(ARROWS[key] for key in keys) for keys in ["R", "DRRRDRRRURRUURRR"]]

READ_DATABASE = """async () => {
    if (!(await indexedDB.databases()).length) return {};
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("duckman"));
    const store = database.transaction("files").objectStore("files");
    const [paths, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    return Object.fromEntries(paths.map((path, index) => [path, texts[index]]));
}"""


def expect_title(page, pattern):
    """Waits for a screen, and then for as long as the game ignores presses on a new screen."""
    expect(page).to_have_title(re.compile(pattern))
    for _ in range(5):
        page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 250)))")


def start(page, title="Ready to play\\?$"):
    """Chooses Start on the screen that a code, or a link to a real-time game, opens on."""
    expect_title(page, title)
    page.keyboard.press("Enter")
    return page


def wait_until(page, condition):
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(200)
    raise AssertionError(f"The condition stayed false. The title is {page.title()!r}.")


def stored_files(page):
    """Waits until the journal is empty, and returns the files that IndexedDB has."""
    wait_until(page, lambda: not page.evaluate("Object.keys(localStorage).some(key => key.includes('journal/'))"))
    return {path: text for path, text in page.evaluate(READ_DATABASE).items() if path.startswith("duckman/")}


def count_stored(page, text):
    """Counts the stored files that contain the text."""
    return sum(text in contents for contents in stored_files(page).values())


def wait_for_stored(page, text):
    wait_until(page, lambda: count_stored(page, text))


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
