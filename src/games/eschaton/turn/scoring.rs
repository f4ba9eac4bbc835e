//! The points that the news earns, and the count of kills.

use bevy::prelude::*;

use super::{
    events::{ActorEvent, TurnEvent},
    run_state::RunState,
};
use crate::{
    games::eschaton::{actors::actor::ActorRole, content::SharedContent},
    grid::sim::tick::Score,
};

pub(crate) fn award(
    mut news: MessageReader<TurnEvent>,
    content: Res<SharedContent>,
    mut run: ResMut<RunState>,
    mut score: ResMut<Score>,
) {
    for &news in news.read() {
        let points = match news {
            TurnEvent::Of(_, ActorEvent::EnteredZone) => content.rules.zone_points,
            TurnEvent::Of(who, ActorEvent::ReachedGoal) if who.role == ActorRole::Hero => {
                content.rules.win_points
            }
            TurnEvent::Of(
                who,
                ActorEvent::Died {
                    bounty: Some(points),
                    ..
                },
            ) => {
                let kills = run.kills.entry(who.kind).or_default();
                *kills = kills.saturating_add(1);
                points
            }
            _ => continue,
        };
        score.0 = score.0.saturating_add(points.into());
    }
}
