//! Scrolling the middle of a page that is taller than its room.

use bevy::prelude::*;

use super::ClickTarget;
use crate::view::RedrawNeeded;

/// How much of the page is kept in view above and below the cursor's row.
const CONTEXT: f32 = 40.0;

/// In the interface's units.
#[derive(Resource, Default)]
pub(crate) struct PageScroll {
    pub(super) offset: f32,
    most: f32,
    /// A row to bring into view as soon as it has been laid out.
    pub(super) following: Option<usize>,
}

impl PageScroll {
    /// Goes so far down the page, and says whether there was anywhere to go.
    pub(crate) fn scroll_by(&mut self, distance: f32) -> bool {
        let offset = (self.offset + distance).clamp(0.0, self.most);
        std::mem::replace(&mut self.offset, offset) != offset
    }

    pub(crate) fn can_scroll(&self) -> bool {
        self.most > 0.0
    }
}

/// The node that scrolls.
#[derive(Component)]
pub(super) struct Scrolled;

/// The part of the scroll bar that moves.
#[derive(Component)]
pub(super) struct Thumb;

pub(super) fn scroll(
    mut scrolling: ResMut<PageScroll>,
    body: Single<
        (
            Entity,
            &ComputedNode,
            &UiGlobalTransform,
            &mut ScrollPosition,
        ),
        With<Scrolled>,
    >,
    rows: Query<(Entity, &ClickTarget, &ComputedNode, &UiGlobalTransform)>,
    (parents, mut thumb): (Query<&ChildOf>, Single<&mut Node, With<Thumb>>),
    mut changed: MessageWriter<RedrawNeeded>,
) {
    let (body, node, place, mut position) = body.into_inner();
    if node.is_empty() {
        return;
    }
    let in_units = |pixels: f32| pixels * node.inverse_scale_factor;
    let (height, content) = (in_units(node.size().y), in_units(node.content_size().y));
    let target = scrolling.following.take().map(ClickTarget::Row);
    let followed = rows.iter().find(|&(_, &known, ..)| Some(known) == target);
    if let Some((_, _, row, at)) =
        followed.filter(|row| parents.iter_ancestors(row.0).any(|above| above == body))
    {
        let middle = in_units(at.translation.y - place.translation.y + node.scroll_position.y);
        let play = (height / 2.0 - in_units(row.size().y) / 2.0 - CONTEXT).max(0.0);
        scrolling.offset = scrolling.offset.clamp(middle - play, middle + play);
    }
    // Rounding can leave a unit over.
    scrolling.most = if content > height + 1.5 {
        content - height
    } else {
        0.0
    };
    scrolling.scroll_by(0.0);
    let display = if scrolling.can_scroll() {
        Display::Flex
    } else {
        Display::None
    };
    let share = |part: f32| percent(100.0 * part / content.max(1.0));
    let moved = Node {
        display,
        top: share(scrolling.offset),
        height: share(height),
        ..thumb.clone()
    };
    if thumb.set_if_neq(moved) || position.y != scrolling.offset {
        position.y = scrolling.offset;
        changed.write(RedrawNeeded);
    }
}
