//! The command line. `docs/command-line.md` is its manual.

mod keys;
mod launch;
mod listings;
mod sim;
#[cfg(not(target_family = "wasm"))]
mod solve;
mod variant_args;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand, builder::RangedI64ValueParser, error::ContextKind,
    value_parser,
};

use self::variant_args::VariantArgs;
#[cfg(feature = "window")]
use super::window::open as open_window;
use super::{
    first_screen::FirstScreen,
    platform,
    storage::{
        Store,
        code::{SharePayload, is_code_argument},
        content::LoadedContent,
        files::printable_path,
        format, replays,
        scores::Scores,
    },
};
use crate::{
    games::{duckman::level::generator, rule_variants},
    grid::{
        level::{
            loaded::{DIFFICULTIES, Level, Options},
            source::{LineColumn, NOT_UTF8, Problem},
        },
        sim::game::Game,
    },
};

/// A duck eats dots and flees punctuation. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "duckman", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Open the window straight into a level, a challenge, a replay, or a list of a folder's levels
    Play(GameArgs),
    /// Open the editor for mazes, caves and ponds
    Edit {
        /// A built-in name, a file or a code [default: the latest draft, or a blank maze]
        level: Option<PathBuf>,
    },
    /// Print the code of a level, or the challenge of a replay
    Share {
        /// A built-in name, a level file, a replay file or a code
        #[arg(value_name = "LEVEL-OR-REPLAY")]
        what: PathBuf,
    },
    /// Play with no window, and print the state as JSON
    Sim(sim::SimArgs),
    /// Search a Wanderer cave for a solution, and print the answer as JSON
    #[cfg(not(target_family = "wasm"))]
    Solve(solve::SolveArgs),
    /// Validate levels: print what each holds, or what is wrong and where
    Check {
        /// Level files or codes
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// List the built-in levels
    Levels,
    /// Show a replay
    Replay {
        /// A replay file, or the code of a challenge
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
        /// In tiles
        #[arg(long, value_name = "from 15 to 255", default_value_t = generator::DEFAULT_SIZE.0)]
        #[arg(value_parser = within(generator::SIDE_RANGE), allow_negative_numbers = true)]
        width: u8,
        /// In tiles
        #[arg(long, value_name = "from 15 to 255", default_value_t = generator::DEFAULT_SIZE.1)]
        #[arg(value_parser = within(generator::SIDE_RANGE), allow_negative_numbers = true)]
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
    /// A built-in name (see `duckman levels`), a file or a code
    level: PathBuf,
    /// Any 64-bit unsigned number [default: 0 for sim, a fresh one for play]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ignored by levels that have none
    #[arg(long, value_name = "from 1 to 5", default_value_t = Options::default().difficulty())]
    #[arg(value_parser = within(DIFFICULTIES), allow_negative_numbers = true)]
    difficulty: u8,
    #[command(flatten)]
    variant: VariantArgs,
    /// How many seats the game has [default: the fewest that the level takes]
    #[arg(long, value_name = "from 1 to 4", allow_negative_numbers = true)]
    players: Option<usize>,
    /// The autopilot takes so many of those seats, from the last
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    bots: usize,
}

impl GameArgs {
    /// The options for a game of this level, if it can seat the players and the bots.
    fn options_for(&self, level: &Level) -> Result<Options, CliError> {
        let players = self.players.unwrap_or(*level.data.seats.start());
        let refusal = match level.player_count_error(players) {
            Some(refusal) => refusal,
            None if self.bots > players => {
                format!(
                    "`--bots` must be from 0 to {players}, not {}, since `--players` counts the bots too",
                    self.bots
                )
            }
            None if self.bots > 0 && level.kind.autopilot.is_none() => {
                format!("{} has no autopilot", level.kind.title)
            }
            None => return Ok(self.options().with_players(players)),
        };
        Err(CliError::Usage(refusal))
    }

    fn options(&self) -> Options {
        Options::default()
            .with_seed(self.seed.unwrap_or(0))
            .with_difficulty(self.difficulty)
            .with_variant(self.variant.chosen)
    }
}

fn within(range: RangeInclusive<u8>) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}

#[derive(Debug, thiserror::Error)]
enum CliError {
    /// A bad file or a failed verification.
    #[error("{0}")]
    File(String),
    #[error("{0}")]
    Usage(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for CliError {
    fn from(message: String) -> Self {
        Self::File(message)
    }
}

/// Runs the `duckman` command with this process's arguments.
pub fn run() -> ExitCode {
    let mut arguments = platform::arguments();
    if arguments
        .get(1)
        .is_some_and(|first| is_code_argument(first.as_ref()))
    {
        arguments.insert(1, "play".into());
    }
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) if platform::IS_DESKTOP => usage.exit(),
        Err(usage) => {
            platform::print_fatal_error(bad_link(&usage));
            return ExitCode::from(2);
        }
    };
    match execute(cli.command) {
        Ok(code) => code,
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            platform::print_fatal_error(format_args!(
                "{}{failure}",
                if platform::IS_DESKTOP { "error: " } else { "" }
            ));
            ExitCode::from(if matches!(failure, CliError::Usage(_)) {
                2
            } else {
                1
            })
        }
    }
}

/// Says what is wrong with a page's address, whose query stands for the flags of `play`.
fn bad_link(usage: &clap::Error) -> String {
    let [flag, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue]
        .map(|kind| usage.get(kind).map(ToString::to_string));
    let rules = [
        ("seed", "a whole number"),
        ("difficulty", "from 1 to 5"),
        ("players", "from 1 to 4"),
        ("bots", "from 0 to 4"),
    ];
    let variant_rules =
        rule_variants().map(|variant| (variant.option, variant.value_names().join(" or ")));
    match rules
        .into_iter()
        .map(|(name, rule)| (name, rule.to_owned()))
        .chain(variant_rules)
        .find(|(name, _)| flag.as_ref().is_some_and(|flag| flag.contains(name)))
    {
        Some((name, rule)) => format!(
            "This link's {name} must be {rule}, not “{}”.",
            value.unwrap_or_default()
        ),
        None => "This link names no level.".to_owned(),
    }
}

fn execute(command: Option<CliCommand>) -> Result<ExitCode, CliError> {
    let mut out = platform::output();
    match command {
        None => return Ok(open_window(FirstScreen::Title)),
        Some(CliCommand::Play(args)) => return Ok(open_window(launch::for_play(&args)?)),
        Some(CliCommand::Replay { file, verify }) => {
            let recording = replays::from_argument(&file, &player_of(&file))?;
            if !verify {
                return Ok(open_window(FirstScreen::Replay(recording)));
            }
            writeln!(out, "{}", Game::from(&recording.end).to_json())?;
        }
        Some(CliCommand::Edit { level }) => {
            return Ok(open_window(launch::for_edit(level.as_deref())?));
        }
        Some(CliCommand::Share { what }) => writeln!(out, "{}", code_of(&what)?)?,
        Some(CliCommand::Check { files }) => return listings::check(&files, &mut out),
        Some(CliCommand::Sim(args)) => sim::run(&args, &mut out)?,
        #[cfg(not(target_family = "wasm"))]
        Some(CliCommand::Solve(args)) => solve::run(&args, &mut out)?,
        Some(CliCommand::Levels) => listings::levels(&mut out)?,
        Some(CliCommand::Scores) => listings::scores(&mut out)?,
        Some(CliCommand::Completions { shell }) => {
            // Through a buffer, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "duckman", &mut script);
            out.write_all(&script)?;
        }
        Some(CliCommand::Generate {
            seed,
            width,
            height,
        }) => {
            writeln!(
                out,
                "{}",
                generator::closed_maze(seed.unwrap_or_else(rand::random), (width, height))
                    .join("\n")
            )?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn code_of(name: &Path) -> Result<String, String> {
    let parcel = match LoadedContent::from_argument(name)? {
        LoadedContent::Level(listing) => {
            warn_if_not_utf8(name, &listing.level);
            SharePayload::Level(listing.level)
        }
        LoadedContent::Challenge(recording) => SharePayload::Challenge(recording),
        LoadedContent::Replay(recording) => {
            SharePayload::Challenge(recording.with_player_name(&player_of(name)))
        }
    };
    parcel
        .to_code()
        .map_err(|error| format!("{}: cannot make its code: {error}", argument_label(name)))
}

/// The name that goes with a replay file. Scores that cannot be read are no obstacle.
fn player_of(replay: &Path) -> String {
    let scores: Scores = format::read(&Store::for_current_user().scores_path())
        .ok()
        .flatten()
        .unwrap_or_default();
    scores.player_of(replay).to_owned()
}

fn print_warning(argument: &Path, warning: &Problem) {
    let LineColumn { line, column } = warning.location;
    let name = argument_label(argument);
    platform::print_error(format_args!(
        "warning: {name}:{line}:{column}: {}",
        warning.message
    ));
}

/// Prints the level's encoding warning, if it has one. Only `check` prints the other warnings.
fn warn_if_not_utf8(argument: &Path, level: &Level) {
    let warnings = &level.data.warnings;
    if let Some(warning) = warnings.iter().find(|warning| warning.message == NOT_UTF8) {
        print_warning(argument, warning);
    }
}

/// An argument as a message names it.
fn argument_label(argument: &Path) -> String {
    if is_code_argument(argument) {
        "this code".to_owned()
    } else {
        printable_path(argument)
    }
}

#[cfg(not(feature = "window"))]
fn open_window(_: FirstScreen) -> ExitCode {
    platform::give_up(
        "error: this Duck-Man was built without its `window` feature. `duckman sim` plays without one.",
    );
    ExitCode::FAILURE
}
