//! The command line. `docs/command-line.md` is its manual.

mod keys;
mod listings;
mod sim;
#[cfg(not(target_family = "wasm"))]
mod solve;

use std::{
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
    process::ExitCode,
};

use clap::{
    Args, CommandFactory, Parser, Subcommand, ValueEnum, builder::RangedI64ValueParser, error::ContextKind,
    value_parser,
};

#[cfg(feature = "window")]
use super::window::open as open_window;
use super::{
    first_screen::FirstScreen,
    party::Party,
    platform,
    storage::{
        library::{self, Folder, Listing},
        replays,
    },
};
use crate::{
    games::duckman::generator,
    grid::{
        bots::{Strength, played_by_bots},
        jobs::Physics,
        level::{DIFFICULTIES, Level, Options},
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
    /// Open the window straight into a level, a replay, or a list of a folder's levels
    Play(GameArgs),
    /// Play with no window, and print the state as JSON
    Sim(sim::SimArgs),
    /// Search a Wanderer cave for a solution, and print the answer as JSON
    #[cfg(not(target_family = "wasm"))]
    Solve(solve::SolveArgs),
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
        /// In tiles
        #[arg(long, value_name = "from 15 to 255", default_value_t = generator::DEFAULT_SIZE.0)]
        #[arg(value_parser = within(generator::SIDES), allow_negative_numbers = true)]
        width: u8,
        /// In tiles
        #[arg(long, value_name = "from 15 to 255", default_value_t = generator::DEFAULT_SIZE.1)]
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
    /// A built-in name (see `duckman levels`) or a file
    level: PathBuf,
    /// Any 64-bit unsigned number [default: 0 for sim, a fresh one for play]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Ignored by levels that have none
    #[arg(long, value_name = "from 1 to 5", default_value_t = Options::default().difficulty())]
    #[arg(value_parser = within(DIFFICULTIES), allow_negative_numbers = true)]
    difficulty: u8,
    /// How a cave's things move, in place of its own choice: one at a time (depth) or all together (breadth)
    #[arg(long, value_name = "depth|breadth", ignore_case = true, hide_possible_values = true)]
    physics: Option<PhysicsName>,
    /// How many seats the game has [default: the fewest that the level takes]
    #[arg(long, value_name = "from 1 to 4", allow_negative_numbers = true)]
    players: Option<usize>,
    /// The autopilot takes so many of those seats, from the last
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    bots: usize,
}

impl GameArgs {
    /// The options for a game of this level, if it can seat the players and the bots.
    fn options_for(&self, level: &Level) -> Result<Options, Failure> {
        let players = self.players.unwrap_or(*level.blueprint.seats.start());
        let refusal = match level.refuses_players(players) {
            Some(refusal) => refusal,
            None if self.bots > players => {
                format!(
                    "`--bots` must be from 0 to {players}, not {}, since `--players` counts the bots too",
                    self.bots
                )
            }
            None if self.bots > 0 && level.kind.autopilot.is_none() => format!("{} has no autopilot", level.kind.title),
            None => return Ok(self.options().with_players(players)),
        };
        Err(Failure::Usage(refusal))
    }

    fn options(&self) -> Options {
        let options = Options::default().with_seed(self.seed.unwrap_or(0)).with_difficulty(self.difficulty);
        PhysicsName::applied(self.physics, options)
    }
}

/// A twin of [`Physics`], so that clap stays out of the public API.
#[derive(Clone, Copy, ValueEnum)]
enum PhysicsName {
    #[value(alias = "depth-first")]
    Depth,
    #[value(alias = "breadth-first")]
    Breadth,
}

impl PhysicsName {
    fn applied(name: Option<Self>, options: Options) -> Options {
        match name {
            Some(Self::Depth) => options.with_physics(Physics::Depth),
            Some(Self::Breadth) => options.with_physics(Physics::Breadth),
            None => options,
        }
    }
}

fn within(range: RangeInclusive<u8>) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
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
            platform::give_up(bad_link(&usage));
            return ExitCode::from(2);
        }
    };
    match execute(cli.command) {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            platform::give_up(format_args!("{}{failure}", if platform::IS_DESKTOP { "error: " } else { "" }));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

/// Says what is wrong with a page's address, whose query stands for the flags of `play`.
fn bad_link(usage: &clap::Error) -> String {
    let [flag, value] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue].map(|kind| usage.get(kind).map(ToString::to_string));
    let rules = [
        ("seed", "a whole number"),
        ("difficulty", "from 1 to 5"),
        ("physics", "depth or breadth"),
        ("players", "from 1 to 4"),
        ("bots", "from 0 to 4"),
    ];
    match rules.into_iter().find(|(name, _)| flag.as_ref().is_some_and(|flag| flag.contains(name))) {
        Some((name, rule)) => format!("This link's {name} must be {rule}, not “{}”.", value.unwrap_or_default()),
        None => "This link names no level.".to_owned(),
    }
}

fn execute(command: Option<CliCommand>) -> Result<ExitCode, Failure> {
    let mut out = platform::output();
    match command {
        None => return Ok(open_window(FirstScreen::Title)),
        Some(CliCommand::Play(args)) => return Ok(open_window(first_screen_for(&args)?)),
        Some(CliCommand::Replay { file, verify }) => {
            let (_, mut game) = replays::open(&file)?;
            if !verify {
                return Ok(open_window(FirstScreen::Replay(game.checkpoint())));
            }
            writeln!(out, "{}", game.to_json())?;
        }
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
        Some(CliCommand::Generate { seed, width, height }) => {
            writeln!(out, "{}", generator::closed_maze(seed.unwrap_or_else(rand::random), (width, height)).join("\n"))?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn first_screen_for(args: &GameArgs) -> Result<FirstScreen, Failure> {
    let is_name = args.level.to_str().is_some_and(|name| Level::built_in(name).is_some());
    if !is_name && args.level.is_dir() {
        if args.players.is_some_and(|players| players != 1) || args.bots > 0 {
            return Err(Failure::Usage("a folder's list seats only 1 player; name one of its levels".to_owned()));
        }
        return Ok(FirstScreen::Folder(Folder::read(&args.level)?, args.options()));
    }
    // Only a plain file can be read twice.
    if !is_name && args.level.is_file() && replays::is_one(&args.level) {
        return Ok(FirstScreen::Replay(replays::open(&args.level)?.1.checkpoint()));
    }
    let listing = Listing::named(&args.level)?;
    let options = args.options_for(&listing.level)?;
    if !options.is_party() && args.bots > 0 {
        let seed = library::seed_for(&listing.level, args.seed);
        // A lone bot's game is there to be watched, and must leave no score, so it is shown as a replay.
        let game = played_by_bots(&listing.level, options.with_seed(seed), &[Strength::Hard]);
        return Ok(FirstScreen::Replay(game.checkpoint()));
    }
    // With neither flag, a level that needs a party opens the screen where one gathers.
    let is_seated = options.is_party() && (args.players.is_some() || args.bots > 0);
    let party = if is_seated { Party::at_keyboard(options.players(), args.bots) } else { Party::default() };
    Ok(FirstScreen::Level { listing, options, keeps_seed: args.seed.is_some(), party })
}

#[cfg(not(feature = "window"))]
fn open_window(_: FirstScreen) -> ExitCode {
    platform::give_up("error: this Duck-Man was built without its `window` feature. `duckman sim` plays without one.");
    ExitCode::FAILURE
}
