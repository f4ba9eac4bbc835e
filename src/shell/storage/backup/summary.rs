//! Says in plain words what a backup holds, or what a restore has added.

use crate::{grid::level::text::pluralise, shell::platform};

/// Warns of each file that was left out, on the terminal or the console.
pub(crate) fn print_left_out(lines: &[String]) {
    for line in lines {
        platform::print_error(format_args!("warning: left out {line}"));
    }
}

/// How much of each kind of data there is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BackupSummary {
    pub has_settings: bool,
    pub scores: usize,
    /// The number of levels that have progress.
    pub progress: usize,
    pub saves: usize,
    pub replays: usize,
    pub levels: usize,
    pub drafts: usize,
}

impl BackupSummary {
    /// Returns a list such as "settings, 3 high scores and 1 level", or `None` if there is nothing.
    pub(crate) fn describe(&self) -> Option<String> {
        let counted = [
            ("", self.scores, "high score"),
            ("progress in ", self.progress, "level"),
            ("", self.saves, "saved game"),
            ("", self.replays, "replay"),
            ("", self.levels, "level file"),
            ("", self.drafts, "draft"),
        ];
        let mut items = Vec::from_iter(self.has_settings.then(|| "settings".to_owned()));
        for (prefix, count, noun) in counted {
            if count > 0 {
                items.push(prefix.to_owned() + &pluralise(count, noun, &format!("{noun}s")));
            }
        }
        let last = items.pop()?;
        if items.is_empty() {
            return Some(last);
        }
        Some(format!("{} and {last}", items.join(", ")))
    }
}
