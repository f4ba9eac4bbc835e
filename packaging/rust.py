"""Ask Cargo and rustc about the project, and compile the game."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

# An entry of `cargo metadata`, or an npm `package.json`.
Manifest = dict[str, Any]


def run(*command: str | Path, environment: dict[str, str] | None = None) -> None:
    subprocess.run(command, cwd=ROOT, env={**os.environ, **(environment or {})}, check=True)


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.strip()


@cache
def metadata() -> Any:
    return json.loads(output("cargo", "metadata", "--locked", "--format-version=1"))


def crate(name: str) -> Manifest:
    packages: list[Manifest] = metadata()["packages"]
    return next(package for package in packages if package["name"] == name)


def linked_crates(targets: list[str], built_crate: str) -> list[Manifest]:
    """The other crates whose code goes into one of ours, for any of these targets."""
    options = [f"--package={built_crate}", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"]
    tree = output("cargo", "tree", "--locked", *options, *(f"--target={target}" for target in targets))
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    others = (package for package in metadata()["packages"] if package["source"])
    return [package for package in others if (package["name"], f"v{package['version']}") in linked]


@cache
def host() -> str:
    return output("rustc", "--print=host-tuple")


def has_target(target: str) -> bool:
    return Path(output("rustc", "--print=target-libdir", f"--target={target}")).is_dir()


def compile_game(target: str | None = None, environment: dict[str, str] | None = None) -> Path:
    """Build the game for a target, or else for this system, and return the folder that holds it."""
    options = [f"--target={target}"] if target else []
    run("cargo", "build", "--locked", "--release", "--bin=duckman", *options, environment=environment)
    return Path(metadata()["target_directory"], target or "", "release")
