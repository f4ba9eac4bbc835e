"""Write archives and their checksums."""

import hashlib
import tarfile
import zipfile
from pathlib import Path


def anonymise(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def pack(folder: Path, archive: Path) -> None:
    """Write a .zip or a .tar.gz whose top level is the folder's contents."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for path in sorted(folder.rglob("*")):
                zipped.write(path, path.relative_to(folder))
    else:
        with tarfile.open(archive, "w:gz") as tar:
            for path in sorted(folder.iterdir()):
                tar.add(path, path.name, filter=anonymise)


def write_checksums(folder: Path) -> None:
    """List the folder's archives in the form that `sha256sum --check` reads."""
    archives = sorted(folder.glob("duckman-*"))
    lines = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in archives)
    (folder / "SHA256SUMS").write_text("".join(lines), encoding="utf-8", newline="\n")
