//! `duckman solve`: the solver on every core, against the clock.

use std::{
    io::{self, IsTerminal, Write},
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use clap::Args;
use serde::Serialize;

use super::{CliError, VariantArgs, argument_label, warn_if_not_utf8};
use crate::{
    games::wanderer::{
        KIND,
        cave::CaveProgress,
        solver::{self, SolverProgress},
    },
    grid::{
        level::loaded::Options,
        sim::{game::Game, solver_results::SolverResult},
    },
    shell::{platform, storage::library::LevelEntry},
};

/// What the searches may take, which leaves the rest of a gigabyte for the program itself.
const ROOM: usize = 800_000_000;
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

#[derive(Args)]
pub(super) struct SolveArgs {
    /// A built-in cave (see `duckman levels`), a file or a code
    level: PathBuf,
    #[command(flatten)]
    variant: VariantArgs,
    /// Give the best answer so far after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text
        .parse()
        .ok()
        .and_then(|number| Duration::try_from_secs_f64(number).ok());
    number.ok_or("it must be a number of seconds, from 0")
}

#[derive(Serialize)]
struct SolveReport {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    states: u64,
}

pub(super) fn run(args: &SolveArgs, out: &mut impl Write) -> Result<(), CliError> {
    let began = Instant::now();
    let level = LevelEntry::from_argument(&args.level)?.level;
    warn_if_not_utf8(&args.level, &level);
    if level.kind.id != KIND.id {
        let (name, game) = (argument_label(&args.level), level.kind.title);
        return Err(CliError::Usage(format!(
            "{name} is a level of {game}, and `solve` takes only a cave of Wanderer"
        )));
    }
    let game = Game::new(&level, Options::default().with_variant(args.variant.chosen));
    let findings = search(&game, began, args.seconds);
    let (result, keys, shortest) = match findings.result() {
        SolverResult::Unknown => ("unknown", None, None),
        SolverResult::Impossible => ("impossible", None, None),
        SolverResult::Solved { keys, is_shortest } => (
            "solved",
            Some(keys.iter().map(|key| char::from(key.0)).collect()),
            Some(is_shortest),
        ),
    };
    let report = SolveReport {
        result,
        keys,
        shortest,
        states: findings.states_visited(),
    };
    Ok(writeln!(
        out,
        "{}",
        serde_json::to_string(&report).expect("a report is a JSON object")
    )?)
}

/// Returns when the searches end, the time is up or Ctrl-C is pressed. Any that are still running end with the program.
fn search(game: &Game, began: Instant, limit: Duration) -> Arc<SolverProgress> {
    let (findings, (stop, stopped)) = (Arc::default(), mpsc::channel());
    let interrupt = stop.clone();
    platform::on_interrupt(move || _ = interrupt.send(()));
    let searches = solver::create_workers(
        game,
        &findings,
        thread::available_parallelism().map_or(1, NonZero::get),
        ROOM,
    );
    let workers: Vec<_> = searches
        .into_iter()
        .map(|search| thread::spawn(|| block_on(search)))
        .collect();
    thread::spawn(move || {
        workers.into_iter().for_each(|worker| _ = worker.join());
        stop.send(())
    });
    let stars = game.world().resource::<CaveProgress>().stars_left;
    while let Some(left) = limit.checked_sub(began.elapsed())
        && stopped.recv_timeout(left.min(BETWEEN_REPORTS)) == Err(RecvTimeoutError::Timeout)
        && !findings.is_proved()
    {
        let best = match findings.best_length() {
            Some(moves) => format!("a win in {moves} moves"),
            None => format!("{} of {stars} stars", findings.max_stars_collected()),
        };
        show_progress(&format!(
            "{} s, {} positions, at best {best}",
            began.elapsed().as_secs(),
            findings.states_visited()
        ));
    }
    show_progress("");

    findings
}

/// Writes over the last such line, if standard error is a terminal.
fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{line:70}\r");
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path, pin::pin};

    use bevy::tasks::futures_lite::future::poll_once;

    use super::*;
    use crate::grid::sim::tick::Status;

    #[test]
    #[ignore = "it needs ../shared/conformance"]
    fn no_position_of_a_recorded_win_is_called_impossible() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/conformance/wanderer");
        for number in 1..=60 {
            let level = LevelEntry::read(&folder.join(format!("levels/{number}.txt")))
                .unwrap()
                .level;
            let keys = fs::read_to_string(folder.join(format!("{number}a.keys"))).unwrap();
            let keys: Vec<_> = keys
                .chars()
                .filter_map(|symbol| level.key(symbol))
                .collect();
            let mut game = Game::new(&level, Options::default());
            for (left, &key) in (1..=keys.len()).rev().zip(&keys) {
                assert!(
                    !solver::is_obviously_lost(&game),
                    "cave {number}, move {}",
                    game.tick()
                );
                // The exhaustive search gets anywhere only near the end.
                if [5, 20, 40, 80].contains(&left) {
                    let findings = Arc::default();
                    let mut search =
                        pin!(solver::create_workers(&game, &findings, 1, ROOM).remove(0));
                    (0..1000).find_map(|_| block_on(poll_once(&mut search)));
                    assert_ne!(
                        findings.result(),
                        SolverResult::Impossible,
                        "cave {number}, move {}",
                        game.tick()
                    );
                }
                game.step(key);
            }
            assert_eq!(game.status(), Status::Won, "cave {number}");
        }
    }
}
