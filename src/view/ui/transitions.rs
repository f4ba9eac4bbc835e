//! Short transitions into a new page or a new board. They are only paint, so no press waits for one.

use bevy::prelude::*;

use super::{BoardArea, UiLayer, widgets::positioned};
use crate::view::{
    RedrawNeeded,
    stage::StagedGame,
    theme::{NAVY, Theme},
};

const SECONDS: f32 = 0.22;
/// How far a page rises into its place.
const RISE: f32 = 14.0;
/// The first frame after a rest seems long, and must not use a transition up.
const LONGEST_STEP: f32 = 0.05;

/// How far a node has got, from 0 to 1.
#[derive(Component, Default)]
pub(crate) struct UiTransition(f32);

/// A node that covers what is new and clears. Any other node with a [`Transition`] rises.
#[derive(Component)]
#[require(UiTransition, Pickable::IGNORE)]
pub(super) struct FadeOverlay;

pub(super) fn fade_board_in(
    mut commands: Commands,
    staged: Single<(Entity, &StagedGame)>,
    (regions, theme): (BoardArea, Res<Theme>),
    mut shown: Local<Option<(Entity, u32)>>,
) {
    let now = (staged.0, staged.1.game.round());
    if shown.replace(now) != Some(now)
        && let Some(area) = regions.board_in_units().filter(|_| !theme.reduced_motion)
    {
        commands.spawn((
            FadeOverlay,
            positioned(area, default()),
            GlobalZIndex(UiLayer::BoardFade as i32),
            BackgroundColor(NAVY),
        ));
    }
}

pub(super) fn advance(
    mut commands: Commands,
    mut underway: Query<(
        Entity,
        &mut UiTransition,
        &mut BackgroundColor,
        &mut UiTransform,
        Has<FadeOverlay>,
    )>,
    time: Res<Time<Real>>,
    mut changed: MessageWriter<RedrawNeeded>,
) {
    for (entity, mut transition, mut colour, mut transform, is_veil) in &mut underway {
        transition.0 += time.delta_secs().min(LONGEST_STEP) / SECONDS;
        let left = 1.0 - EaseFunction::QuadraticOut.sample_clamped(transition.0);
        match (is_veil, transition.0 >= 1.0) {
            (true, true) => commands.entity(entity).despawn(),
            (true, false) => colour.0.set_alpha(left),
            (false, is_over) => {
                transform.translation.y = px((RISE * left).round());
                if is_over {
                    commands.entity(entity).remove::<UiTransition>();
                }
            }
        }
        changed.write(RedrawNeeded);
    }
}
