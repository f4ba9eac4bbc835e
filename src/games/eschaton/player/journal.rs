//! The log, and the signs that sounds and sparks are made from.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::games::eschaton::{content::Id, turn::run::Run};

const LINES_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Tone {
    Faint,
    #[default]
    Plain,
    Notable,
    Good,
    Bad,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    text: String,
    pub tone: Tone,
    /// How many times running it was said.
    count: u32,
    /// Whether the last key brought it.
    pub is_fresh: bool,
}

impl Entry {
    pub(crate) fn folded(&self) -> String {
        if self.count > 1 {
            format!("{} (x{})", self.text, self.count)
        } else {
            self.text.clone()
        }
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journal {
    /// Oldest first.
    pub log: VecDeque<Entry>,
    /// What the last key brought, unfolded.
    pub messages: Vec<String>,
    /// Whether the last key brought something that a walk should stop for.
    pub has_news: bool,
}

impl Journal {
    fn note(&mut self, tone: Tone, text: String) {
        self.messages.push(text.clone());
        match self.log.back_mut().filter(|last| last.text == text) {
            Some(last) => (last.count, last.is_fresh) = (last.count.saturating_add(1), true),
            None => self.log.push_back(Entry {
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
pub(crate) struct Happened {
    pub sign: Sign,
    pub from: IVec2,
    pub to: IVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sign {
    /// A creature lost so much health.
    Hit(u8),
    /// The player did.
    Hurt(u8),
    /// She is badly hurt.
    Peril,
    Death,
    Pickup,
    Meal,
    Throw(Id),
    /// With its radius.
    Blast(u8),
    Flash(u8),
    Geiger,
    Mutation,
    Descent,
}

/// All that there is to tell of one tick.
#[derive(Default)]
pub(crate) struct Account {
    pub lines: Vec<(Tone, String)>,
    pub signs: Vec<Happened>,
    pub has_news: bool,
    /// Why the run is over, if it has just ended.
    pub cause: Option<String>,
}

pub(crate) fn turn_page(mut journal: ResMut<Journal>) {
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
    In(account): In<Account>,
    mut journal: ResMut<Journal>,
    mut run: ResMut<Run>,
    mut happened: MessageWriter<Happened>,
) {
    account
        .lines
        .into_iter()
        .for_each(|(tone, text)| journal.note(tone, text));
    journal.has_news |= account.has_news;
    happened.write_batch(account.signs);
    run.cause = run.cause.take().or(account.cause);
}
