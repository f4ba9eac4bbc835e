//! The one place that words the log. It tells only what the player could have seen.

mod deeds;
mod harms;
pub(crate) mod remarks;
mod telling;

use bevy::prelude::*;

use self::telling::Telling;
use super::{
    journal::{Account, Sign, Tone},
    remarks::Remark,
    viewpoint::Viewpoint,
};
use crate::games::eschaton::turn::news::News;

pub(crate) fn narrate(world: &World) -> Account {
    let viewpoint = Viewpoint::of(world);
    let mut telling = Telling::new(&viewpoint, *world.resource());
    for &news in world
        .resource::<Messages<News>>()
        .iter_current_update_messages()
    {
        match news {
            News::Of(who, deed) => telling.deed(who, deed),
            News::Blast(tile, radius, harm) => telling.blast(tile, radius, harm),
            News::Flash(tile, radius) => _ = telling.show(Sign::Flash(radius), tile, tile),
            News::NobodyHome => telling.say(Tone::Faint, "Nobody is home."),
        }
    }
    if telling.account.cause.is_none() {
        world
            .resource::<Messages<Remark>>()
            .iter_current_update_messages()
            .for_each(|remark| telling.remark(remark));
    }
    telling.account
}
