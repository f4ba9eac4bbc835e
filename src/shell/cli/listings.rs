//! The commands that only print: `check`, `levels` and `scores`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use super::{
    diagnostics::{CliError, argument_label, print_warning},
    packs,
};
use crate::{
    games::GAMES,
    grid::level::{
        loaded::Level,
        source::MAX_LEVEL_BYTES,
        text::{pluralise, printable},
    },
    shell::{
        platform::print_error,
        storage::{
            Store,
            code::{FoundCode, ReceivedCode},
            content::{LoadedContent, replay_is_not_a_level},
            files::printable_path,
            format,
            pack::data::Pack,
            score_migration::ScoreMigration,
            scores::Scores,
        },
    },
};

/// Prints each level's summary and warnings, or its error. Fails if any level is invalid.
pub(super) fn check_levels(files: &[PathBuf], out: &mut impl Write) -> Result<ExitCode, CliError> {
    let mut are_all_valid = true;
    for file in files {
        for found in contents_of(file) {
            are_all_valid &= match found {
                Ok(Checked::Level(level)) => {
                    print_summary(&argument_label(file), file, &level, out).map(|()| true)?
                }
                Ok(Checked::Pack(pack)) => check_pack(&pack, out)?,
                Err(message) => {
                    print_error(format_args!("error: {message}"));
                    false
                }
            };
        }
    }
    Ok(if are_all_valid {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Something that `check` has found in an argument.
enum Checked {
    Level(Level),
    Pack(Arc<Pack>),
}

fn contents_of(argument: &Path) -> Vec<Result<Checked, String>> {
    if let Some(pack) = packs::named_by(argument) {
        return vec![pack.map(Checked::Pack)];
    }
    let from_code = |code: FoundCode| match code.contents? {
        ReceivedCode::Pack(pack) => Ok(Checked::Pack(pack)),
        other => other.level().cloned().map(Checked::Level),
    };
    match LoadedContent::from_argument_with_limit(argument, MAX_LEVEL_BYTES) {
        Ok(LoadedContent::Level(entry)) => vec![Ok(Checked::Level(entry.level))],
        Ok(LoadedContent::Codes(list)) => list.codes.into_iter().map(from_code).collect(),
        Ok(LoadedContent::Replay(_)) => vec![Err(replay_is_not_a_level(argument))],
        Err(message) => vec![Err(message)],
    }
}

/// Prints a line for each level of a pack, and returns whether all of them are valid.
fn check_pack(pack: &Pack, out: &mut impl Write) -> Result<bool, CliError> {
    for listed in &pack.levels {
        let name = printable(&listed.name);
        match &listed.level {
            Ok(level) => {
                let file = listed.path.as_deref().unwrap_or(Path::new(&listed.name));
                print_summary(&name, file, level, out)?;
            }
            Err(broken) => {
                writeln!(out, "{name}: has an error")?;
                out.flush()?;
                print_error(format_args!("error: {}", broken.error));
            }
        }
    }
    if pack.levels.is_empty() {
        print_error(format_args!(
            "error: {} has codes, but no level files",
            pack.title()
        ));
    }
    Ok(!pack.levels.is_empty() && pack.broken().next().is_none())
}

/// Prints a level's summary under `name`, and its warnings as those of `file`.
fn print_summary(
    name: &str,
    file: &Path,
    level: &Level,
    out: &mut impl Write,
) -> Result<(), CliError> {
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
