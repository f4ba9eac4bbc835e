//! The narrator, which turns a tick's events into log lines. It reports only what the player saw.

mod actor_events;
mod damage;
pub(crate) mod notices;
mod sentences;

use bevy::prelude::*;

use self::sentences::Narrator;
use super::{
    auto_attack::should_keep_charging,
    keys,
    message_log::{LogTone, MessageLog, Narration, SeenEventKind},
    notices::PlayerNotice,
    player_view::PlayerView,
};
use crate::{games::eschaton::turn::events::TurnEvent, grid::sim::tick::Key};

/// Returns the log lines and the seen events of the current tick.
pub(crate) fn narrate_tick(world: &World) -> Narration {
    let player_view = PlayerView::of(world);
    let key = *world.resource::<Key>();
    let mut narrator = Narrator::new(&player_view, key);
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
            narrator.narrate_notice(notice, world.resource::<MessageLog>());
        }
        narrator.stop_exploring_if_badly_hurt();
    }
    // Each blow needs a press of its own. Anything that is logged during a charge stops it too.
    if key == keys::ATTACK {
        let narration = &mut narrator.narration;
        narration.interrupts_travel |=
            !narration.lines.is_empty() || !should_keep_charging(&player_view);
    }
    narrator.narration
}
