//! The one place that words the log. It tells only what the player could have seen.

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
use crate::games::eschaton::turn::events::TurnEvent;

pub(crate) fn narrate(world: &World) -> Narration {
    let viewpoint = PlayerView::of(world);
    let mut telling = Narrator::new(&viewpoint, *world.resource());
    for &news in world
        .resource::<Messages<TurnEvent>>()
        .iter_current_update_messages()
    {
        match news {
            TurnEvent::Of(who, deed) => telling.deed(who, deed),
            TurnEvent::Blast(tile, radius, harm) => telling.blast(tile, radius, harm),
            TurnEvent::Flash(tile, radius) => {
                _ = telling.show(SeenEventKind::Flash(radius), tile, tile)
            }
            TurnEvent::NobodyHome => telling.say(LogTone::Faint, "Nobody is home."),
        }
    }
    if telling.account.cause.is_none() {
        world
            .resource::<Messages<PlayerNotice>>()
            .iter_current_update_messages()
            .for_each(|remark| telling.remark(remark));
    }
    telling.account
}
