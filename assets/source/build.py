"""Rebuild the sprite sheets, the icons, the sound effects and the music from the sources in this folder."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import cave
import devices
import icons
import jingles
import loudness
import overflow
import party
import places
import pond
import ruin
import sounds
import story
import synth
import vorbis
from scores import PIECES
from studio import mixer, signal

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
PACKAGES = {"rsvg-convert": "librsvg2-bin", "zopflipng": "zopfli", "pngquant": "pngquant", "oggenc": "vorbis-tools"}
COVER_COLOURS = 256
# These sheets are reduced to a palette, because in full colour they make the download too large.
SHEET_COLOURS = {"bosses": 256, "hats": 128, "parts": 256, "marks": 64, "party": 160, "world_map": 160, "tools": 64}
SHEET_COLOURS |= {"eschaton": 208, "party_bare": 96}
EFFECT_QUALITY = 5
# Each piece is encoded at the highest of these qualities at which it fits its size limit.
MUSIC_QUALITIES = (3, 2, 1.5, 1, 0.5, 0)
MUSIC_BYTES = 450_000
# These pieces have their own size limits. A limit covers all the layers of a piece together.
MUSIC_BYTES_OVERRIDES = {"overflow": 1_200_000, "overflow_finale": 300_000, "pecking_order": 380_000}
MUSIC_BYTES_OVERRIDES |= dict.fromkeys(("fair", "river", "glacier", "farm", "press", "boss"), 230_000)


def require(*tools: str) -> None:
    """Exit with an installation hint if any of these programs is missing."""
    for tool in tools:
        if shutil.which(tool) is None:
            sys.exit(f"{tool} not found (on Debian, install {PACKAGES[tool]})")


def render_sprites(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for svg in sorted(set(SOURCE.glob("*.svg")) - {icons.ICON, icons.PREVIEW}):
        png = folder / f"{svg.stem}.png"
        subprocess.run(["rsvg-convert", "--output", png, svg], check=True)
        colours = COVER_COLOURS if svg.stem.startswith("cover_") else SHEET_COLOURS.get(svg.stem)
        if colours:
            options = ["--nofs", "--speed=1", "--strip", "--force"]
            subprocess.run(["pngquant", *options, "--output", png, str(colours), png], check=True)
        subprocess.run(["zopflipng", "-y", "--iterations=2", "--filters=0p", png, png], check=True)
    places.render(folder)


def render_effects(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for module in (sounds, jingles, cave, pond, ruin, overflow, party, devices, story):
        for name, samples in module.effects().items():
            vorbis.write(folder / f"{name}.ogg", loudness.set_loudness(name, samples), synth.RATE, EFFECT_QUALITY)


def write_piece(folder: Path, name: str, layers: dict[int, signal.Signal]) -> None:
    """Encode a piece's layers at the best quality that fits the piece's size limit."""
    pattern = "{}_{}.ogg" if len(layers) > 1 else "{}.ogg"
    files = {folder / pattern.format(name, number): mix for number, mix in layers.items()}
    limit = MUSIC_BYTES_OVERRIDES.get(name, MUSIC_BYTES)
    for quality in MUSIC_QUALITIES:
        for path, mix in files.items():
            vorbis.write(path, mix, signal.RATE, quality)
        if sum(path.stat().st_size for path in files) <= limit:
            return
    sys.exit(f"{name} does not fit in {limit} bytes")


def render_music(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, piece in PIECES.items():
        write_piece(folder, name, mixer.render(piece))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("sprites", "icons", "sounds"), help="`sounds` includes the music")
    only = parser.parse_args().only
    if only in (None, "sprites"):
        require("rsvg-convert", "zopflipng", "pngquant")
        render_sprites(ASSETS / "sprites")
    if only in (None, "icons"):
        require("rsvg-convert", "zopflipng")
        icons.render(ASSETS.parent)
    if only in (None, "sounds"):
        require("oggenc")
        render_effects(ASSETS / "sounds")
        render_music(ASSETS / "music")


if __name__ == "__main__":
    main()
