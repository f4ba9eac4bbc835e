//! Where the parts of the map go, and the curve that joins a world's levels.

use bevy::prelude::*;

use crate::view::ui::viewport::{UiViewport, WindowShape};

/// The path of a wide map, in fractions of the field. Its ends are off the map.
const ZIGZAG: [[f32; 2]; 8] = [
    [-0.07, 0.55],
    [0.09, 0.8],
    [0.24, 0.15],
    [0.4, 0.95],
    [0.55, 0.25],
    [0.7, 1.0],
    [0.85, 0.4],
    [1.07, 0.5],
];
/// The path of a tall map, which climbs towards the horizon.
const SWITCHBACK: [[f32; 2]; 8] = [
    [-0.12, 0.9],
    [0.2, 1.0],
    [0.6, 0.98],
    [0.84, 0.64],
    [0.48, 0.56],
    [0.15, 0.28],
    [0.62, 0.06],
    [1.12, 0.14],
];

/// The areas of the window that the map and the selected level's details take.
pub(super) struct MapAreas {
    pub land: Rect,
    pub details: Rect,
    /// The height of the sky.
    pub horizon: f32,
    /// The width of a level's pad, to which the other sizes on the map are proportional.
    pub pad: f32,
}

impl MapAreas {
    pub(super) fn new(viewport: UiViewport) -> Self {
        let mut land = viewport.page_area();
        let mut details = land;
        if viewport.is_landscape() {
            land.max.x -= 280.0;
            details.min.x = land.max.x;
        } else {
            land.max.y -= if viewport.is_large() { 148.0 } else { 256.0 };
            details.min.y = land.max.y;
        }
        let is_roomy = viewport.is_large() && land.height() > 460.0;
        Self {
            land,
            details,
            horizon: (0.29 * land.height()).max(100.0).round(),
            pad: if is_roomy { 76.0 } else { 54.0 },
        }
    }
}

/// The path through one world.
#[derive(Clone)]
pub(super) struct MapRoute {
    curve: CubicCurve<Vec2>,
    stop_count: usize,
}

impl MapRoute {
    pub(super) fn new(
        areas: &MapAreas,
        shape: WindowShape,
        world: usize,
        stop_count: usize,
    ) -> Self {
        // The field leaves room for the duck above the top pad, and for marks under the bottom one.
        let top = areas.horizon + 0.85 * areas.pad;
        let field_size = Vec2::new(areas.land.width(), areas.land.height() - top - areas.pad);
        let points = match shape {
            WindowShape::Portrait => SWITCHBACK,
            _ if world.is_multiple_of(2) => ZIGZAG,
            _ => ZIGZAG.map(|[x, y]| [x, 1.1 - y]),
        };
        let points = points.map(|point| Vec2::from(point) * field_size + top * Vec2::Y);
        Self {
            curve: CubicCardinalSpline::new(0.7, points)
                .to_curve()
                .expect("the path has several points"),
            stop_count,
        }
    }

    /// Returns the positions at which the path enters and leaves the map.
    pub(super) fn ends(&self) -> (f32, f32) {
        (-1.0, self.stop_count as f32)
    }

    /// Returns the point at a position along the path, where 0 is the first stop and 1 the second.
    pub(super) fn point_at(&self, position: f32) -> Vec2 {
        let (start, end) = self.ends();
        let fraction = (position - start) / (end - start);
        self.curve
            .position(fraction * self.curve.segments().len() as f32)
    }

    /// Returns points that are about `spacing` apart, each with its position along the path.
    pub(super) fn points_every(&self, spacing: f32) -> Vec<(f32, Vec2)> {
        const SAMPLES: u16 = 2000;
        let (start, end) = self.ends();
        let mut points = vec![(start, self.point_at(start))];
        for sample in 1..=SAMPLES {
            let position = start.lerp(end, f32::from(sample) / f32::from(SAMPLES));
            let point = self.point_at(position);
            if point.distance(points[points.len() - 1].1) >= spacing {
                points.push((position, point));
            }
        }
        points
    }
}
