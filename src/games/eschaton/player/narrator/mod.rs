//! The narrator, which turns a tick's events into log lines. It reports only what the player saw.

mod actor_events;
mod damage;
pub(crate) mod notices;
mod sentences;

use bevy::prelude::*;

use self::sentences::Narrator;
use super::{
    message_log::{LogTone, Narration, SeenEventKind},
    notices::PlayerNotice,
    player_view::PlayerView,
};
use crate::{games::eschaton::turn::events::TurnEvent, grid::sim::tick::Key};

/// Returns the log lines and the seen events of the current tick.
pub(crate) fn narrate_tick(world: &World) -> Narration {
    let player_view = PlayerView::of(world);
    let mut narrator = Narrator::new(&player_view, *world.resource::<Key>());
    let events = world.resource::<Messages<TurnEvent>>();
    for &event in events.iter_current_update_messages() {
        match event {
            TurnEvent::Actor(actor, event) => narrator.narrate_actor_event(actor, event),
            TurnEvent::Blast {
                centre,
                radius,
                source,
            } => narrator.narrate_blast(centre, radius, source),
            TurnEvent::Flash { centre, radius } => {
                narrator.show(SeenEventKind::Flash(radius), centre, centre);
            }
            TurnEvent::PossessionMissed => narrator.log(LogTone::Faint, "Nobody is home."),
        }
    }
    // When the run has ended, its cause must be the last line.
    if narrator.narration.end_cause.is_none() {
        let notices = world.resource::<Messages<PlayerNotice>>();
        for notice in notices.iter_current_update_messages() {
            narrator.narrate_notice(notice);
        }
        narrator.stop_exploring_if_badly_hurt();
    }
    narrator.narration
}
