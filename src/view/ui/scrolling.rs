//! Scrolls the body of a menu page that is too tall for the window.

use bevy::prelude::*;

use super::{click_target::ClickTarget, schedule::UiUpdateSystems};
use crate::view::schedule::RedrawNeeded;

/// This much of the page stays in view above and below the selected row.
const SCROLL_MARGIN: f32 = 40.0;
/// Rounding in layout can make the content seem this much taller than the body when it fits.
const ROUNDING_TOLERANCE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageScroll>()
        .add_systems(Update, scroll_page.in_set(UiUpdateSystems::Animate));
}

/// How far the menu page is scrolled, in UI units.
#[derive(Resource, Default)]
pub(crate) struct PageScroll {
    pub(super) offset: f32,
    max_offset: f32,
    /// A row to scroll into view as soon as Bevy has laid it out.
    pub(super) row_to_reveal: Option<usize>,
}

impl PageScroll {
    /// Scrolls down by `distance`, or up if it is negative. Returns whether the page moved.
    pub(crate) fn scroll_by(&mut self, distance: f32) -> bool {
        let old_offset = self.offset;
        self.offset = (old_offset + distance).clamp(0.0, self.max_offset);
        self.offset != old_offset
    }

    pub(crate) fn can_scroll(&self) -> bool {
        self.max_offset > 0.0
    }
}

/// Marks the node of a page that scrolls.
#[derive(Component)]
pub(super) struct ScrollingBody;

/// Marks the moving part of the page's scroll bar.
#[derive(Component)]
pub(super) struct ScrollThumb;

/// Applies [`PageScroll`] to the page's body and its scroll bar.
fn scroll_page(
    mut scroll: ResMut<PageScroll>,
    body: Single<
        (
            Entity,
            &ComputedNode,
            &UiGlobalTransform,
            &mut ScrollPosition,
        ),
        With<ScrollingBody>,
    >,
    mut thumb: Single<&mut Node, With<ScrollThumb>>,
    rows: Query<(Entity, &ClickTarget, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    mut redraw: MessageWriter<RedrawNeeded>,
) {
    let (body, body_node, body_transform, mut position) = body.into_inner();
    // A page that was spawned in this frame has no size until Bevy's layout has run.
    if body_node.is_empty() {
        return;
    }
    let to_units = |pixels: f32| pixels * body_node.inverse_scale_factor;
    let height = to_units(body_node.size().y);
    let content_height = to_units(body_node.content_size().y);

    // The page's buttons are rows too, but they are outside the body and need no scrolling.
    if let Some(index) = scroll.row_to_reveal.take()
        && let Some((row, _, row_node, row_transform)) = rows
            .iter()
            .find(|(_, target, ..)| **target == ClickTarget::Row(index))
        && parents.iter_ancestors(row).any(|ancestor| ancestor == body)
    {
        // Scroll as little as possible from the current offset towards the one that centres the
        // row.
        let from_body_centre = row_transform.translation.y - body_transform.translation.y;
        let centred_offset = to_units(from_body_centre + body_node.scroll_position.y);
        let tolerance = (height / 2.0 - to_units(row_node.size().y) / 2.0 - SCROLL_MARGIN).max(0.0);
        scroll.offset = scroll
            .offset
            .clamp(centred_offset - tolerance, centred_offset + tolerance);
    }
    let overflows = content_height > height + ROUNDING_TOLERANCE;
    scroll.max_offset = if overflows {
        content_height - height
    } else {
        0.0
    };
    scroll.offset = scroll.offset.clamp(0.0, scroll.max_offset);

    let percent_of_content = |length: f32| percent(100.0 * length / content_height.max(1.0));
    let new_thumb = Node {
        display: if scroll.can_scroll() {
            Display::Flex
        } else {
            Display::None
        },
        top: percent_of_content(scroll.offset),
        height: percent_of_content(height),
        ..thumb.clone()
    };
    if thumb.set_if_neq(new_thumb) || position.y != scroll.offset {
        position.y = scroll.offset;
        redraw.write(RedrawNeeded);
    }
}
