//! The pieces that the bars and the panel are built from.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Zoom;
use crate::view::{
    PictureChanged,
    assets::{Fonts, resample::Pictures},
    canvas::Icon,
    theme::Theme,
};

/// Shared, since each size of text costs a font atlas.
pub(super) const SMALL_TEXT: f32 = 13.0;

#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub pictures: Pictures<'w>,
    pub fonts: Res<'w, Fonts>,
    theme: Res<'w, Theme>,
    pub zoom: Res<'w, Zoom>,
    changed: MessageWriter<'w, PictureChanged>,
    /// What this system built last time.
    root: Local<'s, Option<Entity>>,
}

impl Widgets<'_, '_> {
    /// Whether sizes or colours have changed since this system last ran, so that it must build afresh.
    pub(super) fn is_restyled(&self) -> bool {
        self.zoom.is_changed() || self.theme.is_changed()
    }

    /// Changes a node that is already there.
    pub(super) fn set(&mut self, node: Entity, bundle: impl Bundle) {
        self.commands.entity(node).insert(bundle);
        self.changed.write(PictureChanged);
    }

    /// Despawns all that this system has built.
    pub(super) fn clear(&mut self) {
        if let Some(old) = self.root.take() {
            self.commands.entity(old).despawn();
        }
        self.changed.write(PictureChanged);
    }

    /// Starts a tree placed against the window's edges, in front of those with a lower `depth`.
    pub(super) fn root(&mut self, depth: i32, node: Node, background: Color) -> Entity {
        let node = Node { position_type: PositionType::Absolute, ..node };
        *self.root.insert(self.commands.spawn((node, GlobalZIndex(depth), BackgroundColor(background))).id())
    }

    pub(super) fn add(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(parent))).id()
    }

    /// Text that wraps.
    pub(super) fn text(&mut self, parent: Entity, text: &str, size: f32, colour: Color) -> Entity {
        let font = TextFont::from_font_size(size).with_font(self.fonts.bold.clone());
        let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
        self.add(parent, (Text::new(text), font, TextColor(colour), layout))
    }

    /// Text that keeps to one line.
    pub(super) fn line(&mut self, parent: Entity, text: &str, size: f32, colour: Color) -> Entity {
        let line = self.text(parent, text, size, colour);
        self.commands.entity(line).insert((TextLayout::no_wrap(), Node { flex_shrink: 0.0, ..default() })).id()
    }

    pub(super) fn icon(&mut self, parent: Entity, icon: Icon, size: f32) -> Entity {
        let pixels = (size * self.zoom.pixels).round();
        let node = Node {
            width: px(pixels / self.zoom.pixels),
            height: px(pixels / self.zoom.pixels),
            flex_shrink: 0.0,
            ..default()
        };
        let tint = icon.accent.map_or(Color::WHITE, |accent| self.theme.accent(accent));
        let image = ImageNode::new(self.pictures.get(icon.picture, pixels).image).with_color(tint);
        let entity = self.add(parent, (image, node));
        if let Some(face) = icon.face {
            self.icon(entity, Icon::of(face), size);
        }
        entity
    }
}

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), ..default() }
}

/// A bar from one side of the window to the other.
pub(super) fn across(height: f32, gap: f32) -> Node {
    Node { left: px(0), right: px(0), height: px(height), padding: UiRect::horizontal(px(16)), ..row(gap) }
}

pub(super) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

/// Takes the room that its neighbours leave, and hides what does not fit in it.
pub(super) fn filler() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), overflow: Overflow::clip_x(), ..default() }
}
