//! The commands that only print: `check`, `levels` and `scores`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::diagnostics::{CliError, argument_label, print_warning};
use crate::{
    games::GAMES,
    grid::level::{
        loaded::Level,
        text::{pluralise, printable},
    },
    shell::{
        platform::print_error,
        storage::{
            Store, files::printable_path, format, library::LevelEntry,
            score_migration::ScoreMigration, scores::Scores,
        },
    },
};

/// Prints each level's summary and warnings, or its error. Fails if any level is invalid.
pub(super) fn check_levels(files: &[PathBuf], out: &mut impl Write) -> Result<ExitCode, CliError> {
    let mut exit_code = ExitCode::SUCCESS;
    for file in files {
        for entry in LevelEntry::all_from_argument(file) {
            match entry {
                Ok(entry) => print_summary(file, &entry.level, out)?,
                Err(message) => {
                    print_error(format_args!("error: {message}"));
                    exit_code = ExitCode::FAILURE;
                }
            }
        }
    }
    Ok(exit_code)
}

fn print_summary(file: &Path, level: &Level, out: &mut impl Write) -> Result<(), CliError> {
    let name = argument_label(file);
    let size = level.data.size;
    writeln!(
        out,
        "{name}: {}, {} x {}, {}",
        level.kind.id, size.x, size.y, level.data.contents_summary
    )?;
    // Standard error is not buffered, so flush to keep the warnings below their level.
    out.flush()?;
    for warning in level.all_warnings() {
        print_warning(file, &warning);
    }
    Ok(())
}

/// Prints the name and the game of each built-in level.
pub(super) fn print_levels(out: &mut impl Write) -> Result<(), CliError> {
    for kind in GAMES {
        for name in kind.level_names() {
            writeln!(out, "{name:<24} {}", kind.id)?;
        }
    }
    Ok(())
}

/// Prints every high-score table. It never writes: a damaged file is only reported, and old scores
/// are migrated only in memory.
pub(super) fn print_scores(out: &mut impl Write) -> Result<(), CliError> {
    let store = Store::for_current_user();
    let mut scores: Scores = format::read(&store.scores_path())
        .map_err(|error| error.to_string())?
        .unwrap_or_default();
    if let Some(migration) = ScoreMigration::plan(&scores, &store) {
        migration.apply(&mut scores);
    }
    if scores.tables.is_empty() {
        writeln!(out, "No high scores yet.")?;
    }
    for table in &scores.tables {
        writeln!(out, "{}", printable(&table.heading()))?;
        for (entry, rank) in table.entries.iter().zip(1..) {
            let date = printable(&entry.date);
            let name = printable(&entry.name);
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
