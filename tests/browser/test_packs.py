"""Tests of a pack that travels as a link."""

import os
import subprocess

from helpers import CLIPBOARD, DESKTOP, copied, expect_title, press, stored_files


def win_cave(page, name):
    expect_title(page, f"{name} - Score 0$")
    press(page, "ArrowRight")
    expect_title(page, "(Your name|You win!)$")
    if page.title().endswith("Your name"):
        press(page, "Enter")
        expect_title(page, "You win!$")


def test_a_second_visitor_finishes_a_pack_from_its_link_and_keeps_the_progress(visit, site, tmp_path):
    folder = tmp_path / "Tour"
    folder.mkdir()
    for name in ["One", "Two"]:
        level = f'(game: "wanderer", version: 1, name: "{name}", map: ["####", "#@X#", "####"])'
        (folder / f"{name}.ron").write_text(level)
    code = subprocess.check_output([os.environ["DUCKMAN"], "share", folder], text=True).strip()

    # The buttons under the levels are Play, Keep, Share and Back.
    maker = visit(f"#{code}", permissions=CLIPBOARD, **DESKTOP)
    expect_title(maker, "Tour$")
    press(maker, "ArrowDown ArrowRight ArrowRight Enter")
    link = copied(maker)
    assert link.startswith(f"{site}#duck2-")
    maker.close()

    friend = visit(link.removeprefix(site))
    expect_title(friend, "Tour$")
    press(friend, "ArrowDown Enter")
    win_cave(friend, "One")
    press(friend, "Enter")
    win_cave(friend, "Two")
    press(friend, "Enter")
    expect_title(friend, "The end$")

    stored_files(friend)
    friend.reload()
    expect_title(friend, "Tour$")
    # The button that was Play leads to the ending only when every level is cleared.
    press(friend, "ArrowDown Enter")
    expect_title(friend, "The end$")
