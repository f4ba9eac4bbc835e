"""Rebuild every sprite sheet and sound from the sources in this folder."""

import shutil
import subprocess
import sys
from pathlib import Path

import cave
import music
import pond
import ruin
import sounds
import synth

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent


def render_sprites(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for svg in sorted(SOURCE.glob("*.svg")):
        png = folder / f"{svg.stem}.png"
        subprocess.run(["rsvg-convert", "--output", png, svg], check=True)


def render_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    effects = sounds.effects() | cave.effects() | pond.effects() | ruin.effects()
    for name, samples in (effects | music.tracks()).items():
        synth.write_wav(folder / f"{name}.wav", samples)


def main() -> None:
    if shutil.which("rsvg-convert") is None:
        sys.exit("rsvg-convert not found: install librsvg (Debian: librsvg2-bin)")
    render_sprites(ASSETS / "sprites")
    render_sounds(ASSETS / "sounds")


if __name__ == "__main__":
    main()
