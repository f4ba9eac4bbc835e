//! The rules of a turn: the scheduler, and the systems for each action, each effect and the clock.
//!
//! The rules contain no text. They write [`events::TurnEvent`]s, which the narrator
//! puts into words.

mod aggro;
mod area_effects;
mod damage;
pub(crate) mod effect_queue;
pub(crate) mod events;
mod fire;
mod item_actions;
pub(crate) mod lighting;
mod melee;
pub(crate) mod metabolism;
mod movement;
pub(crate) mod mutation;
mod possession;
pub(crate) mod queue;
mod ranged;
pub(crate) mod run_state;
pub(crate) mod scheduler;
mod schedules;
mod scoring;
mod stairs;
mod status_effects;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedules::plugin, scheduler::plugin, scoring::plugin));
    app.add_plugins((
        area_effects::plugin,
        damage::plugin,
        fire::plugin,
        item_actions::plugin,
        lighting::plugin,
        melee::plugin,
        metabolism::plugin,
        movement::plugin,
        mutation::plugin,
        possession::plugin,
        ranged::plugin,
        stairs::plugin,
        status_effects::plugin,
    ));
}
