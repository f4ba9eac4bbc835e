//! Short fades and slides for a new page or a new board. They are only visual, and never delay
//! input.

use bevy::prelude::*;

use super::{
    board_area::BoardArea, nodes::positioned, schedule::UiUpdateSystems, widgets::UiLayer,
};
use crate::view::{
    schedule::RedrawNeeded,
    stage::StagedGame,
    theme::{NAVY, Theme},
};

const TRANSITION_SECONDS: f32 = 0.22;
const POP_SECONDS: f32 = 0.35;
/// How far below its final position a page starts.
const SLIDE_DISTANCE: f32 = 14.0;
/// The most time that one frame may count for. The first frame after the window has slept has a
/// long delta time, and would otherwise skip the transition.
const MAX_FRAME_SECONDS: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fade_in_new_board, advance_transitions, pop_in)
            .chain()
            .in_set(UiUpdateSystems::Animate),
    );
}

/// Slides a node up into its place, or fades it out if it is a [`FadeOverlay`].
#[derive(Component, Default)]
pub(crate) struct UiTransition {
    /// How much of the transition has passed, from 0 to 1.
    progress: f32,
}

/// A node that covers new content, fades out, and is then despawned.
#[derive(Component)]
#[require(UiTransition, Pickable::IGNORE, Name = Name::new("Fade overlay"))]
pub(super) struct FadeOverlay;

/// Makes a node spring up from nothing.
#[derive(Component)]
pub(super) struct PopIn {
    /// How much of the effect has passed, up to 1. It is negative while the node waits its turn.
    progress: f32,
}

impl PopIn {
    /// Waits for this many other nodes to pop in first.
    pub(super) fn after(others: usize) -> Self {
        Self {
            progress: -0.5 - 0.6 * others as f32,
        }
    }
}

fn pop_in(
    mut commands: Commands,
    mut nodes: Query<(Entity, &mut PopIn, &mut UiTransform)>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    for (entity, mut pop, mut transform) in &mut nodes {
        pop.progress += time.delta_secs().min(MAX_FRAME_SECONDS) / POP_SECONDS;
        // A scale of 0 cannot be inverted, which picking needs to do.
        let scale = EaseFunction::BackOut.sample_clamped(pop.progress).max(0.01);
        transform.scale = Vec2::splat(scale);
        if pop.progress >= 1.0 {
            commands.entity(entity).remove::<PopIn>();
        }
        redraw.write(RedrawNeeded);
    }
}

/// Fades the board in when another game is staged or a new round starts.
fn fade_in_new_board(
    mut commands: Commands,
    staged: Single<(Entity, &StagedGame)>,
    board_area: BoardArea,
    theme: Res<Theme>,
    mut last_board: Local<Option<(Entity, u32)>>,
) {
    let (entity, staged) = *staged;
    let board = (entity, staged.game.round());
    let is_new = last_board.replace(board) != Some(board);
    if is_new
        && !theme.reduced_motion
        && let Some(area) = board_area.in_units()
    {
        commands.spawn((
            FadeOverlay,
            positioned(area, default()),
            UiLayer::BoardFade.z_index(),
            BackgroundColor(NAVY),
        ));
    }
}

fn advance_transitions(
    mut commands: Commands,
    mut nodes: Query<(
        Entity,
        &mut UiTransition,
        &mut BackgroundColor,
        &mut UiTransform,
        Has<FadeOverlay>,
    )>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    for (entity, mut transition, mut background, mut transform, is_overlay) in &mut nodes {
        transition.progress += time.delta_secs().min(MAX_FRAME_SECONDS) / TRANSITION_SECONDS;
        let remaining = 1.0 - EaseFunction::QuadraticOut.sample_clamped(transition.progress);
        let is_finished = transition.progress >= 1.0;
        if is_overlay {
            background.0.set_alpha(remaining);
            if is_finished {
                commands.entity(entity).despawn();
            }
        } else {
            transform.translation.y = px((SLIDE_DISTANCE * remaining).round());
            if is_finished {
                commands.entity(entity).remove::<UiTransition>();
            }
        }
        redraw.write(RedrawNeeded);
    }
}
