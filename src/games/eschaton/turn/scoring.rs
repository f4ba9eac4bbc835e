//! The points that the news earns, and the count of kills.

use bevy::prelude::*;

use super::{
    news::{Deed, News},
    run::Run,
};
use crate::games::eschaton::{actors::actor::Role, content::Rulebook};
use crate::grid::tick::Score;

pub(crate) fn award(
    mut news: MessageReader<News>,
    content: Res<Rulebook>,
    mut run: ResMut<Run>,
    mut score: ResMut<Score>,
) {
    for &news in news.read() {
        let points = match news {
            News::Of(_, Deed::EnteredZone) => content.rules.zone_points,
            News::Of(who, Deed::ReachedGoal) if who.role == Role::Hero => content.rules.win_points,
            News::Of(
                who,
                Deed::Died {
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
