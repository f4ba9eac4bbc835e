//! Eschaton: a duck crosses eight zones at the end of the world to reach the last egg.
//!
//! A key either answers a question or gives the controlled actor an action. Then everyone else
//! in the queue acts, and the clock strikes, until the controlled actor is due again. Actions and
//! the clock do their harm and good as effects on cells, which `effects` resolves one by one.

// What there is.
pub(crate) mod actors;
pub(crate) mod content;
mod layouts;
pub(crate) mod run;
pub(crate) mod things;
mod zones;

// What happens.
mod actions;
mod belongings;
mod combat;
mod effects;
mod fire;
mod metabolism;
mod minds;
mod possession;
mod senses;
mod turn;

// What the player says and is told.
pub(crate) mod describe;
pub(crate) mod examine;
pub(crate) mod journal;
pub(crate) mod keys;
pub(crate) mod knowledge;
pub(crate) mod light;
pub(crate) mod questions;
pub(crate) mod travel;

// What the cabinet asks for.
mod autopilot;
#[cfg(any(test, feature = "bench"))]
mod crowd;
mod report;
mod snapshot;
#[cfg(test)]
mod tests;

use bevy::{ecs::system::RunSystemOnce, prelude::*};

#[cfg(any(test, feature = "bench"))]
pub use self::crowd::crowd;
use crate::grid::{
    history::Spacing,
    kind::{GameKind, Pace, Saving},
    medals::Measure,
    piles::{Piles, Tile},
    queue::Queue,
    runner::configure_for_rules,
    state::StateList,
    tick::TickSystems,
};

pub(crate) static KIND: GameKind = GameKind {
    id: "eschaton",
    title: "Eschaton",
    pace: Pace::Turns,
    measure: Measure::Score,
    is_for_parties: false,
    keys: "UDLRQEZC.GPAFWOTX>1234567890",
    levels: built_in!("eschaton": "eschaton"),
    chapters: &[],
    version: 1,
    read: content::read,
    daily: None,
    list_state,
    // A turn costs about as much as a copy of the zone, and a copy is large.
    spacing: Spacing { ticks_apart: 16, most_kept: 64 },
    report: |game| report::state(game.world()),
    autopilot: Some(|game, _, _| autopilot::choose_key(game.world())),
    saving: Saving::Snapshots { take: snapshot::take, restore: snapshot::restore },
    toolkit: None,
};

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            (journal::turn_page, keys::interpret.pipe(turn::play)).chain().in_set(TickSystems::Move),
            (light::shine, knowledge::look, knowledge::meet).chain().in_set(TickSystems::Collide),
        ),
    );
    app.add_systems(
        turn::Clock,
        (
            fire::spread,
            fire::scorch,
            light::burn_down,
            metabolism::hunger,
            metabolism::irradiate,
            metabolism::recover,
            effects::resolve_in_map_order,
            possession::wear_off,
        )
            .chain(),
    );
    app.edit_schedule(turn::Clock, configure_for_rules);
    app.init_resource::<effects::Pending>().init_resource::<journal::Journal>().init_resource::<questions::Asking>();
}

fn list_state(list: &mut StateList) {
    list.component::<things::Thing>().component::<Tile>().component::<things::Blaze>();
    list.component::<actors::Body>().component::<actors::Pack>().component::<minds::Mind>();
    list.resource::<run::Run>().resource::<run::Control>().resource::<run::Luck>();
    list.resource::<Piles<content::Is>>().resource::<Queue<turn::Due>>().resource::<effects::Pending>();
    list.resource::<light::Lighting>().resource::<knowledge::Knowledge>();
    list.resource::<journal::Journal>().resource::<questions::Asking>();
    list.constant::<content::Rulebook>().message::<journal::Happened>();
}

/// Works out light and sight outside a tick: at the start of a run, and when one is restored.
fn perceive(world: &mut World) {
    world.run_system_once(light::shine).expect("a zone has been laid out");
    knowledge::look(world);
    knowledge::meet(world);
}
