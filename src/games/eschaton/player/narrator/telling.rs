//! An account as it is being put together, and how an actor is named in it.

use bevy::prelude::*;

use crate::games::eschaton::{
    actors::actor::{Role, Who},
    player::{
        journal::{Account, Happened, Sign, Tone},
        keys,
        viewpoint::Viewpoint,
        words::{capitalised, third_person},
    },
};
use crate::grid::tick::Key;

pub(super) struct Telling<'a> {
    pub viewpoint: &'a Viewpoint<'a>,
    pub account: Account,
    pub is_exploring: bool,
    /// Whether the key may be part of a walk, so that whatever stops it must be explained.
    pub is_walking: bool,
}

impl<'a> Telling<'a> {
    pub(super) fn new(viewpoint: &'a Viewpoint<'a>, key: Key) -> Self {
        Self {
            viewpoint,
            account: default(),
            is_exploring: key == keys::EXPLORE,
            is_walking: key == keys::EXPLORE,
        }
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.account.lines.push((tone, text.into()));
    }

    /// Says something that a walk should stop for.
    pub(super) fn warn(&mut self, tone: Tone, text: impl Into<String>) {
        self.say(tone, text);
        self.account.has_news = true;
    }

    /// Says whether it was seen.
    pub(super) fn show(&mut self, sign: Sign, from: IVec2, to: IVec2) -> bool {
        let is_seen =
            self.viewpoint.knowledge.witnessed(from) || self.viewpoint.knowledge.witnessed(to);
        self.account
            .signs
            .extend(is_seen.then_some(Happened { sign, from, to }));
        is_seen
    }

    pub(super) fn knows_of(&self, who: Who) -> bool {
        who.role != Role::Other || self.viewpoint.knowledge.witnessed(who.at)
    }

    /// "you", "the rat" or "something".
    pub(super) fn name(&self, who: Who) -> String {
        match who.role {
            Role::Hero | Role::Host => "you".to_owned(),
            Role::EmptyBody => "your empty body".to_owned(),
            Role::Other if self.knows_of(who) => {
                format!("the {}", self.viewpoint.content[who.kind].name)
            }
            Role::Other => "something".to_owned(),
        }
    }

    /// Says that `who` does a deed, given as the player would do it: "eat the bread". Unseen deeds go untold.
    pub(super) fn tell(&mut self, tone: Tone, who: Who, deed: &str) {
        self.tell_at(tone, who, who, deed);
    }

    /// The same for a deed that can be seen at its `target` as well.
    pub(super) fn tell_at(&mut self, tone: Tone, who: Who, target: Who, deed: &str) {
        if self.knows_of(who) || self.knows_of(target) {
            let (verb, rest) = deed.split_at(deed.find([' ', ':']).unwrap_or(deed.len()));
            let verb = if who.role.is_player() {
                verb.to_owned()
            } else {
                third_person(verb)
            };
            self.say(
                tone,
                format!("{} {verb}{rest}.", capitalised(&self.name(who))),
            );
            self.account.has_news |= who.role == Role::Other && target.role != Role::Other;
        }
    }
}

/// Bad if it befalls the player.
pub(super) fn tone_of_harm_to(victim: Who) -> Tone {
    if victim.role == Role::Other {
        Tone::Plain
    } else {
        Tone::Bad
    }
}
