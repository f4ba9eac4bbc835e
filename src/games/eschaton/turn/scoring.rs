//! Awards points for the tick's events, and counts the player's kills.

use bevy::prelude::*;

use super::{
    events::{ActorEvent, TurnEvent},
    run_state::RunState,
};
use crate::{
    games::eschaton::{actors::actor::ActorRole, content::SharedContent},
    grid::sim::tick::{Score, TickSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, award_points.in_set(TickSystems::Score));
}

fn award_points(
    mut events: MessageReader<TurnEvent>,
    content: Res<SharedContent>,
    mut run: ResMut<RunState>,
    mut score: ResMut<Score>,
) {
    for event in events.read() {
        let TurnEvent::Actor(actor, event) = *event else {
            continue;
        };
        let points = match event {
            ActorEvent::EnteredZone => content.rules.zone_points,
            ActorEvent::ReachedGoal if actor.role == ActorRole::Hero => content.rules.win_points,
            ActorEvent::Died {
                points: Some(points),
                ..
            } => {
                let kills = run.kills.entry(actor.kind).or_default();
                *kills = kills.saturating_add(1);
                points
            }
            _ => continue,
        };
        score.0 = score.0.saturating_add(points.into());
    }
}
