"""Tests that a death in Eschaton is final, whatever other tabs and storage do."""

import os
import subprocess

import pytest
from helpers import ROOT, count_stored, expect_title, press, start, wait_for_stored

SAVE = 'format: "game"'
# Once `window.isFull` is set, both stores refuse any text that is as long as a run's save.
NEARLY_FULL = """
    for (const [prototype, name] of [[Storage.prototype, "setItem"], [IDBObjectStore.prototype, "put"]]) {
        const write = prototype[name];
        prototype[name] = function (...parameters) {
            const isRefused = parameters.some((text) => text.length > 5000 || text.endsWith("scores.ron"));
            if (window.isFull && isRefused) throw new DOMException("", "QuotaExceededError");
            return write.apply(this, parameters);
        };
    }
"""


@pytest.fixture
def saved_run(visit, tmp_path):
    """Gives a page with a saved and paused run, whose duck starves within a few dozen turns."""
    level = tmp_path / "hungry.ron"
    content = (ROOT / "levels/eschaton/eschaton.ron").read_text()
    level.write_text(content.replace("stomach: 1200", "stomach: 2").replace("hungry: 250", "hungry: 1"))
    code = subprocess.check_output([os.environ["DUCKMAN"], "share", level], text=True).strip()
    page = start(visit(f"?seed=7#{code}", before=NEARLY_FULL), "A shared level$")
    expect_title(page, "Score 0$")
    press(page, "Period Escape")
    expect_title(page, "Paused$")
    wait_for_stored(page, SAVE)
    return page


def starve(page):
    press(page, "Escape")
    expect_title(page, "Score 0$")
    for _ in range(20):
        if page.title().endswith("Score 0"):
            press(page, "Period " * 10)
            page.wait_for_timeout(1000)
    expect_title(page, "Game over$")


def test_a_second_tab_cannot_undo_a_death(visit, saved_run):
    other = visit(beside=saved_run)
    expect_title(other, "Menu$")
    press(other, "Enter")
    expect_title(other, "Paused$")
    starve(saved_run)
    press(other, "Escape Period Escape")
    expect_title(other, "Menu$")
    other.reload()
    expect_title(other, "Menu$")
    assert count_stored(other, SAVE) == 0


def test_a_run_that_ends_on_full_storage_cannot_be_continued(visit, saved_run):
    saved_run.evaluate("window.isFull = true")
    starve(saved_run)
    again = visit(beside=saved_run)
    expect_title(again, "Menu$")
    assert count_stored(again, SAVE) == 0
