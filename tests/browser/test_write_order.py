"""Tests the order in which two tabs' changes reach IndexedDB. A stand-in takes the game's place."""

import pytest
from helpers import stored_files, wait_until
from hosting import assemble, stand_in_game
from playwright.sync_api import expect

# The next connection to IndexedDB opens only once `release` is called.
HOLD_NEXT_WRITE = """() => {
    const released = new Promise((resolve) => (window.release = resolve));
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
        IDBFactory.prototype.open = open;
        const request = open.apply(this, values);
        const add = request.addEventListener.bind(request);
        request.addEventListener = (name, listener) => add(name, (event) => released.then(() => listener(event)));
        return request;
    };
}"""
PATH = "duckman/drafts/1.draft"


@pytest.fixture
def site(host):
    host.files = assemble(stand_in_game("started"))
    return host.url


def test_a_slow_tabs_older_change_does_not_replace_a_newer_one(visit):
    slow = visit()
    fast = visit(beside=slow)
    for page in [slow, fast]:
        expect(page).to_have_title("started")
    slow.evaluate(HOLD_NEXT_WRITE)
    slow.evaluate("path => duckman.files.write(path, 'older')", PATH)
    fast.wait_for_function("path => duckman.files.read(path) === 'older'", arg=PATH, polling=50)
    fast.evaluate("path => duckman.files.write(path, 'newer')", PATH)
    wait_until(fast, lambda: stored_files(fast).get(PATH) == "newer")

    slow.evaluate("release()")
    slow.wait_for_timeout(1000)
    wait_until(slow, lambda: stored_files(slow).get(PATH) == "newer")
