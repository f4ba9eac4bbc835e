"""Render the app's icon in the form that each system wants, and the picture that a pasted link shows."""

import io
import subprocess
from pathlib import Path

from PIL import Image

ICON = Path(__file__).resolve().parent / "icon.svg"
PREVIEW = ICON.with_name("preview.svg")
EDGE_COLOUR = "#3c1eb4"
# Android may cut away everything outside a circle that is 80% as wide as the picture.
MASKABLE_SCALE = 0.78
# Icons in the Dock fill 824 of 1024 pixels.
MACOS_SCALE = 824 / 1024
MACOS_SIZES = (1024, 512, 256, 128, 64, 32)
WINDOWS_SIZES = (256, 64, 48, 32, 24, 16)


def draw(svg: Path, width: int) -> Image.Image:
    png = subprocess.run(["rsvg-convert", f"--width={width}", svg], check=True, stdout=subprocess.PIPE).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


def icon(size: int, scale: float = 1, background: str = "#0000") -> Image.Image:
    """The icon, centred in a square of `size` pixels and `scale` times as wide."""
    margin = round(size * (1 - scale) / 2)
    square = Image.new("RGBA", (size, size), background)
    square.alpha_composite(draw(ICON, size - 2 * margin), (margin, margin))
    return square


def render(root: Path) -> None:
    pictures = {
        "web/icons/icon-192.png": icon(192),
        "web/icons/icon-512.png": icon(512),
        "web/icons/icon-maskable-512.png": icon(512, MASKABLE_SCALE, EDGE_COLOUR),
        # iOS rounds the corners itself, and shows transparent pixels as black.
        "web/icons/apple-touch-icon.png": icon(180, 0.94, EDGE_COLOUR),
        "web/preview.png": draw(PREVIEW, 1200),
        "packaging/linux/duckman.png": icon(256),
    }
    for name, picture in pictures.items():
        png = root / name
        picture.save(png)
        subprocess.run(["zopflipng", "-y", "--iterations=2", "--filters=0p", png, png], check=True)

    largest, *smaller = (icon(size) for size in WINDOWS_SIZES)
    sizes = [(size, size) for size in WINDOWS_SIZES]
    largest.save(root / "packaging/windows/duckman.ico", append_images=smaller, sizes=sizes)

    largest, *smaller = (icon(size, MACOS_SCALE) for size in MACOS_SIZES)
    largest.save(root / "packaging/macos/duckman.icns", append_images=smaller)
