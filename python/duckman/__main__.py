"""The commands ``python -m duckman watch`` and ``python -m duckman tournament``."""

import argparse
import math
import sys
from collections.abc import Callable
from pathlib import Path

from duckman import tournament, watch
from duckman._native import Scenario
from duckman.agent_files import AgentFileError

DEFAULT_MAX_TICKS = 18_000
MAX_SECONDS = 86_400


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"must be a whole number from {lowest} to {highest}, not {text!r}")
        return int(text)

    return parse


def positive_number(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0.001 <= number <= MAX_SECONDS:
        raise argparse.ArgumentTypeError(f"must be a number from 0.001 to {MAX_SECONDS}, not {text!r}")
    return number


def create_parser() -> argparse.ArgumentParser:
    game = argparse.ArgumentParser(add_help=False)
    game.add_argument("--level", default="classic", help="a built-in level's name, a file or a code (default: classic)")
    game.add_argument("--seed", type=whole_number(0, 2**63), metavar="N", help="the (first) game's seed (default: 0)")
    game.add_argument("--difficulty", type=whole_number(1, 5), metavar="N", help="from 1 to 5 (default: 3)")
    game.add_argument(
        "--frame-skip", type=whole_number(1, 1000), metavar="N", help="ask for an action every N ticks, not every tile"
    )
    game.add_argument(
        "--max-ticks",
        type=whole_number(1, 30 * MAX_SECONDS),
        default=DEFAULT_MAX_TICKS,
        metavar="N",
        help="stop a game after N ticks (default: %(default)s, which is ten minutes)",
    )

    parser = argparse.ArgumentParser(
        prog="python -m duckman",
        description="Runs agents. An agent is a Python file that defines act(state), which returns an action.",
    )
    commands = parser.add_subparsers(dest="command", required=True)

    command = commands.add_parser("watch", parents=[game], help="show an agent playing, in the terminal")
    command.add_argument("agent", type=Path, metavar="AGENT.py", help="a file that defines act(state)")
    command.add_argument("--players", type=whole_number(1, 4), metavar="N", help="let bots play N - 1 other players")
    command.add_argument("--speed", type=positive_number, default=2.0, help="1 is the game's own speed (default: 2)")
    command.add_argument("--record", type=Path, metavar="FILE", help="save a replay, for `duckman replay`")

    command = commands.add_parser("tournament", parents=[game], help="play agents against each other, and rank them")
    command.add_argument("agents", type=Path, nargs="+", metavar="AGENT.py", help="files that define act(state)")
    command.add_argument(
        "--games", type=whole_number(1, 10**6), default=4, metavar="N", help="games for each group (default: 4)"
    )
    command.add_argument(
        "--time-limit", type=positive_number, default=0.5, metavar="SECONDS", help="for each move (default: 0.5)"
    )
    command.add_argument("--record", type=Path, metavar="FOLDER", help="save each game's replay in this folder")
    return parser


def run(arguments: argparse.Namespace) -> None:
    def create_scenario(players: int | None, bots: int | None) -> Scenario:
        try:
            return Scenario(
                arguments.level,
                step="tile" if arguments.frame_skip is None else "frames",
                frame_skip=arguments.frame_skip,
                difficulty=arguments.difficulty,
                players=players,
                bots=bots,
            )
        except ValueError as error:
            sys.exit(f"error: {error}")

    if arguments.command == "watch":
        watch_options = watch.WatchOptions(arguments.seed, arguments.speed, arguments.max_ticks, arguments.record)
        watch.watch(arguments.agent, create_scenario(arguments.players, None), watch_options)
    else:
        options = tournament.TournamentOptions(
            arguments.games, arguments.seed or 0, arguments.time_limit, arguments.max_ticks, arguments.record
        )
        tournament.run(arguments.agents, create_scenario, options)


def main() -> None:
    # Any other exception comes from an agent's own code, whose author needs the traceback.
    try:
        run(create_parser().parse_args())
    except (AgentFileError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
