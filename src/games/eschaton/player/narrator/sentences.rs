//! An account as it is being put together, and how an actor is named in it.

use bevy::prelude::*;

use crate::{
    games::eschaton::{
        actors::actor::{ActorInfo, ActorRole},
        player::{
            grammar::{capitalised, third_person},
            keys,
            message_log::{LogTone, Narration, SeenEvent, SeenEventKind},
            player_view::PlayerView,
        },
    },
    grid::sim::tick::Key,
};

pub(super) struct Narrator<'a> {
    pub viewpoint: &'a PlayerView<'a>,
    pub account: Narration,
    pub is_exploring: bool,
    /// Whether the key may be part of a walk, so that whatever stops it must be explained.
    pub is_walking: bool,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(viewpoint: &'a PlayerView<'a>, key: Key) -> Self {
        Self {
            viewpoint,
            account: default(),
            is_exploring: key == keys::EXPLORE,
            is_walking: key == keys::EXPLORE,
        }
    }

    pub(super) fn say(&mut self, tone: LogTone, text: impl Into<String>) {
        self.account.lines.push((tone, text.into()));
    }

    /// Says something that a walk should stop for.
    pub(super) fn warn(&mut self, tone: LogTone, text: impl Into<String>) {
        self.say(tone, text);
        self.account.has_news = true;
    }

    /// Says whether it was seen.
    pub(super) fn show(&mut self, sign: SeenEventKind, from: IVec2, to: IVec2) -> bool {
        let is_seen =
            self.viewpoint.knowledge.witnessed(from) || self.viewpoint.knowledge.witnessed(to);
        self.account
            .signs
            .extend(is_seen.then_some(SeenEvent { sign, from, to }));
        is_seen
    }

    pub(super) fn knows_of(&self, who: ActorInfo) -> bool {
        who.role != ActorRole::Other || self.viewpoint.knowledge.witnessed(who.at)
    }

    /// "you", "the rat" or "something".
    pub(super) fn name(&self, who: ActorInfo) -> String {
        match who.role {
            ActorRole::Hero | ActorRole::Host => "you".to_owned(),
            ActorRole::EmptyBody => "your empty body".to_owned(),
            ActorRole::Other if self.knows_of(who) => {
                format!("the {}", self.viewpoint.content[who.kind].name)
            }
            ActorRole::Other => "something".to_owned(),
        }
    }

    /// Says that `who` does a deed, given as the player would do it: "eat the bread". Unseen deeds go untold.
    pub(super) fn tell(&mut self, tone: LogTone, who: ActorInfo, deed: &str) {
        self.tell_at(tone, who, who, deed);
    }

    /// The same for a deed that can be seen at its `target` as well.
    pub(super) fn tell_at(&mut self, tone: LogTone, who: ActorInfo, target: ActorInfo, deed: &str) {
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
            self.account.has_news |=
                who.role == ActorRole::Other && target.role != ActorRole::Other;
        }
    }
}

/// Bad if it befalls the player.
pub(super) fn tone_of_harm_to(victim: ActorInfo) -> LogTone {
    if victim.role == ActorRole::Other {
        LogTone::Plain
    } else {
        LogTone::Bad
    }
}
