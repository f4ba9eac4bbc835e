//! The commands that only print: `check`, `levels` and `scores`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use super::{Failure, called, print_warning};
use crate::{
    games::GAMES,
    grid::{level::count_of, source::printable},
    shell::{
        platform::complain,
        storage::{
            Store, files::shown, format, library::Listing, old_scores::Recount, scores::Scores,
        },
    },
};

pub(super) fn check(files: &[PathBuf], out: &mut impl Write) -> Result<ExitCode, Failure> {
    let mut code = ExitCode::SUCCESS;
    for file in files {
        match Listing::named(file) {
            Ok(Listing { level, .. }) => {
                let (name, read) = (called(file), &level.blueprint);
                writeln!(
                    out,
                    "{name}: {}, {} x {}, {}",
                    level.kind.id, read.size.x, read.size.y, read.contents
                )?;
                out.flush()?;
                for warning in level.doubts() {
                    print_warning(file, &warning);
                }
            }
            Err(message) => {
                complain(format_args!("error: {message}"));
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

pub(super) fn levels(out: &mut impl Write) -> Result<(), Failure> {
    for kind in GAMES {
        for name in kind.level_names() {
            writeln!(out, "{name:<24} {}", kind.id)?;
        }
    }
    Ok(())
}

/// Only reads: a damaged file is reported here, and set aside by the window.
pub(super) fn scores(out: &mut impl Write) -> Result<(), Failure> {
    let store = Store::locate();
    let mut scores: Scores = format::read(&store.scores_path())
        .map_err(|error| error.to_string())?
        .unwrap_or_default();
    if let Some(recount) = Recount::of(&scores, &store) {
        recount.apply(&mut scores);
    }
    if scores.tables.is_empty() {
        writeln!(out, "No high scores yet.")?;
    }
    for table in &scores.tables {
        writeln!(out, "{}", printable(&table.heading()))?;
        for (entry, rank) in table.entries.iter().zip(1..) {
            let (date, name) = (printable(&entry.date), printable(&entry.name));
            write!(
                out,
                "{rank:>3}. {:>9}  {date}  {name}{}",
                entry.score,
                entry.speed_mark()
            )?;
            if let Some(moves) = entry.moves {
                write!(out, " ({})", count_of(moves as usize, "move", "moves"))?;
            }
            if entry.has_replay {
                write!(out, "  {}", shown(&store.replay_path(entry.id)))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
