"""Online play between the page and desktop processes, through a relay that each test starts on loopback."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from helpers import CLIPBOARD, DESKTOP, PHONE, WEB, expect_title, press, stored_files, touch, wait_for_stored
from playwright.sync_api import expect, sync_playwright

DUCKMAN = os.environ.get("DUCKMAN", "duckman")


@pytest.fixture
def run(tmp_path):
    """Gives a function that starts a program in the background. Each is killed when the test ends."""
    processes = []

    def start(*arguments, **environment):
        environment = {**os.environ, "DUCKMAN_HOME": str(tmp_path / "home"), **environment}
        environment.pop("WAYLAND_DISPLAY", None)
        processes.append(subprocess.Popen(arguments, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True))
        return processes[-1]

    yield start
    for process in reversed(processes):
        process.kill()
        process.wait()


@pytest.fixture
def site(run):
    """Serves the page and the relay together, as `duckman serve` does for a room of phones."""
    return run(DUCKMAN, "serve", "--listen", "127.0.0.1:0", "--web", WEB / "dist").stdout.readline().strip() + "/"


class Window:
    """The desktop game on an X server of its own."""

    def __init__(self, run, home):
        self.run, self.home = run, home
        self.display = ":" + run("Xvfb", "-displayfd", "1", "-screen", "0", "400x400x24").stdout.readline().strip()

    def launch(self, *arguments):
        self.process = self.run(DUCKMAN, *arguments, DISPLAY=self.display, DUCKMAN_HOME=str(self.home))
        # A small window leaves the other players more of the processor.
        self.xdotool("search --sync --onlyvisible --name ^Duck-Man windowfocus %@ windowsize %@ 320 400")
        return self

    def xdotool(self, arguments):
        environment = {**os.environ, "DISPLAY": self.display}
        command = ["xdotool", *arguments.split()]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90, check=False).stdout

    def expect(self, pattern, seconds=90):
        """Waits for a title, and then for as long as the game ignores presses on a new screen."""
        for _ in range(2 * seconds):
            title = self.xdotool("search --onlyvisible --name ^Duck-Man getwindowname").strip()
            if re.search(pattern, title):
                time.sleep(2)
                return title
            time.sleep(0.5)
        raise AssertionError(f"The title stayed {title!r}.")

    def press(self, keys):
        self.xdotool(f"key --delay 400 {keys}")

    def replays(self):
        return sorted(path.read_text() for path in (self.home / "replays").glob("*.replay"))


def replays_of(page):
    return sorted(text for path, text in stored_files(page).items() if path.endswith(".replay"))


def code_of(link):
    return link[link.index("#") :].strip()


# The story and Snake have state that the other games lack, and a browser's numbers have 32 bits where a desktop's have 64.
@pytest.mark.parametrize("level", ["pecking-order", "story-2-4", "snake-stones"])
def test_a_browser_plays_against_a_desktop_and_both_keep_the_same_replay(visit, site, run, tmp_path, level):
    flags = ["--players", "3", "--bots", "1", "--ticks", "300", "--headless", "--record", "host.replay"]
    host = run(DUCKMAN, "host", level, "--relay", site, *flags)
    page = visit(code_of(host.stdout.readline()))
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    expect_title(page, "You are invited!$")
    assert not sockets
    press(page, "Enter")
    expect_title(page, r"Score \d+")
    assert json.loads(host.stdout.readline())["tick"] > 0
    assert host.wait() == 0
    wait_for_stored(page, 'format: "replay"')
    assert replays_of(page) == [(tmp_path / "host.replay").read_text()]
    assert {url.split("/")[2] for url in sockets} == {site.split("/")[2]}


def test_a_browser_hosts_through_the_server_that_served_it(visit, site, run):
    page = visit(**DESKTOP, permissions=CLIPBOARD)
    expect_title(page, "Menu$")
    press(page, "ArrowDown ArrowDown Enter")
    expect_title(page, "Party$")
    # The test must not go on to the public relay if the page has ignored the server's header.
    assert page.evaluate("duckman.page.relay()") + "/" == site
    press(page, "ArrowDown ArrowDown Enter")
    expect_title(page, "Host online$")
    press(page, "Enter")
    expect_title(page, "Invite friends$")
    press(page, "Enter")
    page.wait_for_timeout(1000)
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site}#duck2-room-")

    guest = run(DUCKMAN, "join", link, "--headless")
    press(page, "Escape")
    expect_title(page, "Online room$")
    page.wait_for_timeout(2000)
    press(page, "Enter")
    expect_title(page, r"Score [1-9]\d*$")
    page.close()
    assert json.loads(guest.stdout.readline())["tick"] > 0
    assert guest.wait() == 1


def test_a_phone_joins_by_touch_from_a_page_that_is_not_secure(site, run, tmp_path):
    """A page on a home network has no HTTPS, so the browser withholds several features from it."""
    flags = ["--ticks", "400", "--headless", "--record", "host.replay"]
    host = run(DUCKMAN, "host", "arcade", "--difficulty", "1", "--relay", site, *flags)
    with sync_playwright() as playwright:
        # The browser itself maps this name to loopback, and asks no name server.
        flags = [
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--host-resolver-rules=MAP lan.test 127.0.0.1",
        ]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_context(**PHONE).new_page()
        page.goto(site.replace("127.0.0.1", "lan.test") + code_of(host.stdout.readline()))
        expect_title(page, "You are invited!$")
        assert not page.evaluate("isSecureContext")
        touch(page, (70, 437))
        expect(page).to_have_title(re.compile(r"Score [1-9]\d*$"))
        touch(page, (200, 500), (200, 470), (200, 430))
        assert host.wait() == 0
        browser.close()
    assert "U" in re.search('keys: "(.*?)"', (tmp_path / "host.replay").read_text())[1][1::2]


def test_two_windows_and_a_browser_finish_a_cup_although_one_is_killed(visit, site, run, tmp_path: Path):
    host, guest = Window(run, tmp_path / "host"), Window(run, tmp_path / "guest")
    host.launch("host", "pecking-order", "--players", "3", "--relay", site)
    link = host.process.stdout.readline().strip()
    host.expect("Invite friends$")
    host.press("Escape")
    guest.launch("join", link).expect("Online room$")
    page = visit(code_of(link), viewport={"width": 320, "height": 400})
    expect_title(page, "You are invited!$")
    press(page, "Enter")
    expect_title(page, "Online room$")

    host.press("Right Return")
    host.expect("Cup$")
    host.press("Return")
    standings = r"(After round \d of 3|It's a tie!|wins the cup!)$"
    for round_number in range(1, 7):
        host.expect(r"Score \d+$")
        # A bot plays for the host while its menu is open, so the round ends quickly and has a winner.
        host.press("Escape")
        if round_number == 1:
            guest.process.kill()
            guest.process.wait()
            guest.launch("join", link).expect(r"Score \d+")
        title = host.expect(standings, seconds=600)
        assert guest.expect(standings) == title
        expect(page).to_have_title(title)
        if title.endswith("wins the cup!"):
            break
        host.press("Return")

    assert len(host.replays()) == round_number
    assert host.replays() == guest.replays() == replays_of(page)
