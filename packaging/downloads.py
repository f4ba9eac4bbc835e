"""What each download needs from the system that builds it, and what it contains."""

import json
import os
import platform
import plistlib
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import licences
import rust

PACKAGING = rust.ROOT / "packaging"
MACOS_TARGETS = ["aarch64-apple-darwin", "x86_64-apple-darwin"]
OLDEST_MACOS = "11.0"
WEB_TARGET = "wasm32-unknown-unknown"
WEB_PROGRAMS = ["wasm-bindgen", "wasm-opt", "xz", "npm"]


@dataclass
class Download:
    # `{processor}` stands for this system's processor.
    file_name: str
    # Builds the download's contents into an empty folder.
    fill: Callable[[Path], None]
    systems: list[str]
    programs: list[str]
    targets: list[str]

    def archive_name(self) -> str:
        return self.file_name.format(processor=rust.host().split("-")[0])

    def missing(self) -> list[str]:
        """What this system lacks to build it."""
        if platform.system().replace("Darwin", "macOS") not in self.systems:
            return [f"a {' or '.join(self.systems)} system"]
        programs = [program for program in self.programs if not shutil.which(program)]
        return programs + [f"the Rust target {target}" for target in self.targets if not rust.has_target(target)]


def check_plays(program: Path) -> None:
    """Stop before packing a program that cannot start or cannot print."""
    state = rust.output(program, "sim", "classic", "--autopilot")
    if not state or json.loads(state)["status"] != "won":
        raise SystemExit(f"{program.name} did not win Classic. It printed: {state!r}")


def fill_linux(folder: Path) -> None:
    game = folder / "duckman"
    shutil.copytree(PACKAGING / "linux", game)
    shutil.copy(rust.compile_game() / "duckman", game)
    licences.write(game, [rust.host()])
    check_plays(game / "duckman")


def fill_windows(folder: Path) -> None:
    # Windows does not come with the Visual C++ runtime, so both programs carry their own.
    static_runtime = "-Ctarget-feature=+crt-static"
    flags = f"{os.environ.get('RUSTFLAGS', '')} {static_runtime}"
    # Naming the target keeps the flag away from build scripts and macros.
    shutil.copy(rust.compile_game(rust.host(), {"RUSTFLAGS": flags}) / "duckman.exe", folder)
    options = ["--edition=2024", "-O", "-Cstrip=symbols", static_runtime]
    rust.run("rustc", *options, PACKAGING / "windows/console.rs", "-o", folder / "duckman.com")
    # Microsoft's linker writes this file even for a stripped program.
    (folder / "duckman.pdb").unlink(missing_ok=True)
    licences.write(folder, [rust.host()])
    check_plays(folder / "duckman.com")


def macos_properties() -> dict[str, str | bool]:
    # macOS allows only numbers and full stops in a version.
    version = rust.crate("duckman")["version"].split("-")[0]
    return {
        "CFBundleExecutable": "duckman",
        "CFBundleIconFile": "duckman.icns",
        "CFBundleIdentifier": "duckman",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": "Duck-Man",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.arcade-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
    }


def fill_macos(folder: Path) -> None:
    app = folder / "Duck-Man.app"
    program, resources = app / "Contents/MacOS/duckman", app / "Contents/Resources"
    program.parent.mkdir(parents=True)
    resources.mkdir()
    builds = [rust.compile_game(target, {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}) for target in MACOS_TARGETS]
    rust.run("lipo", "-create", "-output", program, *(build / "duckman" for build in builds))
    shutil.copy(PACKAGING / "macos/duckman.icns", resources)
    (app / "Contents/Info.plist").write_bytes(plistlib.dumps(macos_properties()))
    licences.write(resources, MACOS_TARGETS)
    # Without even this anonymous signature, macOS calls a downloaded app damaged and offers no way to open it.
    rust.run("codesign", "--force", "--sign", "-", app)
    check_plays(program)


def fill_web(folder: Path) -> None:
    rust.run(rust.ROOT / "web/build")
    # itch.io wants index.html at the top of the zip.
    shutil.copytree(rust.ROOT / "web/dist", folder, dirs_exist_ok=True)
    licences.write(folder, [WEB_TARGET], licences.web_extras())


DOWNLOADS = {
    "linux": Download("duckman-linux-{processor}.tar.gz", fill_linux, ["Linux"], [], []),
    "windows": Download("duckman-windows-{processor}.zip", fill_windows, ["Windows"], [], []),
    "macos": Download("duckman-macos.zip", fill_macos, ["macOS"], ["lipo", "codesign"], MACOS_TARGETS),
    "web": Download("duckman-web.zip", fill_web, ["Linux", "macOS"], WEB_PROGRAMS, [WEB_TARGET]),
}
