//! The beam of light that sweeps across a half when it is rebuilt, and reveals its new contents.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{sprites::BEAM, timing::ticks_since};
use crate::{
    games::duckman::modes::overflow::{
        course::{Course, CourseSide},
        resources::Halves,
    },
    grid::sim::{
        reader::InspectParam,
        tick::{Status, TickCount},
    },
    view::rendering::canvas::{Canvas, Layer},
};

const SWEEP_TICKS: f32 = 18.0;
/// The walls still glow this many tiles behind the beam.
const AFTERGLOW_TILES: f32 = 5.0;
const BEAM_WIDTH: f32 = 3.0;

/// How the sweep lights one point. Both values go from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct SweepLight {
    pub opacity: f32,
    /// How far the colour is mixed towards white.
    pub glow: f32,
}

/// Works out how far each half's sweep has got.
#[derive(SystemParam)]
pub(super) struct RebuildSweep<'w> {
    course: Res<'w, Course>,
    halves: Res<'w, Halves>,
    tick: Res<'w, TickCount>,
    status: Res<'w, Status>,
}

impl InspectParam for RebuildSweep<'static> {}

impl RebuildSweep<'_> {
    /// Returns the progress of a side's sweep from 0 to 1, or `None` if it has no sweep now.
    fn progress(&self, canvas: &Canvas, side: CourseSide) -> Option<f32> {
        // A sweep is timed in ticks, so after the last tick of a run it would stand still.
        if self.halves.rebuilds[side as usize] == 0 || *self.status != Status::Playing {
            return None;
        }
        let rebuilt_at = self.halves.rebuilt_at[side as usize];
        let progress = ticks_since(canvas, *self.tick, rebuilt_at) / SWEEP_TICKS;
        (progress < 1.0).then_some(progress)
    }

    /// Returns how many tiles the beam is from the maze's centre line.
    fn beam_distance(&self, progress: f32) -> f32 {
        let outer_edge = self.course.size().x as f32 / 2.0;
        let inner_edge = outer_edge - self.course.half_width() as f32;
        inner_edge.lerp(outer_edge + AFTERGLOW_TILES, progress)
    }

    /// Returns a function that says how any point is lit in this frame.
    pub(super) fn lighting(&self, canvas: &Canvas) -> impl Fn(Vec2) -> SweepLight + use<'_> {
        let progress_by_side = CourseSide::BOTH.map(|side| self.progress(canvas, side));
        let reduced_motion = canvas.theme.reduced_motion;
        let without_glow = |opacity| SweepLight { opacity, glow: 0.0 };
        move |point| {
            let side = self.course.side_of(point.as_ivec2());
            let Some(progress) = side.and_then(|side| progress_by_side[side as usize]) else {
                return without_glow(1.0);
            };
            // With reduced motion there is no beam, and the whole half fades in.
            if reduced_motion {
                return without_glow(0.3.lerp(1.0, progress));
            }
            let from_centre_line = (point.x - self.course.size().x as f32 / 2.0).abs();
            let behind_beam = self.beam_distance(progress) - from_centre_line;
            if behind_beam < 0.0 {
                return without_glow(0.15);
            }
            SweepLight {
                opacity: 1.0,
                glow: (1.0 - behind_beam / AFTERGLOW_TILES).max(0.0),
            }
        }
    }

    pub(super) fn draw_beams(&self, canvas: &mut Canvas) {
        if canvas.theme.reduced_motion {
            return;
        }
        let size = self.course.size().as_vec2();
        // The board does not rotate sprites when it transposes the map.
        let rotation = if canvas.is_transposed { FRAC_PI_2 } else { 0.0 };
        for (side, outwards) in CourseSide::BOTH.into_iter().zip([Vec2::NEG_X, Vec2::X]) {
            if let Some(progress) = self.progress(canvas, side) {
                let centre = size / 2.0 + outwards * self.beam_distance(progress);
                let beam = canvas
                    .draw_sprite(Layer::Effects, BEAM, centre)
                    .size(BEAM_WIDTH)
                    .rotate(rotation);
                beam.stretch.y = size.y / BEAM_WIDTH;
            }
        }
    }
}
