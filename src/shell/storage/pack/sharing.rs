//! Turning a pack into a file and a code, with a winning run for each level that has one.

use super::{
    data::{Pack, PackDetails},
    file::{PackFile, PackLimit, PackedLevel},
};
use crate::{
    grid::sim::replay::VerifyProgress,
    shell::storage::{
        clear_proof::{FoundRun, RunSearch},
        code::pack_code,
        format,
        scores::Scores,
    },
};

/// The reasons why a pack cannot be shared.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SharePackError {
    #[error("it has no level that can be played")]
    Empty,
    #[error(transparent)]
    Limit(#[from] PackLimit),
}

/// A pack whose winning runs are still to be found. Its broken levels are left out.
pub(crate) struct PackToShare {
    details: PackDetails,
    searches: Vec<RunSearch>,
}

/// A pack that is ready to be sent.
pub(crate) struct SharedPack {
    /// The text of the pack's file, which has every run.
    pub file_text: String,
    pub code: String,
    /// The number of runs that were left out of `code` to keep it short enough for a chat.
    pub runs_left_out: usize,
    /// Each level that was searched, with the run that was found for it.
    pub runs: Vec<(RunSearch, Option<FoundRun>)>,
}

impl PackToShare {
    /// Checks the limits, so that a pack which is too large is refused before any level is played.
    pub(crate) fn new(pack: &Pack, scores: &Scores) -> Result<Self, SharePackError> {
        let levels = || pack.playable().map(|(_, level)| &level.data);
        if levels().next().is_none() {
            return Err(SharePackError::Empty);
        }
        PackLimit::check_count(levels().count())?;
        PackLimit::check_bytes(levels().map(|level| level.text.len()).sum())?;
        PackLimit::check_tiles(levels().map(|level| level.cell_count).sum())?;
        let search = |(index, level): (usize, _)| {
            RunSearch::new(level, pack.levels[index].proof.as_ref(), scores)
        };
        Ok(Self {
            details: pack.details.clone(),
            searches: pack.playable().map(search).collect(),
        })
    }

    /// Finds the runs, and writes the file and the code. If leaving out the longest runs brings
    /// the code down to `max_code_length`, they are left out of it.
    pub(crate) async fn finish(
        self,
        max_code_length: usize,
        progress: &VerifyProgress,
    ) -> Result<SharedPack, SharePackError> {
        progress.set_total_ticks(self.searches.len());
        let mut file = PackFile {
            details: self.details,
            levels: Vec::new(),
        };
        let mut runs = Vec::new();
        for search in self.searches {
            let found = search.find().await;
            let run = found.as_ref().and_then(|it| it.to_attach(&search.level));
            file.levels.push(PackedLevel::new(&search.level, run));
            runs.push((search, found));
            progress.finish_tick().await;
        }
        let file_text = format::encode(&file);
        PackLimit::check_bytes(file_text.len())?;
        let full_code = pack_code(&file_text);
        let mut shortened = None;
        if full_code.len() > max_code_length {
            for (packed, (search, _)) in file.levels.iter_mut().zip(&runs) {
                if let Some(run) = &mut packed.run {
                    *run = run.shortened(&search.level).await;
                }
            }
            shortened = shortened_code(file, max_code_length);
        }
        let (code, runs_left_out) = shortened.unwrap_or((full_code, 0));
        Ok(SharedPack {
            file_text,
            code,
            runs_left_out,
            runs,
        })
    }
}

impl SharedPack {
    pub(crate) fn cleared_count(&self) -> usize {
        self.runs.iter().filter(|(_, run)| run.is_some()).count()
    }

    /// Returns the titles of the levels that could have a winning run, but have none.
    pub(crate) fn uncleared_titles(&self) -> Vec<&str> {
        let runs = self.runs.iter();
        runs.filter(|(search, found)| found.is_none() && search.level.can_have_clear_run())
            .map(|(search, _)| search.level.title.as_str())
            .collect()
    }
}

/// Returns the code with as many runs as fit, shortest first, and the number that do not. It is
/// `None` if the code is too long even with no runs.
fn shortened_code(mut file: PackFile, max_length: usize) -> Option<(String, usize)> {
    let levels = file.levels.iter_mut().enumerate();
    let taken = levels.filter_map(|(index, level)| Some((index, level.run.take()?)));
    let mut runs: Vec<_> = taken.collect();
    runs.sort_by_key(|(_, run)| run.size());
    let fitting_code = |file: &PackFile| {
        Some(pack_code(&format::encode(file))).filter(|code| code.len() <= max_length)
    };
    let mut code = fitting_code(&file)?;
    let mut left_out = runs.len();
    for (index, run) in runs {
        file.levels[index].run = Some(run);
        let Some(longer) = fitting_code(&file) else {
            break;
        };
        code = longer;
        left_out -= 1;
    }
    Some((code, left_out))
}
