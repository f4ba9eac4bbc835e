"""Collect the licences of the libraries and fonts that a build contains."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import rust

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# A phrase from each licence that libraries name without including its text.
PHRASES = {
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "BSL-1.0": "Boost Software License - Version 1.0",
    "MIT": "Permission is hereby granted, free of charge",
}
PUBLIC_DOMAIN = {"CC0-1.0", "Unlicense"}
HEADING = """\
Duck-Man contains the libraries and fonts below. Each is listed with its licence and its source.
Their licence texts follow the list. Rust's standard library is under MIT OR Apache-2.0."""
RULE = "=" * 80


@dataclass
class Library:
    name: str
    licence: str
    credits: list[str]
    texts: list[str]


def read_licence_files(folder: Path) -> list[str]:
    """Sub-folders count too, because fonts and copied code have licences of their own."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix not in (".rs", ".js"))
    licences = (path for path in files if any(LICENCE_FILE.match(part) for part in path.relative_to(folder).parts))
    return [path.read_text(encoding="utf-8", errors="replace").strip("\n") for path in licences]


def from_crate(crate: rust.Manifest) -> Library:
    return Library(
        f"{crate['name']} {crate['version']}",
        crate["license"] or "see its licence text",
        [*crate["authors"], crate["repository"] or ""],
        read_licence_files(Path(crate["manifest_path"]).parent),
    )


def from_npm(folder: Path) -> Library:
    package: rust.Manifest = json.loads((folder / "package.json").read_text(encoding="utf-8"))
    repository = package.get("repository", "")
    library = Library(
        f"{package['name']} {package['version']}",
        package["license"],
        [repository if isinstance(repository, str) else repository["url"]],
        read_licence_files(folder),
    )
    if not library.texts:
        # Such a package gives its copyright notices in a comment that minifiers keep.
        script = (folder / package["main"]).read_text(encoding="utf-8")
        for notice in re.findall(r"/\*!(.*?)\*/", script, re.DOTALL):
            library.credits += notice.splitlines()
    return library


def web_extras() -> list[Library]:
    """What the site serves besides the game: the page's libraries, and a font that is fetched when needed."""
    _, *folders = rust.output("npm", "ls", "--prefix=web", "--omit=dev", "--all", "--parseable").splitlines()
    # esbuild only builds the site.
    served = (Path(folder) for folder in folders if not {"esbuild", "@esbuild"} & set(Path(folder).parts[-2:]))
    return [*map(from_npm, served), from_crate(rust.crate("mupdf-fonts-droid"))]


def describe(library: Library, texts: list[str]) -> str:
    """A library's entry in the list. One with no licence file needs a licence that is among `texts`."""
    lines = [credit.strip(" *") for credit in library.credits if credit.strip(" *")]
    if not library.texts and library.licence not in PUBLIC_DOMAIN:
        named = (name for name in PHRASES if name in re.split(r"[ /()]", library.licence))
        included = [name for name in named if any(PHRASES[name] in text for text in texts)]
        if not included or " AND " in library.licence:
            raise SystemExit(f"{library.name} has no licence file, and no text stands for {library.licence}.")
        lines.append(f"Has no licence file of its own. The terms of {included[0]} below apply.")
    return "\n    ".join([f"{library.name} ({library.licence})", *lines])


def third_party_notices(libraries: list[Library]) -> str:
    # Hundreds of libraries share a few texts, which often differ only in their spacing.
    sections: dict[tuple[str, ...], tuple[str, list[str]]] = {}
    for library in libraries:
        for text in library.texts:
            sections.setdefault(tuple(text.split()), (text, []))[1].append(library.name)
    texts = [text for text, _ in sections.values()]
    entries = "\n".join(describe(library, texts) for library in libraries)
    blocks = ("\n".join([RULE, *dict.fromkeys(names), RULE, text]) for text, names in sections.values())
    return "\n\n".join([HEADING, entries, *blocks]) + "\n"


def write(folder: Path, targets: list[str], extras: list[Library] | None = None, crate: str = "duckman") -> None:
    """Put the game's licence in a folder, with those of the crates for these targets and of any extras."""
    shutil.copy(rust.ROOT / "LICENSE", folder / "LICENSE.txt")
    libraries = [*map(from_crate, rust.linked_crates(targets, crate)), *(extras or [])]
    (folder / "THIRD-PARTY-LICENSES.txt").write_text(third_party_notices(libraries), encoding="utf-8")
