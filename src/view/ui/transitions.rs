//! Short transitions into a new page or a new board. They are only paint, so no press waits for one.

use bevy::prelude::*;

use super::{Depth, Regions, widgets::placed};
use crate::view::{
    PictureChanged,
    stage::StagedGame,
    theme::{NIGHT, Theme},
};

const SECONDS: f32 = 0.22;
/// How far a page rises into its place.
const RISE: f32 = 14.0;
/// The first frame after a rest seems long, and must not use a transition up.
const LONGEST_STEP: f32 = 0.05;

/// How far a node has got, from 0 to 1.
#[derive(Component, Default)]
pub(crate) struct Transition(f32);

/// A node that covers what is new and clears. Any other node with a [`Transition`] rises.
#[derive(Component)]
#[require(Transition, Pickable::IGNORE)]
pub(super) struct Veil;

pub(super) fn fade_board_in(
    mut commands: Commands,
    staged: Single<(Entity, &StagedGame)>,
    (regions, theme): (Regions, Res<Theme>),
    mut shown: Local<Option<(Entity, u32)>>,
) {
    let now = (staged.0, staged.1.game.round());
    if shown.replace(now) != Some(now)
        && let Some(area) = regions.board_in_units().filter(|_| !theme.calm)
    {
        commands.spawn((
            Veil,
            placed(area, default()),
            GlobalZIndex(Depth::BoardFade as i32),
            BackgroundColor(NIGHT),
        ));
    }
}

pub(super) fn advance(
    mut commands: Commands,
    mut underway: Query<(
        Entity,
        &mut Transition,
        &mut BackgroundColor,
        &mut UiTransform,
        Has<Veil>,
    )>,
    time: Res<Time<Real>>,
    mut changed: MessageWriter<PictureChanged>,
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
                    commands.entity(entity).remove::<Transition>();
                }
            }
        }
        changed.write(PictureChanged);
    }
}
