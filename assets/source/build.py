"""Rebuild the sprite sheets, the sound effects and the music from the sources in this folder."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import cave
import jingles
import loudness
import places
import pond
import ruin
import sounds
import synth
import vorbis
from scores import PIECES
from studio import mixer, signal

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
PACKAGES = {"rsvg-convert": "librsvg2-bin", "optipng": "optipng", "pngquant": "pngquant", "oggenc": "vorbis-tools"}
EFFECT_QUALITY = 5
# A piece gets the first of these at which it fits.
MUSIC_QUALITIES = (3, 2, 1.5, 1, 0.5, 0)
MUSIC_BYTES = 450_000


def require(*tools: str) -> None:
    for tool in tools:
        if shutil.which(tool) is None:
            sys.exit(f"{tool} not found (on Debian, install {PACKAGES[tool]})")


def render_sprites(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for svg in sorted(SOURCE.glob("*.svg")):
        png = folder / f"{svg.stem}.png"
        subprocess.run(["rsvg-convert", "--output", png, svg], check=True)
        if svg.stem.startswith("cover_"):
            subprocess.run(["pngquant", "--nofs", "--speed=1", "--strip", "--force", "--output", png, png], check=True)
        subprocess.run(["optipng", "-quiet", png], check=True)
    places.render(folder)


def render_effects(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for module in (sounds, jingles, cave, pond, ruin):
        for name, samples in module.effects().items():
            vorbis.write(folder / f"{name}.ogg", loudness.levelled(name, samples), synth.RATE, EFFECT_QUALITY)


def write_piece(path: Path, mix: signal.Signal) -> None:
    for quality in MUSIC_QUALITIES:
        vorbis.write(path, mix, signal.RATE, quality)
        if path.stat().st_size <= MUSIC_BYTES:
            return
    sys.exit(f"{path.name} does not fit in {MUSIC_BYTES} bytes")


def render_music(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, piece in PIECES.items():
        write_piece(folder / f"{name}.ogg", mixer.render(piece))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("sprites", "sounds"), help="`sounds` includes the music")
    only = parser.parse_args().only
    if only != "sounds":
        require("rsvg-convert", "optipng", "pngquant")
        render_sprites(ASSETS / "sprites")
    if only != "sprites":
        require("oggenc")
        render_effects(ASSETS / "sounds")
        render_music(ASSETS / "music")


if __name__ == "__main__":
    main()
