//! The log, and the signs that sounds and sparks are made from.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{content::KindId, turn::run_state::RunState};

const LINES_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum LogTone {
    Faint,
    #[default]
    Plain,
    Notable,
    Good,
    Bad,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LogEntry {
    text: String,
    pub tone: LogTone,
    /// How many times running it was said.
    count: u32,
    /// Whether the last key brought it.
    pub is_fresh: bool,
}

impl LogEntry {
    pub(crate) fn text_with_count(&self) -> String {
        if self.count > 1 {
            format!("{} (x{})", self.text, self.count)
        } else {
            self.text.clone()
        }
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MessageLog {
    /// Oldest first.
    pub log: VecDeque<LogEntry>,
    /// What the last key brought, unfolded.
    pub messages: Vec<String>,
    /// Whether the last key brought something that a walk should stop for.
    pub has_news: bool,
}

impl MessageLog {
    fn note(&mut self, tone: LogTone, text: String) {
        self.messages.push(text.clone());
        match self.log.back_mut().filter(|last| last.text == text) {
            Some(last) => (last.count, last.is_fresh) = (last.count.saturating_add(1), true),
            None => self.log.push_back(LogEntry {
                text,
                tone,
                count: 1,
                is_fresh: true,
            }),
        }
        if self.log.len() > LINES_KEPT {
            self.log.pop_front();
        }
    }
}

/// Something that the player saw happen.
#[derive(Message, Clone, Copy)]
pub(crate) struct SeenEvent {
    pub sign: SeenEventKind,
    pub from: IVec2,
    pub to: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeenEventKind {
    /// A creature lost so much health.
    Hit(u8),
    /// The player did.
    Hurt(u8),
    /// She is badly hurt.
    Peril,
    Death,
    Pickup,
    Meal,
    Throw(KindId),
    /// With its radius.
    Blast(u8),
    Flash(u8),
    Geiger,
    Mutation,
    Descent,
}

/// All that there is to tell of one tick.
#[derive(Default)]
pub(crate) struct Narration {
    pub lines: Vec<(LogTone, String)>,
    pub signs: Vec<SeenEvent>,
    pub has_news: bool,
    /// Why the run is over, if it has just ended.
    pub cause: Option<String>,
}

pub(crate) fn turn_page(mut journal: ResMut<MessageLog>) {
    journal.messages.clear();
    journal.has_news = false;
    journal
        .log
        .iter_mut()
        .rev()
        .take_while(|entry| entry.is_fresh)
        .for_each(|entry| entry.is_fresh = false);
}

pub(crate) fn write(
    In(account): In<Narration>,
    mut journal: ResMut<MessageLog>,
    mut run: ResMut<RunState>,
    mut happened: MessageWriter<SeenEvent>,
) {
    account
        .lines
        .into_iter()
        .for_each(|(tone, text)| journal.note(tone, text));
    journal.has_news |= account.has_news;
    happened.write_batch(account.signs);
    run.cause = run.cause.take().or(account.cause);
}
