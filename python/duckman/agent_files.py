"""Agent files: Python files that define ``act(state)``."""

import importlib.machinery
import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path
from typing import SupportsIndex

from duckman import checks
from duckman._native import State
from duckman.values import Action

Agent = Callable[[State], SupportsIndex]


class AgentFileError(Exception):
    """An agent file is missing, or does not do what an agent must."""


def check_exists(path: Path) -> None:
    if not path.is_file():
        raise AgentFileError(f"{path}: no such file")


def load(path: Path) -> Agent:
    """Runs an agent file, and returns its ``act``."""
    check_exists(path)
    # As when Python runs a script, the agent can import the files beside it.
    sys.path.insert(0, str(path.resolve().parent))
    loader = importlib.machinery.SourceFileLoader("duckman_agent", str(path))
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(loader.name, loader))
    module.__file__ = str(path)
    sys.modules[loader.name] = module
    loader.exec_module(module)
    act: Agent | None = getattr(module, "act", None)
    if not callable(act):
        raise AgentFileError(f"{path}: an agent file must define a function act(state) that returns an action")
    return act


def choose(act: Agent, state: State, action_count: int) -> Action:
    """Asks an agent for its action. A move into a wall is allowed, as it is at the keyboard."""
    answer = act(state)
    try:
        return Action(checks.whole_number("the action", answer, 0, action_count - 1))
    except (TypeError, ValueError):
        message = f"act(state) must return an action from 0 to {action_count - 1}, not {answer!r}"
        raise AgentFileError(message) from None
