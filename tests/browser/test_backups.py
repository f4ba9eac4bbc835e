"""Tests of moving a backup between the desktop and the browser."""

import os
import shutil
import subprocess

from helpers import ROOT, expect_title, press, stored_files, wait_for_stored


def run_desktop(home, *arguments):
    environment = os.environ | {"DUCKMAN_HOME": str(home)}
    return subprocess.check_output([os.environ["DUCKMAN"], *arguments], env=environment, text=True)


def open_settings(page):
    """Chooses the main menu's last button. Right stops there, however many buttons there are."""
    # W means up both by default and in the sample's settings, which rebind the arrow.
    expect_title(page, "Menu$")
    press(page, "w " + "ArrowRight " * 7 + "Enter")
    expect_title(page, "Settings$")


def test_a_backup_moves_from_the_desktop_to_the_browser_and_back(visit, tmp_path):
    old_home = shutil.copytree(ROOT / "tests/samples/v1/home", tmp_path / "old")
    level = "levels/pack/鴨.lay"
    maze = "%%%%\n%P.%\n%%%%\n"
    (old_home / level).parent.mkdir(parents=True)
    (old_home / level).write_text(maze)
    backup = tmp_path / "desktop.duckbackup"
    run_desktop(old_home, "backup", backup)

    page = visit()
    open_settings(page)
    with page.expect_file_chooser() as chooser:
        press(page, "w " + "ArrowRight " * 2 + "ArrowLeft Enter")
    chooser.value.set_files(backup)
    expect_title(page, "Restore this backup\\?$")
    press(page, "ArrowDown Enter")
    expect_title(page, "Backup restored$")
    wait_for_stored(page, "ända")
    assert stored_files(page)[f"duckman/{level}"] == maze

    # The second backup must come from the browser's storage, not from the game's memory.
    page.reload()
    open_settings(page)
    with page.expect_download() as download:
        press(page, "w " + "ArrowLeft " * 2 + "Enter")
    assert download.value.suggested_filename.endswith(".duckbackup")

    new_home = tmp_path / "new"
    assert run_desktop(new_home, "restore", download.value.path()) == (
        "Added settings, 1 high score, progress in 1 level, 2 saved games, 1 replay and 1 level file.\n"
    )
    assert (new_home / level).read_text() == maze
    assert run_desktop(old_home, "restore", download.value.path()) == "There was nothing new to add.\n"
