//! `duckman sim`: a game with no window, as fast as it will go.

use std::{io::Write, path::PathBuf};

use clap::Args;

use super::{CliError, GameArgs, keys, warn_if_not_utf8};
use crate::{
    grid::sim::{
        bots::Strength,
        game::Game,
        replay::{FULL_SPEED, Replay},
        tick::{Key, MAX_TICKS, Status},
    },
    shell::storage::{
        files::{printable_path, write_atomically},
        format,
        library::LevelEntry,
    },
};

#[derive(Args)]
pub(super) struct SimArgs {
    #[command(flatten)]
    game: GameArgs,
    /// One key a tick for each seat that no bot holds: U, D, L, R, or . for none; docs/eschaton.md has that game's
    /// others. `-` reads standard input
    #[arg(long, value_name = "FILE")]
    keys: Option<PathBuf>,
    /// Let the autopilot press the keys of every seat
    #[arg(long, conflicts_with = "keys")]
    autopilot: bool,
    /// Stop after this many ticks; missing keys count as none
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
    /// Print the starting state and every tick's, not only the last
    #[arg(long)]
    trace: bool,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: &SimArgs, out: &mut impl Write) -> Result<(), CliError> {
    let level = LevelEntry::from_argument(&args.game.level)?.level;
    warn_if_not_utf8(&args.game.level, &level);
    if args.autopilot && level.kind.autopilot.is_none() {
        return Err(CliError::Usage(format!(
            "{} has no autopilot",
            level.kind.title
        )));
    }
    if args.record.is_some() && !level.kind.has_replays() {
        let title = level.kind.title;
        return Err(CliError::Usage(format!(
            "{title} saves snapshots of its world and has no replays to record"
        )));
    }
    let start = if args.record.is_some() {
        Game::recorded
    } else {
        Game::new
    };
    let mut game = start(&level, args.game.options_for(&level)?);
    let outcome = play(args, &mut game, out);
    // Even a game cut short by a closed pipe or a bad key is worth its replay.
    if let Some(path) = args
        .record
        .as_ref()
        .filter(|_| outcome.is_ok() || game.tick() > 0)
    {
        let replay = format::encode(&Replay::from_game(&game, FULL_SPEED));
        write_atomically(path, &replay).map_err(|error| {
            format!("{}: cannot write the replay: {error}", printable_path(path))
        })?;
    }
    outcome
}

fn play(args: &SimArgs, game: &mut Game, out: &mut impl Write) -> Result<(), CliError> {
    let mut keys = args
        .keys
        .as_ref()
        .map(|path| keys::open(path, game.level().kind))
        .transpose()?;
    let is_piped = args.keys.as_ref().is_some_and(|path| path == "-");
    let people = if args.autopilot {
        0
    } else {
        game.options().players() - args.game.bots
    };
    let last_tick =
        args.ticks
            .unwrap_or(usize::MAX)
            .min(if people == 0 { MAX_TICKS } else { usize::MAX });
    loop {
        if args.trace {
            writeln!(out, "{}", game.to_json())?;
        }
        if game.status() != Status::Playing || game.tick() >= last_tick {
            break;
        }
        if is_piped {
            out.flush()?;
        }
        let mut pressed: Vec<Key> = keys
            .iter_mut()
            .flatten()
            .take(people)
            .collect::<Result<_, _>>()?;
        if pressed.len() < people {
            keys = None;
            if pressed.is_empty() && args.ticks.is_none() {
                break;
            }
            pressed.resize(people, Key::NONE);
        }
        pressed.extend(
            game.seats()
                .skip(people)
                .filter_map(|seat| game.bot_key(seat, Strength::Hard)),
        );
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
