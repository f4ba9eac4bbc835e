//! The command line: its commands, and the code that runs them. `docs/command-line.md` is the
//! manual.

mod backups;
mod diagnostics;
mod game_args;
mod keys;
mod launch;
mod listings;
mod packs;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod rooms;
#[cfg(all(feature = "online", not(target_family = "wasm")))]
mod serve;
mod share;
mod sim;
#[cfg(not(target_family = "wasm"))]
mod solve;
mod variant_args;
mod verify;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand, error::ContextKind};

use self::{
    diagnostics::{CliError, USAGE_EXIT_CODE},
    game_args::{GameArgs, range_parser},
};
#[cfg(feature = "window")]
use super::window::open as open_window;
use super::{
    first_screen::FirstScreen,
    platform,
    storage::{Store, code::is_code_argument, content::LoadedContent, crash_reports},
};
use crate::{
    games::{duckman::level::generator, rule_variants},
    grid::sim::game::Game,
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
    /// Play a level, a challenge, a pack or a folder of levels, or watch a replay
    Play(GameArgs),
    /// Open an online room, and print its invite
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    Host(rooms::HostArgs),
    /// Join an online room
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    Join(rooms::JoinArgs),
    /// Run a relay for online rooms, which also serves the browser version
    #[cfg(all(feature = "online", not(target_family = "wasm")))]
    Serve(serve::ServeArgs),
    /// Open the level editor
    Edit {
        /// A built-in level's name, a file or a code [default: the latest draft, or a blank maze]
        level: Option<PathBuf>,
    },
    /// Print the share code of a level, a pack or a folder, or a replay's challenge code
    Share {
        /// A built-in level's name, a level file, a folder, a pack, a replay file or a code
        #[arg(value_name = "LEVEL-REPLAY-OR-PACK")]
        shared: PathBuf,
        /// Print a pack as a .pack file, which has all of its winning runs, instead of as a code
        #[arg(long)]
        file: bool,
    },
    /// Run a game without a window, and print its state as JSON
    Sim(sim::SimArgs),
    /// Search a Wanderer cave for a solution, and print the result as JSON
    #[cfg(not(target_family = "wasm"))]
    Solve(solve::SolveArgs),
    /// Check levels, and print a summary of each or its errors
    Check {
        /// Level files, folders, packs or codes
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// List the built-in levels
    Levels,
    /// Watch or verify a replay
    Replay {
        /// A replay file or a challenge code
        file: PathBuf,
        /// Rerun the replay without a window, and print its final state
        #[arg(long)]
        verify: bool,
    },
    /// Print a random maze with no tunnels, in .lay format
    Generate {
        /// The random seed; the same seed gives the same maze [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// The width in tiles
        #[arg(long, value_name = "from 15 to 255", default_value_t = generator::DEFAULT_SIZE.0)]
        #[arg(value_parser = range_parser(generator::SIDE_RANGE), allow_negative_numbers = true)]
        width: u8,
        /// The height in tiles
        #[arg(long, value_name = "from 15 to 255", default_value_t = generator::DEFAULT_SIZE.1)]
        #[arg(value_parser = range_parser(generator::SIDE_RANGE), allow_negative_numbers = true)]
        height: u8,
    },
    /// Print the high scores
    Scores,
    /// Write your settings, scores, saves, replays, levels and drafts into one file
    Backup {
        /// The file to write, such as my.duckbackup; only an older backup is replaced
        file: PathBuf,
    },
    /// Merge a backup into your files, removing nothing
    Restore {
        /// A file from `duckman backup`, or from Back up in Settings
        file: PathBuf,
    },
    /// Print a tab-completion script for a shell
    Completions {
        /// The shell to print the script for
        shell: clap_complete::Shell,
    },
}

/// Runs the `duckman` command with this process's arguments.
pub fn run() -> ExitCode {
    platform::attach_to_terminal();
    crash_reports::report_panics(Store::for_current_user());
    let mut arguments = platform::arguments();
    // `duckman CODE` is short for `duckman play CODE`.
    if arguments
        .get(1)
        .is_some_and(|first| is_code_argument(first.as_ref()))
    {
        arguments.insert(1, "play".into());
    }
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) if platform::IS_DESKTOP => error.exit(),
        Err(error) => {
            platform::print_fatal_error(describe_bad_link(&error));
            return USAGE_EXIT_CODE.into();
        }
    };
    let outcome = execute(cli.command);
    #[cfg(feature = "online")]
    super::online::wait_for_goodbyes();
    match outcome {
        Ok(exit_code) => exit_code,
        // The reader has all that it wanted, as in `duckman sim classic --trace | head`.
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let prefix = if platform::IS_DESKTOP { "error: " } else { "" };
            platform::print_fatal_error(format_args!("{prefix}{error}"));
            error.exit_code()
        }
    }
}

/// Rewords a usage error for a browser, where the flags come from the link's parameters.
fn describe_bad_link(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);

    let common_rules = [
        ("seed", "a whole number"),
        ("difficulty", "from 1 to 5"),
        ("players", "from 1 to 4"),
        ("bots", "from 0 to 4"),
    ]
    .map(|(name, rule)| (name, rule.to_owned()));
    let variant_rules =
        rule_variants().map(|variant| (variant.option, variant.value_names().join(" or ")));
    let broken_rule = common_rules
        .into_iter()
        .chain(variant_rules)
        .find(|(name, _)| flag.contains(name));
    match broken_rule {
        Some((name, rule)) => format!("This link's {name} must be {rule}, not “{value}”."),
        None => "This link does not name a level.".to_owned(),
    }
}

fn execute(command: Option<CliCommand>) -> Result<ExitCode, CliError> {
    let Some(command) = command else {
        return Ok(open_window(FirstScreen::MainMenu));
    };
    let mut out = platform::output();
    match command {
        CliCommand::Play(args) => return Ok(open_window(launch::for_play(&args)?)),
        CliCommand::Edit { level } => return Ok(open_window(launch::for_edit(level.as_deref())?)),
        CliCommand::Replay {
            file,
            verify: false,
        } => return Ok(open_window(launch::for_replay(&file)?)),
        CliCommand::Replay { file, verify: true } => {
            let content = LoadedContent::from_replay_argument(&file)?;
            let recording = verify::run(content.into_recording()?)?;
            writeln!(out, "{}", Game::from(&recording.end).to_json())?;
        }
        CliCommand::Share { shared, file: true } => share::print_pack_file(&shared, &mut out)?,
        CliCommand::Share { shared, .. } => share::run(&shared, &mut out)?,
        CliCommand::Check { files } => return listings::check_levels(&files, &mut out),
        CliCommand::Sim(args) => sim::run(&args, &mut out)?,
        #[cfg(not(target_family = "wasm"))]
        CliCommand::Solve(args) => solve::run(&args, &mut out)?,
        #[cfg(all(feature = "online", not(target_family = "wasm")))]
        CliCommand::Host(args) => {
            if let Some(screen) = rooms::host(&args, &mut out)? {
                return Ok(open_window(screen));
            }
        }
        #[cfg(all(feature = "online", not(target_family = "wasm")))]
        CliCommand::Join(args) => {
            if let Some(screen) = rooms::join(&args, &mut out)? {
                return Ok(open_window(screen));
            }
        }
        #[cfg(all(feature = "online", not(target_family = "wasm")))]
        CliCommand::Serve(args) => serve::run(&args, &mut out)?,
        CliCommand::Levels => listings::print_levels(&mut out)?,
        CliCommand::Scores => listings::print_scores(&mut out)?,
        CliCommand::Backup { file } => backups::back_up(&file, &mut out)?,
        CliCommand::Restore { file } => backups::restore(&file, &mut out)?,
        CliCommand::Completions { shell } => {
            // The script goes through a buffer, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "duckman", &mut script);
            out.write_all(&script)?;
        }
        CliCommand::Generate {
            seed,
            width,
            height,
        } => {
            let seed = seed.unwrap_or_else(rand::random);
            let rows = generator::closed_maze(seed, (width, height));
            writeln!(out, "{}", rows.join("\n"))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

#[cfg(not(feature = "window"))]
fn open_window(_: FirstScreen) -> ExitCode {
    platform::print_fatal_error(
        "error: this Duck-Man was built without its `window` feature. `duckman sim` plays without a window.",
    );
    ExitCode::FAILURE
}
