//! The command line. `docs/command-line.md` is its manual.

mod keys;
mod listings;
mod sim;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, CommandFactory, Parser, Subcommand};

use super::{
    library::Listing,
    platform,
    play::{self, Setup},
    screens,
    storage::replays,
    viewer, window,
};
use crate::{
    games::duckman::generator,
    grid::{
        jobs::Physics,
        level::{DIFFICULTIES, Options},
    },
};

/// A duck eats dots and flees punctuation. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "duckman", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window straight into a level, or into a list of a folder's levels
    Play(GameArgs),
    /// Play with no window, and print the state as JSON
    Sim(sim::SimArgs),
    /// Validate levels: print what each holds, or what is wrong and where
    Check {
        /// Level files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// List the built-in levels
    Levels,
    /// Show a replay
    Replay {
        /// A replay file
        file: PathBuf,
        /// Re-run it with no window, and print its last state
        #[arg(long)]
        verify: bool,
    },
    /// Print a new closed maze in .lay characters
    Generate {
        /// The same seed gives the same maze [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// From 15 to 255
        #[arg(long, value_name = "W", default_value_t = generator::DEFAULT_SIZE.0)]
        #[arg(value_parser = within(generator::SIDES), allow_negative_numbers = true)]
        width: u8,
        /// From 15 to 255
        #[arg(long, value_name = "H", default_value_t = generator::DEFAULT_SIZE.1)]
        #[arg(value_parser = within(generator::SIDES), allow_negative_numbers = true)]
        height: u8,
    },
    /// Print the high scores
    Scores,
    /// Print a script that completes this command in a shell
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
struct GameArgs {
    /// A built-in name (see `duckman levels`), `daily`, or a file
    level: PathBuf,
    /// Any 64-bit unsigned number [default: 0 for sim, a fresh one for play]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ignored by levels that have none
    #[arg(long, value_name = "1-5", default_value_t = Options::default().difficulty)]
    #[arg(value_parser = within(DIFFICULTIES), allow_negative_numbers = true)]
    difficulty: u8,
    /// The order of a cave's chain reactions, in place of its own choice
    #[arg(long, value_name = "depth|breadth", value_parser = physics_named)]
    physics: Option<Physics>,
}

impl GameArgs {
    fn options(&self) -> Options {
        Options { seed: self.seed.unwrap_or(0), difficulty: self.difficulty, physics: self.physics, round: None }
    }
}

fn physics_named(name: &str) -> Result<Physics, &'static str> {
    match name.to_lowercase().trim_end_matches("-first") {
        "depth" => Ok(Physics::Depth),
        "breadth" => Ok(Physics::Breadth),
        _ => Err("it must be `depth` or `breadth`"),
    }
}

fn within(range: RangeInclusive<u8>) -> impl Fn(&str) -> Result<u8, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it must be a whole number from {} to {}", range.start(), range.end()))
    }
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A bad file or a failed verification.
    #[error("{0}")]
    File(String),
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::File(message)
    }
}

/// Runs the `duckman` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse_from(platform::arguments()) {
        Ok(cli) => cli,
        Err(usage) if platform::IS_DESKTOP => usage.exit(),
        Err(usage) => {
            platform::give_up(usage.to_string().lines().next().unwrap_or_default());
            return ExitCode::from(2);
        }
    };
    match execute(cli.command) {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            platform::give_up(format_args!("error: {failure}"));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

fn execute(command: Option<Command>) -> Result<ExitCode, Failure> {
    let mut out = platform::output();
    match command {
        None => return Ok(window::open(screens::title::open)),
        Some(Command::Play(args)) => return open_level(&args),
        Some(Command::Replay { file, verify }) => return open_replay(&file, verify, &mut out),
        Some(Command::Check { files }) => return listings::check(&files, &mut out),
        Some(Command::Sim(args)) => sim::run(&args, &mut out)?,
        Some(Command::Levels) => listings::levels(&mut out)?,
        Some(Command::Scores) => listings::scores(&mut out)?,
        Some(Command::Completions { shell }) => {
            // Through a buffer, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "duckman", &mut script);
            out.write_all(&script)?;
        }
        Some(Command::Generate { seed, width, height }) => {
            writeln!(out, "{}", generator::closed_maze(seed.unwrap_or_else(rand::random), (width, height)).join("\n"))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn open_level(args: &GameArgs) -> Result<ExitCode, Failure> {
    let (options, keeps_seed) = (args.options(), args.seed.is_some());
    if args.level.is_dir() && args.level.to_str().and_then(crate::Level::built_in).is_none() {
        let folder = screens::levels::of_folder(&args.level, options)?;
        return Ok(window::open(move |world| {
            screens::title::open(world);
            folder(world);
        }));
    }
    let setup = Setup { keeps_seed, ..Setup::new(Listing::named(&args.level)?, options) };
    Ok(window::open(move |world| play::start(world, setup)))
}

fn open_replay(file: &Path, verify: bool, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let (replay, mut game) = replays::open(file)?;
    if !verify {
        let level = game.level().clone();
        return Ok(window::open(move |world| viewer::start(world, &replay, &level)));
    }
    writeln!(out, "{}", game.to_json())?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
