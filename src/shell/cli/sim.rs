//! `duckman sim`: runs a game without a window, as fast as possible.

use std::{io::Write, path::PathBuf};

use clap::Args;

use super::{
    diagnostics::{CliError, warn_if_not_utf8},
    game_args::{GameArgs, require_autopilot},
    keys,
};
use crate::{
    grid::sim::{
        bot_strength::Strength,
        game::Game,
        tick::{Key, MAX_TICKS, Status},
    },
    shell::{
        party::have_bots_given_up,
        storage::{library::LevelEntry, replays::write_replay_file},
    },
};

#[derive(Args)]
pub(super) struct SimArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Read one key per tick for each player who is not a bot: U, D, L, R, or . for none (see
    /// docs/eschaton.md for Eschaton's keys). Use `-` for standard input
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Let the autopilot play for every player
    #[arg(long, conflicts_with = "keys")]
    autopilot: bool,
    /// Stop after this many ticks; once the keys run out, none is pressed
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
    /// Print the state at the start and after every tick, instead of only at the end
    #[arg(long)]
    trace: bool,
    /// Save a replay of the game to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: &SimArgs, out: &mut impl Write) -> Result<(), CliError> {
    let level = LevelEntry::from_argument(&args.game.level)?.level;
    warn_if_not_utf8(&args.game.level, &level);
    if args.autopilot {
        require_autopilot(&level)?;
    }
    if args.record.is_some() && !level.kind.has_replays() {
        let title = level.kind.title;
        return Err(CliError::Usage(format!(
            "{title} has no replays, so `--record` cannot be used"
        )));
    }
    let options = args.game.options_for(&level)?;
    // Recording computes a checksum on every tick, so it is done only on request.
    let mut game = if args.record.is_some() {
        Game::recorded(&level, options)
    } else {
        Game::new(&level, options)
    };
    let outcome = play(args, &mut game, out);

    // The replay is written even if a closed pipe or a bad key cut the game short.
    if let Some(path) = &args.record
        && (outcome.is_ok() || game.tick() > 0)
    {
        write_replay_file(path, &game)?;
    }
    outcome
}

/// Steps the game until it ends, the keys run out or the tick limit is reached, and prints its
/// state.
fn play(args: &SimArgs, game: &mut Game, out: &mut impl Write) -> Result<(), CliError> {
    let mut key_stream = match &args.keys {
        Some(path) => Some(keys::open(path, game.level().kind)?),
        None => None,
    };
    let is_piped = args.keys.as_ref().is_some_and(|path| path == "-");
    // The first seats take their keys from the stream, and bots play the rest.
    let scripted_seats = if args.autopilot {
        0
    } else {
        game.options().players() - args.game.bots
    };
    let mut last_tick = args.ticks.unwrap_or(usize::MAX);
    // Bots never run out of keys, so a game of only bots needs a limit.
    if scripted_seats == 0 {
        last_tick = last_tick.min(MAX_TICKS);
    }

    loop {
        if args.trace {
            writeln!(out, "{}", game.to_json())?;
        }
        let is_given_up = scripted_seats == 0 && args.ticks.is_none() && have_bots_given_up(game);
        if game.status() != Status::Playing || is_given_up || game.tick() >= last_tick {
            break;
        }
        // The program at the other end may be waiting for this state before it sends a key.
        if is_piped {
            out.flush()?;
        }
        let mut pressed: Vec<Key> = match &mut key_stream {
            Some(stream) => stream.take(scripted_seats).collect::<Result<_, _>>()?,
            None => Vec::new(),
        };
        if pressed.len() < scripted_seats {
            // The stream has ended. It is dropped because reading a terminal again would block.
            key_stream = None;
            if pressed.is_empty() && args.ticks.is_none() {
                break;
            }
            pressed.resize(scripted_seats, Key::NONE);
        }
        for seat in game.seats().skip(scripted_seats) {
            pressed.extend(game.bot_key(seat, Strength::Hard));
        }
        if args.record.is_some() && game.tick() >= MAX_TICKS {
            return Err(CliError::File(
                "stopped at a replay's limit of 24 hours of play".to_owned(),
            ));
        }
        game.step_all(&pressed);
    }
    if !args.trace {
        writeln!(out, "{}", game.to_json())?;
    }
    Ok(())
}
