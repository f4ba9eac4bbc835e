"""``python -m duckman tournament``: plays agents against each other, and ranks them."""

import itertools
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from duckman import agent_files
from duckman._native import Environment, Scenario, State
from duckman.agent_process import AgentFailure, AgentProcess, AgentTimeout
from duckman.values import Action

MAX_FAILURES_PER_GAME = 3

ScenarioFactory = Callable[[int | None, int | None], Scenario]
"""Creates the tournament's scenario for a number of players, and a number of bots among them."""


@dataclass(frozen=True)
class TournamentOptions:
    games: int
    seed: int
    time_limit: float
    max_ticks: int
    replay_folder: Path | None


@dataclass(eq=False)
class Entrant:
    """An agent, and its results so far."""

    name: str
    process: AgentProcess
    scores: list[int] = field(default_factory=list)
    wins: int = 0
    timeouts: int = 0
    crashes: int = 0
    forfeits: int = 0
    reported: set[str] = field(default_factory=set)

    @property
    def mean_score(self) -> float:
        return sum(self.scores) / len(self.scores)

    def choose(self, state: State, seconds: float) -> Action | None:
        """Returns the agent's action, or counts its failure and returns ``None``."""
        try:
            return self.process.choose(state, seconds)
        except AgentFailure as failure:
            if isinstance(failure, AgentTimeout):
                self.timeouts += 1
            else:
                self.crashes += 1
            if str(failure) not in self.reported:
                self.reported.add(str(failure))
                print(f"{self.name}: {_printable(str(failure))}", file=sys.stderr)
            return None


def run(paths: Sequence[Path], create_scenario: ScenarioFactory, options: TournamentOptions) -> None:
    """Plays every game, and prints the table."""
    for path in paths:
        agent_files.check_exists(path)
    scenario = _scenario_for(len(paths), create_scenario)
    if options.replay_folder is not None:
        options.replay_folder.mkdir(parents=True, exist_ok=True)
    entrants = [
        Entrant(name, AgentProcess(path, scenario.action_count))
        for name, path in zip(_names(paths), paths, strict=True)
    ]
    environment = Environment(scenario, 0.0)
    groups = itertools.combinations(entrants, scenario.agent_players // _seats_per_agent(scenario))
    try:
        for number, (group, game) in enumerate(itertools.product(groups, range(options.games)), start=1):
            # Every group gets the same seeds, and its agents move one seat along for each game.
            shift = game % len(group)
            seated = group[shift:] + group[:shift]
            environment.reset(options.seed + game)
            _play(environment, scenario, seated, options)
            if options.replay_folder is not None:
                stems = "-".join(Path(entrant.name).stem for entrant in seated)
                environment.save_replay(options.replay_folder / f"{number}-{stems}.replay")
    finally:
        for entrant in entrants:
            entrant.process.stop()
    print(_table(entrants, scenario.is_competitive))


def _scenario_for(agent_count: int, create_scenario: ScenarioFactory) -> Scenario:
    """Seats as many agents together as a competitive level can. In any other level, each plays alone."""
    fewest, most = create_scenario(None, None).player_range
    if not create_scenario(most, None).is_competitive:
        return create_scenario(None, None)
    seats = agent_count * _seats_per_agent(create_scenario(most, None))
    players = max(fewest, min(most, seats))
    return create_scenario(players, max(0, players - seats))


def _seats_per_agent(scenario: Scenario) -> int:
    """In a level with teams, one agent plays both ducks of a team."""
    return 2 if scenario.has_teams else 1


def _play(environment: Environment, scenario: Scenario, seated: Sequence[Entrant], options: TournamentOptions) -> None:
    owners = [entrant for entrant in seated for _ in range(_seats_per_agent(scenario))]
    failures = dict.fromkeys(seated, 0)
    remaining = list(seated)
    # A lone agent plays on until it forfeits. Among several, the last one that has not forfeited wins.
    fewest_remaining = min(2, len(seated))
    state = environment.state()
    while len(remaining) >= fewest_remaining and state.tick < options.max_ticks:
        seats_to_move = [seat for seat in range(len(owners)) if environment.needs_action(seat)]
        if not seats_to_move:
            break
        actions = [Action.NONE] * len(owners)
        for seat in seats_to_move:
            if owners[seat] in remaining:
                action = owners[seat].choose(state.for_player(seat), options.time_limit)
                actions[seat] = action or Action.NONE
                failures[owners[seat]] += action is None
                remaining = [entrant for entrant in seated if failures[entrant] < MAX_FAILURES_PER_GAME]
        environment.step(actions)
        state = environment.state()

    for entrant in seated:
        result = state.for_player(owners.index(entrant))
        has_forfeited = entrant not in remaining
        entrant.forfeits += has_forfeited
        entrant.wins += not has_forfeited and (result.status == "won" or len(remaining) < fewest_remaining)
        entrant.scores.append(0 if has_forfeited else result.score)


def _names(paths: Sequence[Path]) -> list[str]:
    """Names each agent by its file, by its whole path if that is not enough, and then by a number."""
    files = [path.name for path in paths]
    names = [_printable(path.name if files.count(path.name) == 1 else str(path)) for path in paths]
    return [name if names.count(name) == 1 else f"{name} #{index + 1}" for index, name in enumerate(names)]


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _table(entrants: Sequence[Entrant], is_competitive: bool) -> str:
    def standing(entrant: Entrant) -> tuple[float, float, int]:
        if is_competitive:
            return entrant.wins, entrant.mean_score, -entrant.forfeits
        return entrant.mean_score, entrant.wins, -entrant.forfeits

    rows = [["Rank", "Agent", "Games", "Wins", "Mean score", "Timeouts", "Crashes", "Forfeits"]]
    for entrant in sorted(entrants, key=standing, reverse=True):
        rank = 1 + sum(standing(other) > standing(entrant) for other in entrants)
        results = [len(entrant.scores), entrant.wins, f"{entrant.mean_score:.1f}"]
        rows.append([*map(str, [rank, entrant.name, *results, entrant.timeouts, entrant.crashes, entrant.forfeits])])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for rank_cell, name, *numbers in rows:
        cells = [number.rjust(width) for number, width in zip(numbers, widths[2:], strict=True)]
        lines.append("  ".join([rank_cell.rjust(widths[0]), name.ljust(widths[1]), *cells]))
    return "\n".join(lines)
