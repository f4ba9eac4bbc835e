"""Writes Ogg Vorbis files."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

# Encoding can raise a peak, so the input must stay 1.5 dB under full scale.
CEILING = 0.84


def write(path: Path, channels: ArrayLike, rate: int, quality: float) -> None:
    samples = np.atleast_2d(np.asarray(channels, dtype=np.float64))
    peak = np.abs(samples).max()
    if peak > CEILING:
        raise ValueError(f"{path.stem} peaks at {peak:.2f}, over {CEILING}: make it less spiky")
    pcm = np.round(samples.T * 32767).astype("<i2").tobytes()
    layout = ["--raw", f"--raw-chan={len(samples)}", f"--raw-rate={rate}"]
    # A fixed serial number makes a rebuild give the same bytes.
    options = ["--quiet", f"--quality={quality}", "--serial=1"]
    subprocess.run(["oggenc", *layout, *options, "--output", path, "-"], input=pcm, check=True)
