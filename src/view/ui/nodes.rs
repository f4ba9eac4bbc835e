//! Shorthands for common [`Node`] layouts. Those that take a node return it with a change, so calls
//! can be nested: `rounded(8.0, centre_children(row(4.0)))`.

use bevy::prelude::*;

/// Lays its children out from left to right, centred vertically.
pub(super) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// Lays its children out from top to bottom.
pub(super) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

pub(super) fn fixed_size(width: f32, height: f32) -> Node {
    Node {
        width: px(width),
        height: px(height),
        ..default()
    }
}

/// Returns a bar with round ends that fills `fraction` of its parent's width.
pub(super) fn progress_bar(fraction: f32, height: f32) -> Node {
    let bar = Node {
        width: percent(100.0 * fraction),
        height: px(height),
        ..default()
    };
    rounded(height / 2.0, bar)
}

/// Centres the node's children on both axes.
pub(super) fn centre_children(node: Node) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node
    }
}

/// Stops the node's siblings from squeezing it.
pub(super) fn no_shrink(node: Node) -> Node {
    Node {
        flex_shrink: 0.0,
        ..node
    }
}

pub(super) fn rounded(radius: f32, node: Node) -> Node {
    Node {
        border_radius: BorderRadius::all(px(radius)),
        ..node
    }
}

/// Makes the node take the room that its siblings leave.
pub(super) fn fill_remaining(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..node
    }
}

/// Puts the node at `area` within its parent, or within the window if it has no parent.
pub(super) fn positioned(area: Rect, node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..node
    }
}

/// Makes the node cover all of its parent.
pub(super) fn cover_parent(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(0),
        top: px(0),
        width: percent(100),
        height: percent(100),
        ..node
    }
}
