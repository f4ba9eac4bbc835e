//! The arguments that `play` and `sim` share: the level and the game's options.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::{Args, builder::RangedI64ValueParser, value_parser};

use super::{diagnostics::CliError, variant_args::VariantArgs};
use crate::{
    grid::{
        level::loaded::Level,
        sim::options::{DIFFICULTIES, Options},
    },
    shell::storage::daily_levels::daily_seed,
};

#[derive(Args)]
pub(super) struct GameArgs {
    /// A built-in level's name (see `duckman levels`), a file or a code
    pub level: PathBuf,
    /// The random seed, a 64-bit unsigned number [default: the day's for a daily level,
    /// otherwise 0 for sim and random for play]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The difficulty, for levels that have one
    #[arg(long, value_name = "from 1 to 5", default_value_t = Options::default().difficulty())]
    #[arg(value_parser = range_parser(DIFFICULTIES), allow_negative_numbers = true)]
    difficulty: u8,
    #[command(flatten)]
    variant: VariantArgs,
    /// The number of players, including bots [default: the level's minimum]
    #[arg(long, value_name = "from 1 to 4", allow_negative_numbers = true)]
    pub players: Option<usize>,
    /// How many of the players are bots; they take the last seats
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    pub bots: usize,
}

impl GameArgs {
    /// Returns the options for a game of this level, if it allows the requested players and bots.
    pub(super) fn options_for(&self, level: &Level) -> Result<Options, CliError> {
        self.options_with_default_players(level, *level.data.seats.start())
    }

    /// Like [`Self::options_for`], with this many players unless `--players` says otherwise.
    pub(super) fn options_with_default_players(
        &self,
        level: &Level,
        default_players: usize,
    ) -> Result<Options, CliError> {
        let players = self.players.unwrap_or(default_players);
        if let Some(message) = level.player_count_error(players) {
            return Err(CliError::Usage(message));
        }
        if self.bots > players {
            return Err(CliError::Usage(format!(
                "`--bots` must be from 0 to {players}, not {}, since `--players` counts the bots too",
                self.bots
            )));
        }
        if self.bots > 0 {
            require_autopilot(level)?;
        }
        let seed = self.seed.or(daily_seed(level)).unwrap_or(0);
        Ok(self.options().with_seed(seed).with_players(players))
    }

    /// Returns the options that do not depend on the level.
    pub(super) fn options(&self) -> Options {
        Options::default()
            .with_seed(self.seed.unwrap_or(0))
            .with_difficulty(self.difficulty)
            .with_variant(self.variant.chosen)
    }
}

pub(super) fn require_autopilot(level: &Level) -> Result<(), CliError> {
    if level.kind.autopilot.is_none() {
        return Err(CliError::Usage(format!(
            "{} has no autopilot",
            level.kind.title
        )));
    }
    Ok(())
}

/// Returns a parser that accepts only the numbers in `range`.
pub(super) fn range_parser(range: RangeInclusive<u8>) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()))
}
