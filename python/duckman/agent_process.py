"""Running an agent in a process of its own, so that it can crash or hang without stopping a tournament.

This guards against mistakes. It is no sandbox: an agent can do whatever its user can.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from duckman import agent_files
from duckman._native import State
from duckman.values import Action

# Neither of these counts towards a move's time limit.
LOAD_SECONDS = 20.0
CATCH_UP_SECONDS = 10.0


class AgentFailure(Exception):
    """The agent did not give an action."""


class AgentTimeout(AgentFailure):
    """The agent took too long."""


class AgentProcess:
    """An agent file that is loaded in another process. It is started again if that process has to be killed."""

    def __init__(self, path: Path, action_count: int) -> None:
        self._arguments = (path, action_count)
        self._running: tuple[BaseProcess, Connection] | None = None
        self._load_failure: AgentFailure | None = None

    def choose(self, state: State, seconds: float) -> Action:
        connection = self._connection()
        try:
            connection.send(state.dumps())
        except OSError:
            raise self._exited() from None
        self._receive(connection, CATCH_UP_SECONDS, "read the state")
        return Action(self._receive(connection, seconds, "answer"))

    def stop(self) -> int | None:
        """Kills the process, and returns its exit code."""
        if self._running is None:
            return None
        process, connection = self._running
        self._running = None
        process.kill()
        process.join()
        connection.close()
        return process.exitcode

    def _connection(self) -> Connection:
        # A file that could not be loaded once would only fail, or hang, in the same way again.
        if self._load_failure is not None:
            raise self._load_failure
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, *self._arguments))
            process.start()
            theirs.close()
            self._running = process, ours
            try:
                self._receive(ours, LOAD_SECONDS, "load")
            except AgentFailure as failure:
                self._load_failure = failure
                raise
        return self._running[1]

    def _receive(self, connection: Connection, seconds: float, task: str) -> int:
        try:
            if not connection.poll(seconds):
                self.stop()
                raise AgentTimeout(f"did not {task} within {seconds:g} s")
            answer: int | str = connection.recv()
        except (EOFError, OSError):
            raise self._exited() from None
        if isinstance(answer, str):
            raise AgentFailure(answer)
        return answer

    def _exited(self) -> AgentFailure:
        if self._running is not None:
            self._running[0].join(timeout=1)
        return AgentFailure(f"its process ended with exit code {self.stop()}")


def _serve(connection: Connection, path: Path, action_count: int) -> None:
    """Runs in the agent's process. Every reply is a number, or the text of an error."""
    # The tournament handles Ctrl+C, and keeps standard output for its table.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        act = agent_files.load(path)
    except Exception as error:  # noqa: BLE001
        connection.send(_describe(error, path))
        return
    connection.send(0)

    state = None
    while True:
        try:
            state = State.loads(connection.recv(), state)
        except EOFError:
            return
        connection.send(0)
        try:
            connection.send(int(agent_files.choose(act, state, action_count)))
        except Exception as error:  # noqa: BLE001
            connection.send(_describe(error, path))


def _exit_with_parent() -> None:
    """Ends this process if the tournament is killed, which a hung agent would never notice."""
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)


def _describe(error: Exception, path: Path) -> str:
    """Returns one line with the error, and the last line of the agent's file that led to it."""
    if isinstance(error, agent_files.AgentFileError):
        return str(error)
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    place = f" (line {lines[-1]})" if lines else ""
    return f"{type(error).__name__}: {error}{place}"
