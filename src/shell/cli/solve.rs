//! `duckman solve`: runs the solver on every core, with a time limit.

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

use super::{
    diagnostics::{CliError, argument_label, warn_if_not_utf8},
    variant_args::VariantArgs,
};
use crate::{
    games::wanderer::{
        KIND,
        progress::CaveProgress,
        solver::{self, SolverProgress},
    },
    grid::sim::{game::Game, options::Options, solver_results::SolverResult},
    shell::{platform, storage::library::LevelEntry},
};

/// The bytes that the solver may use. With the program itself, that stays under a gigabyte.
const MEMORY_BUDGET: usize = 800_000_000;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Args)]
pub(super) struct SolveArgs {
    /// A built-in cave's name (see `duckman levels`), a file or a code
    level: PathBuf,
    #[command(flatten)]
    variant: VariantArgs,
    /// Stop after this many seconds, and print the best result so far
    #[arg(long, value_name = "N", default_value = "60", value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|number| Duration::try_from_secs_f64(number).ok());
    duration.ok_or("it must be a number of seconds, 0 or more")
}

/// The JSON that the command prints.
#[derive(Serialize)]
struct SolveReport {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    states: u64,
}

impl SolveReport {
    fn new(progress: &SolverProgress) -> Self {
        let mut report = Self {
            result: "unknown",
            keys: None,
            shortest: None,
            states: progress.states_visited(),
        };
        match progress.result() {
            SolverResult::Unknown => {}
            SolverResult::Impossible => report.result = "impossible",
            SolverResult::Solved { keys, is_shortest } => {
                report.result = "solved";
                report.keys = Some(keys.iter().map(|key| char::from(key.0)).collect());
                report.shortest = Some(is_shortest);
            }
        }
        report
    }
}

pub(super) fn run(args: &SolveArgs, out: &mut impl Write) -> Result<(), CliError> {
    let started = Instant::now();
    let level = LevelEntry::from_argument(&args.level)?.level;
    warn_if_not_utf8(&args.level, &level);
    if level.kind.id != KIND.id {
        let name = argument_label(&args.level);
        let game = level.kind.title;
        return Err(CliError::Usage(format!(
            "{name} is a level of {game}, and `solve` takes only a cave from Wanderer"
        )));
    }
    let game = Game::new(&level, Options::default().with_variant(args.variant.chosen));
    let progress = search(&game, started, args.seconds);
    let report = SolveReport::new(&progress);
    let json = serde_json::to_string(&report).expect("a report is a JSON object");
    writeln!(out, "{json}")?;
    Ok(())
}

/// Runs the solver until it finishes, the time is up or Ctrl-C is pressed. Workers that are still
/// running are left to end with the program.
fn search(game: &Game, started: Instant, time_limit: Duration) -> Arc<SolverProgress> {
    let progress = Arc::default();
    // Ctrl-C and the end of the last worker both send to this channel.
    let (stop_sender, stop_receiver) = mpsc::channel();
    let interrupt_sender = stop_sender.clone();
    platform::on_interrupt(move || _ = interrupt_sender.send(()));

    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads: Vec<_> = solver::create_workers(game, &progress, cores, MEMORY_BUDGET)
        .into_iter()
        .map(|worker| thread::spawn(|| block_on(worker)))
        .collect();
    thread::spawn(move || {
        for thread in threads {
            let _ = thread.join();
        }
        stop_sender.send(())
    });

    let stars = game.world().resource::<CaveProgress>().stars_left;
    while let Some(time_left) = time_limit.checked_sub(started.elapsed()) {
        let received = stop_receiver.recv_timeout(time_left.min(PROGRESS_INTERVAL));
        if received != Err(RecvTimeoutError::Timeout) || progress.is_proved() {
            break;
        }
        let best = match progress.best_length() {
            Some(moves) => format!("a win in {moves} moves"),
            None => format!("{} of {stars} stars", progress.max_stars_collected()),
        };
        show_progress(&format!(
            "{} s, {} positions, best so far: {best}",
            started.elapsed().as_secs(),
            progress.states_visited()
        ));
    }
    show_progress("");
    progress
}

/// Replaces the progress line, if standard error is a terminal.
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
    fn no_position_in_a_recorded_win_is_reported_as_impossible() {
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
            for (moves_left, &key) in (1..=keys.len()).rev().zip(&keys) {
                assert!(
                    !solver::is_obviously_lost(&game),
                    "cave {number}, move {}",
                    game.tick()
                );
                // The exhaustive search can finish only when few moves are left.
                if [5, 20, 40, 80].contains(&moves_left) {
                    let progress = Arc::default();
                    let mut search =
                        pin!(solver::create_workers(&game, &progress, 1, MEMORY_BUDGET).remove(0));
                    (0..1000).find_map(|_| block_on(poll_once(&mut search)));
                    assert_ne!(
                        progress.result(),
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
