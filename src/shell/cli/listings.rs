//! The commands that only print: `check`, `levels` and `scores`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use super::{CliError, argument_label, print_warning};
use crate::{
    games::GAMES,
    grid::level::{loaded::pluralise, source::printable},
    shell::{
        platform::print_error,
        storage::{
            Store, files::printable_path, format, library::LevelEntry,
            score_migration::ScoreMigration, scores::Scores,
        },
    },
};

pub(super) fn check(files: &[PathBuf], out: &mut impl Write) -> Result<ExitCode, CliError> {
    let mut code = ExitCode::SUCCESS;
    for file in files {
        match LevelEntry::from_argument(file) {
            Ok(LevelEntry { level, .. }) => {
                let (name, read) = (argument_label(file), &level.data);
                writeln!(
                    out,
                    "{name}: {}, {} x {}, {}",
                    level.kind.id, read.size.x, read.size.y, read.contents_summary
                )?;
                out.flush()?;
                for warning in level.all_warnings() {
                    print_warning(file, &warning);
                }
            }
            Err(message) => {
                print_error(format_args!("error: {message}"));
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

pub(super) fn levels(out: &mut impl Write) -> Result<(), CliError> {
    for kind in GAMES {
        for name in kind.level_names() {
            writeln!(out, "{name:<24} {}", kind.id)?;
        }
    }
    Ok(())
}

/// Only reads: a damaged file is reported here, and set aside by the window.
pub(super) fn scores(out: &mut impl Write) -> Result<(), CliError> {
    let store = Store::for_current_user();
    let mut scores: Scores = format::read(&store.scores_path())
        .map_err(|error| error.to_string())?
        .unwrap_or_default();
    if let Some(recount) = ScoreMigration::plan(&scores, &store) {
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
                entry.speed_suffix()
            )?;
            if let Some(moves) = entry.moves {
                write!(out, " ({})", pluralise(moves as usize, "move", "moves"))?;
            }
            if entry.has_replay {
                write!(out, "  {}", printable_path(&store.replay_path(entry.id)))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
