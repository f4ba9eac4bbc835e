//! What the host knows about one guest, and how it keeps that guest up to date.

use crate::shell::online::{
    links::PeerLinks,
    online_match::OnlineMatch,
    protocol::{GuestToken, HostMessage},
    roster::{MemberId, RoomMember, Roster},
};

/// A spectator gets its keys in batches of at least this many ticks.
const MIN_BATCH_TICKS: usize = 3;
/// No batch is longer than this, which keeps it within the limit on a message's size.
const MAX_BATCH_TICKS: usize = 1 << 19;

/// The host's private notes on a guest.
#[derive(Default)]
pub(super) struct GuestRecord {
    pub token: GuestToken,
    /// Whether the guest came with a game that had not ended, and needs to be told of its end.
    pub came_in_game: bool,
    /// The other guests that this one can hear.
    pub linked: Vec<MemberId>,
    /// How often the guest's game has differed from the host's during this match.
    pub desyncs: usize,
    pub sent_roster: Option<Roster>,
    pub sent_match: SentMatch,
}

/// How much of a match has been sent on a guest's current connection.
#[derive(Default)]
pub(super) struct SentMatch {
    number: Option<u32>,
    key_count: usize,
    session: Option<u32>,
    has_ending: bool,
}

impl GuestRecord {
    /// Sends the guest whatever it has not been told yet.
    pub(super) fn update(
        &mut self,
        links: &mut PeerLinks,
        member: &RoomMember,
        roster: &Roster,
        game: Option<&OnlineMatch>,
    ) {
        let mut send = |message: HostMessage| links.send_message(member.peer, message.to_bytes());
        // Nothing piles up for an absent guest. It gets only the end of the game that it was in.
        let has_game_ended = game.is_some_and(|game| {
            game.ending.is_some() && self.sent_match.number == Some(game.spec.number)
        });
        if !member.is_present && !has_game_ended {
            return;
        }
        if member.is_present && self.sent_roster.as_ref() != Some(roster) {
            self.sent_roster = Some(roster.clone());
            send(HostMessage::Roster(roster.clone()));
        }
        let Some(game) = game else {
            return;
        };
        let sent = &mut self.sent_match;
        if sent.number != Some(game.spec.number) {
            // Someone who arrives in the lobby has no use for the game before.
            if !roster.is_playing && !std::mem::take(&mut self.came_in_game) {
                return;
            }
            *sent = SentMatch {
                number: Some(game.spec.number),
                ..SentMatch::default()
            };
            send(HostMessage::Match(game.spec.clone()));
        }
        if sent.has_ending {
            return;
        }

        let new_plan = game.plan.as_ref();
        let new_plan = new_plan.filter(|plan| sent.session != Some(plan.number));
        if let Some(plan) = new_plan.filter(|plan| plan.first_tick <= game.key_count()) {
            sent.send_keys(game, plan.first_tick, &mut send);
            sent.session = Some(plan.number);
            send(HostMessage::Resume(plan.clone()));
        }
        let mut lineup = game.lineup().iter();
        let is_watching = !lineup.any(|player| player.member() == Some(member.id));
        if let Some(ending) = game.ending {
            sent.send_keys(game, ending.ticks, &mut send);
            sent.has_ending = true;
            send(HostMessage::End(ending));
        } else if is_watching && game.key_count() >= sent.key_count + MIN_BATCH_TICKS {
            sent.send_keys(game, game.key_count(), &mut send);
        }
    }
}

impl SentMatch {
    fn send_keys(&mut self, game: &OnlineMatch, until: usize, send: &mut impl FnMut(HostMessage)) {
        while self.key_count < until {
            let end = until.min(self.key_count + MAX_BATCH_TICKS);
            send(HostMessage::Keys(game.key_bytes(self.key_count..end)));
            self.key_count = end;
        }
    }
}
