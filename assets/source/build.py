"""Rebuild every sprite sheet and sound from the sources in this folder."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import cave
import music
import pond
import ruin
import sounds
import synth

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
TOOLS = {"rsvg-convert": "librsvg2-bin", "optipng": "optipng", "oggenc": "vorbis-tools"}


def render_sprites(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for svg in sorted(SOURCE.glob("*.svg")):
        png = folder / f"{svg.stem}.png"
        subprocess.run(["rsvg-convert", "--output", png, svg], check=True)
        subprocess.run(["optipng", "-quiet", png], check=True)


def render_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    effects = sounds.effects() | cave.effects() | pond.effects() | ruin.effects()
    with tempfile.TemporaryDirectory() as scratch:
        wav = Path(scratch, "sound.wav")
        for name, samples in (effects | music.tracks()).items():
            synth.write_wav(wav, samples)
            # A fixed serial number makes a rebuild give the same bytes.
            options = ["--quiet", "--quality=5", "--serial=1"]
            subprocess.run(["oggenc", *options, "--output", folder / f"{name}.ogg", wav], check=True)


def main() -> None:
    for tool, package in TOOLS.items():
        if shutil.which(tool) is None:
            sys.exit(f"{tool} not found (on Debian, install {package})")
    render_sprites(ASSETS / "sprites")
    render_sounds(ASSETS / "sounds")


if __name__ == "__main__":
    main()
