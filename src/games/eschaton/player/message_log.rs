//! The message log, and the events from which the skin makes sounds and particles.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{content::KindId, turn::run_state::RunState};

const MAX_LOG_ENTRIES: usize = 200;

/// The mood of a log line, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum LogTone {
    Faint,
    #[default]
    Plain,
    Notable,
    Good,
    Bad,
}

/// One line of the message log.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LogEntry {
    text: String,
    pub tone: LogTone,
    /// The number of times in a row that the line was logged.
    count: u32,
    /// Whether the line was logged in the latest tick.
    pub is_fresh: bool,
}

impl LogEntry {
    /// Returns the text, followed by a count such as "(x3)" if it was repeated.
    pub(crate) fn text_with_count(&self) -> String {
        if self.count > 1 {
            format!("{} (x{})", self.text, self.count)
        } else {
            self.text.clone()
        }
    }
}

/// Everything that the player has been told.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MessageLog {
    /// The history, oldest first, with repeated lines merged.
    #[serde(rename = "log")]
    pub entries: VecDeque<LogEntry>,
    /// The lines of the latest tick, including any repeats.
    #[serde(rename = "messages")]
    pub latest: Vec<String>,
    /// Whether something happened in the latest tick that should stop travel and auto-explore.
    #[serde(rename = "has_news")]
    pub interrupts_travel: bool,
}

impl MessageLog {
    fn push(&mut self, tone: LogTone, text: String) {
        self.latest.push(text.clone());
        match self.entries.back_mut() {
            Some(last) if last.text == text => {
                last.count = last.count.saturating_add(1);
                last.is_fresh = true;
            }
            _ => self.entries.push_back(LogEntry {
                text,
                tone,
                count: 1,
                is_fresh: true,
            }),
        }
        if self.entries.len() > MAX_LOG_ENTRIES {
            self.entries.pop_front();
        }
    }

    /// Returns how many times in a row the latest line has been `text`.
    pub(super) fn repeat_count(&self, text: &str) -> u32 {
        let last = self.entries.back().filter(|last| last.text == text);
        last.map_or(0, |last| last.count)
    }

    /// Returns up to `count` of the newest entries, oldest first.
    pub(crate) fn last_entries(&self, count: usize) -> impl Iterator<Item = &LogEntry> {
        self.entries
            .iter()
            .skip(self.entries.len().saturating_sub(count))
    }
}

/// Something that the player saw happen, for the skin to show and play.
#[derive(Message, Clone, Copy)]
pub(crate) struct SeenEvent {
    pub kind: SeenEventKind,
    /// The cell where the event started. Only a throw starts and ends in different cells.
    pub from: IVec2,
    pub to: IVec2,
}

/// What a [`SeenEvent`] was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeenEventKind {
    /// A creature lost this much health.
    CreatureDamaged(u8),
    /// The player lost this much health.
    PlayerDamaged(u8),
    PlayerBadlyHurt,
    Death,
    Pickup,
    Meal,
    Throw(KindId),
    /// An explosion of this radius.
    Blast(u8),
    /// A flash of this radius.
    Flash(u8),
    Radiation,
    Mutation,
    Descent,
}

/// The narrator's output for one tick.
#[derive(Default)]
pub(crate) struct Narration {
    pub lines: Vec<(LogTone, String)>,
    pub seen_events: Vec<SeenEvent>,
    pub interrupts_travel: bool,
    /// Why the run ended, if it ended in this tick.
    pub end_cause: Option<String>,
}

/// Marks the lines of the previous tick as old.
pub(crate) fn age_log(mut log: ResMut<MessageLog>) {
    log.latest.clear();
    log.interrupts_travel = false;
    for entry in log
        .entries
        .iter_mut()
        .rev()
        .take_while(|entry| entry.is_fresh)
    {
        entry.is_fresh = false;
    }
}

/// Stores the narrator's output. This is a separate system because the narrator reads
/// the whole world.
pub(crate) fn record_narration(
    In(narration): In<Narration>,
    mut log: ResMut<MessageLog>,
    mut run: ResMut<RunState>,
    mut seen_events: MessageWriter<SeenEvent>,
) {
    for (tone, text) in narration.lines {
        log.push(tone, text);
    }
    log.interrupts_travel |= narration.interrupts_travel;
    seen_events.write_batch(narration.seen_events);
    if run.end_cause.is_none() {
        run.end_cause = narration.end_cause;
    }
}
