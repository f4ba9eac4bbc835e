"""Tests of the service worker: installing, playing with no network, and updating."""

import functools
import os
import subprocess

import pytest
from helpers import CAVE_01, ROOT, WEB, Visit, expect_title, press, start, wait_until
from hosting import Files, Host, assemble, built_game, read_folder, stand_in_game
from playwright.sync_api import Error, Page, expect

# Records the screen on which the page first asks for the worker, and the states that each new worker goes through.
WATCH_WORKER = """
    window.installs = [];
    // A blank page has no service workers.
    const container = navigator.serviceWorker ?? {};
    const register = container.register;
    container.register = async function (...parameters) {
        window.titleAtRegistration ??= document.title;
        const registration = await register.apply(this, parameters);
        const watch = (worker) => worker && (worker.onstatechange = () => installs.push(worker.state));
        watch(registration.installing);
        registration.onupdatefound = () => watch(registration.installing);
        return registration;
    };
"""
WATCH_MESSAGES = """
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message) { post.call(this, message); window.hasPosted = true };
"""
HAS_NO_UPDATE_IN_PROGRESS = "navigator.serviceWorker.ready.then(({installing, waiting}) => !installing && !waiting)"
STORED_URLS = """async () => {
    const stored = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stored.flat().map((request) => request.url);
}"""


@pytest.fixture
def site(host: Host) -> str:
    return host.url


@functools.cache
def version(name: str) -> Files:
    return assemble(stand_in_game(name))


def wait_for_install(page: Page, outcome: str = "activated") -> None:
    wait_until(page, lambda: outcome in page.evaluate("installs"))
    page.evaluate("installs.length = 0")


def install(visit: Visit, host: Host, files: Files) -> Page:
    host.files = files
    page = visit(before=WATCH_WORKER)
    wait_for_install(page)
    return page


def check_for_update(page: Page) -> None:
    """Acts as a player who comes back to the tab."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def go_offline(page: Page, host: Host) -> None:
    """Stops the server, and empties the HTTP cache so that only the worker can answer."""
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def expect_version(page: Page, name: str) -> None:
    """Checks that a stand-in game's code and music both come from this version."""
    expect(page).to_have_title(name)
    assert page.evaluate("fetch('music/title.ogg').then((response) => response.text())") == f"{name} music"


def count_cached(page: Page, name: str) -> int:
    return sum(name in url for url in page.evaluate(STORED_URLS))


def test_after_one_visit_the_game_plays_with_no_server_and_has_its_music_font_and_links(visit: Visit, host: Host):
    # With this header, only the page's own copy can spare the worker a second download.
    host.cache_control = "no-store"
    page = install(visit, host, read_folder(WEB / "dist"))
    assert page.evaluate("titleAtRegistration").endswith("Menu")
    assert host.count_requests("duckman.wasm.xz") == 1
    obstacles = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    page.goto("about:blank")
    go_offline(page, host)

    with page.expect_response("**/music/wanderer.ogg") as music:
        page.goto(f"{host.url}?level=cave-01")
    assert music.value.body() == (ROOT / "assets/music/wanderer.ogg").read_bytes()
    expect_title(page, "Score 0$")
    press(page, " ".join(CAVE_01))
    expect_title(page, "Your name$")
    with page.expect_response("**/fonts/*.ttf") as font:
        page.keyboard.insert_text("鴨")
    assert font.value.ok

    page.goto("about:blank")
    code = subprocess.check_output([os.environ["DUCKMAN"], "share", "cave-01"], text=True).strip().split("#")[-1]
    page.goto(f"{host.url}#{code}")
    expect_title(page, "A shared level$")


def test_an_update_leaves_a_game_running_and_a_reload_continues_it_in_the_new_version(visit: Visit, host: Host):
    game = built_game()
    old_tune = game["music/snake.ogg"]
    old_script = game["duckman.js"] + b";window.isOld = true;"
    page = install(visit, host, assemble(game | {"duckman.js": old_script, "music/duckman.ogg": old_tune}))
    expect_title(page, "Menu$")
    host.files = read_folder(WEB / "dist")
    check_for_update(page)
    wait_for_install(page)

    with page.expect_response("**/music/duckman.ogg") as music:
        press(page, "ArrowRight ArrowRight Enter Enter")
    assert music.value.body() == old_tune
    expect_title(page, "Classic - Score 50$")
    assert page.evaluate("window.isOld")

    go_offline(page, host)
    page.reload()
    with page.expect_response("**/music/duckman.ogg") as music:
        start(page, "Menu$")
        expect_title(page, "Score 50 - Paused$")
        press(page, "Enter")
    assert music.value.body() == game["music/duckman.ogg"]
    assert not page.evaluate("window.isOld")


def test_a_player_who_only_reloads_gets_the_update_and_downloads_only_what_changed(visit: Visit, host: Host):
    host.cache_control = "no-store"
    page = install(visit, host, version("one"))
    host.files = version("two")
    page.reload()
    expect_version(page, "one")
    wait_until(page, lambda: count_cached(page, "index.html") == 2)
    wait_until(page, lambda: page.evaluate(HAS_NO_UPDATE_IN_PROGRESS))
    page.reload()
    expect_version(page, "two")
    assert host.count_requests("font.ttf") == 1
    wait_until(page, lambda: count_cached(page, "title.ogg") == 1)


def test_two_tabs_keep_their_own_versions_until_the_older_one_closes(visit: Visit, host: Host):
    old = install(visit, host, version("one"))
    host.files = version("two")
    check_for_update(old)
    wait_for_install(old)
    new = visit(beside=old, before=WATCH_MESSAGES)
    expect_version(new, "two")
    # The worker gives no sign that it has decided to delete nothing.
    new.wait_for_function("window.hasPosted")
    new.wait_for_timeout(1000)
    old.context.new_cdp_session(old).send("Network.clearBrowserCache")
    expect_version(old, "one")
    old.close()
    new.reload()
    expect_version(new, "two")
    wait_until(new, lambda: count_cached(new, "title.ogg") == 1)


@pytest.mark.parametrize("fault", ["missing music", "cut music", "stale page"])
def test_a_faulty_deployment_is_not_used_until_it_is_whole(visit: Visit, host: Host, fault: str):
    page = install(visit, host, version("one"))
    host.cache_control = "no-store"
    files = dict(version("two"))
    music = next(path for path in files if path.endswith("title.ogg"))
    match fault:
        case "missing music":
            del files[music]
        case "cut music":
            files[music] = b"two"
        case "stale page":
            files["index.html"] = version("one")["index.html"]
    host.files = files
    check_for_update(page)
    wait_for_install(page, "redundant")
    other = visit(beside=page)
    expect_version(other, "one")
    other.close()

    # The page tries again by itself.
    host.files = version("two")
    wait_for_install(page)
    page.reload()
    expect_version(page, "two")


def test_a_deployment_during_the_first_visit_does_not_mix_versions(visit: Visit, host: Host):
    host.files = version("one") | {"service-worker.js": b"throw 'not deployed yet'"}
    page = visit(before=WATCH_WORKER)
    expect(page).to_have_title("one")
    host.files = version("two")
    check_for_update(page)
    wait_for_install(page)
    # The first version's music is gone, and the second's must not take its place.
    assert page.evaluate("fetch('music/title.ogg').then((response) => response.status)") == 404
    go_offline(page, host)
    page.reload()
    expect_version(page, "two")


def test_other_sites_on_the_origin_are_left_alone(visit: Visit, host: Host):
    inner = {f"beta/{path}": contents for path, contents in version("beta").items()}
    page = install(visit, host, version("one") | inner)
    page.evaluate("caches.open('another app').then((cache) => cache.put('/its-file', new Response()))")
    beta = visit("beta/", beside=page, before=WATCH_WORKER)
    expect_version(beta, "beta")
    wait_for_install(beta)

    host.files = version("two")
    check_for_update(page)
    wait_for_install(page)
    page.reload()
    wait_until(page, lambda: count_cached(page, "/game/index.html") == 1)
    go_offline(page, host)
    beta.reload()
    expect_version(beta, "beta")
    assert count_cached(page, "/its-file") == 1


def test_files_that_another_site_deleted_are_stored_again(visit: Visit, host: Host):
    page = install(visit, host, version("one"))
    stored = sorted(page.evaluate(STORED_URLS))
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    page.reload()
    wait_until(page, lambda: sorted(page.evaluate(STORED_URLS)) == stored)
    go_offline(page, host)
    page.goto(f"{host.url}index.html?level=snake")
    expect_version(page, "one")


@pytest.mark.parametrize(
    "refusal",
    [
        "delete Navigator.prototype.serviceWorker",
        "navigator.serviceWorker.register = () => Promise.reject(new DOMException('', 'SecurityError'))",
    ],
    ids=["absent", "refused"],
)
def test_the_game_starts_without_a_worker(visit: Visit, host: Host, refusal: str):
    host.files = version("one")
    page = visit(before=refusal)
    expect_version(page, "one")
    go_offline(page, host)
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        page.reload()


@pytest.mark.parametrize("frame_host", ["127.0.0.1", "localhost"], ids=["same site", "another site"])
def test_the_game_starts_in_a_frame_and_stores_no_copy(visit: Visit, host: Host, frame_host: str):
    frame_url = host.url.replace("127.0.0.1", frame_host)
    host.files = version("one") | {"portal.html": f'<iframe src="{frame_url}index.html?v=1"></iframe>'.encode()}
    page = visit("portal.html")
    frame = page.frames[1]
    wait_until(page, lambda: frame.title() == "one")
    assert frame.evaluate("fetch('music/title.ogg').then((response) => response.text())") == "one music"
    assert page.evaluate("caches.keys()") == []
