"""Versions of the site, and a web server that can change between them, misbehave and stop."""

import lzma
import mimetypes
import os
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from helpers import WEB

Files = dict[str, bytes]
EMPTY_WASM = b"\0asm\1\0\0\0"


def read_folder(folder: Path) -> Files:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def assemble(game: Files, address: str | None = None) -> Files:
    """Builds the site around a game's files, as `web/build` does."""
    environment = {name: value for name, value in os.environ.items() if name != "DUCKMAN_WEB_URL"}
    if address is not None:
        environment["DUCKMAN_WEB_URL"] = address
    with tempfile.TemporaryDirectory() as temporary:
        game_folder, site_folder = Path(temporary, "game"), Path(temporary, "site")
        for name, contents in game.items():
            (game_folder / name).parent.mkdir(parents=True, exist_ok=True)
            (game_folder / name).write_bytes(contents)
        command = ["node", WEB / "assemble/main.js", game_folder, site_folder]
        subprocess.run(command, env=environment, check=True, stderr=subprocess.PIPE, text=True)
        return read_folder(site_folder)


def built_game() -> Files:
    """Returns the game's own files from `web/dist`, by name."""
    files = {path.split("/", 1)[1]: contents for path, contents in read_folder(WEB / "dist/files").items()}
    return {name: contents for name, contents in files.items() if name.startswith(("duckman.", "music/", "fonts/"))}


def stand_in_game(version: str) -> Files:
    """Returns a game that only shows its version as the title, and so starts in a fraction of the real one's time."""
    return {
        "duckman.js": f"export default () => {{ document.title = '{version}' }}".encode(),
        "duckman.wasm.xz": lzma.compress(EMPTY_WASM, check=lzma.CHECK_CRC32),
        "fonts/font.ttf": b"the same in every version",
        "music/title.ogg": f"{version} music".encode(),
    }


class Host:
    """Serves `files` from the folder `/game/`, with the cache header of GitHub Pages."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.cache_control = "max-age=600"
        self.requests: list[str] = []
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                path = urlsplit(self.path).path.removeprefix("/game/")
                if not path or path.endswith("/"):
                    path += "index.html"
                host.requests.append(path)
                contents = host.files.get(path)
                if contents is None:
                    self.send_error(404)
                    return
                self.send_response(200)
                self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
                self.send_header("Content-Length", str(len(contents)))
                self.send_header("Cache-Control", host.cache_control)
                self.end_headers()
                self.wfile.write(contents)

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/game/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def count_requests(self, name: str) -> int:
        return sum(path.endswith(name) for path in self.requests)

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()
