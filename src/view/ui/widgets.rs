//! The pieces that the bars and the panel are built from.

use bevy::{ecs::system::SystemParam, prelude::*, text::LineHeight};

use super::{UiLayer, UiViewport, text_wrap::fit};
use crate::view::{
    RedrawNeeded,
    assets::{FontKind, Fonts, resample::SpriteImages},
    rendering::canvas::Icon,
    theme::Theme,
};

/// No text is smaller.
pub(super) const SMALLEST_TEXT: f32 = 12.0;

/// How some text looks.
#[derive(Clone, Copy)]
pub(super) struct LabelStyle {
    pub face: FontKind,
    pub size: f32,
    pub colour: Color,
}

impl LabelStyle {
    pub(super) const fn display(size: f32, colour: Color) -> Self {
        Self {
            face: FontKind::Display,
            size,
            colour,
        }
    }

    pub(super) const fn text(size: f32, colour: Color) -> Self {
        Self {
            face: FontKind::Text,
            size,
            colour,
        }
    }

    pub(super) fn line_height(self) -> f32 {
        (self.size * 1.25).round()
    }

    /// With a unit to spare, since layout rounds up.
    pub(super) fn width(self, fonts: &Fonts, text: &str) -> f32 {
        (fonts.width(self.face, text) * self.size).ceil() + 1.0
    }
}

#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub pictures: SpriteImages<'w>,
    pub fonts: Res<'w, Fonts>,
    pub theme: Res<'w, Theme>,
    pub viewport: Res<'w, UiViewport>,
    changed: MessageWriter<'w, RedrawNeeded>,
    /// What this system built last time.
    roots: Local<'s, Vec<Entity>>,
}

impl Widgets<'_, '_> {
    /// Whether sizes or colours have changed since this system last ran, so that it must build afresh.
    pub(super) fn needs_rebuild(&self) -> bool {
        self.viewport.is_changed() || self.theme.is_changed()
    }

    /// Changes a node that is already there.
    pub(super) fn insert(&mut self, node: Entity, bundle: impl Bundle) {
        self.commands.entity(node).insert(bundle);
        self.changed.write(RedrawNeeded);
    }

    /// Despawns all that this system has built.
    pub(super) fn clear(&mut self) {
        for old in self.roots.drain(..) {
            self.commands.entity(old).despawn();
            self.changed.write(RedrawNeeded);
        }
    }

    /// Starts a tree that covers `area` of the window.
    pub(super) fn spawn_root(
        &mut self,
        depth: UiLayer,
        area: Rect,
        node: Node,
        rest: impl Bundle,
    ) -> Entity {
        self.changed.write(RedrawNeeded);
        *self.roots.push_mut(
            self.commands
                .spawn((positioned(area, node), GlobalZIndex(depth as i32), rest))
                .id(),
        )
    }

    pub(super) fn spawn_child(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(parent))).id()
    }

    pub(super) fn text_width(&self, text: &str, lettering: LabelStyle) -> f32 {
        lettering.width(&self.fonts, text)
    }

    /// The lettering, made smaller if that gets the text within `width`, but not below `least`.
    pub(super) fn shrink_to_fit(
        &self,
        text: &str,
        lettering: LabelStyle,
        width: f32,
        least: f32,
    ) -> LabelStyle {
        let fitting = lettering.size * (width - 2.0) / self.text_width(text, lettering);
        // In even sizes, since each costs a font atlas.
        LabelStyle {
            size: lettering
                .size
                .min(((fitting / 2.0).floor() * 2.0).max(least)),
            ..lettering
        }
    }

    /// The same for text that may wrap, so that only its longest word must fit.
    pub(super) fn shrink_to_fit_words(
        &self,
        text: &str,
        lettering: LabelStyle,
        width: f32,
    ) -> LabelStyle {
        let longest_word = text
            .split(' ')
            .max_by_key(|word| word.len())
            .unwrap_or_default();
        self.shrink_to_fit(longest_word, lettering, width, SMALLEST_TEXT)
    }

    /// The text as at most so many lines of that width.
    pub(super) fn wrap_lines(
        &self,
        text: &str,
        lettering: LabelStyle,
        width: f32,
        most: usize,
    ) -> Vec<String> {
        let typeface = self.fonts.choose(lettering.face, text);
        fit(text, (width - 0.5) / lettering.size, most, |character| {
            typeface.advance(character)
        })
    }

    /// Text that wraps for as long as it takes.
    pub(super) fn paragraph(
        &mut self,
        parent: Entity,
        text: &str,
        lettering: LabelStyle,
    ) -> Entity {
        let font = TextFont::from_font_size(lettering.size);
        let font = font.with_font(self.fonts.choose(lettering.face, text).handle.clone());
        let layout = (
            TextLayout::linebreak(LineBreak::WordOrCharacter),
            LineHeight::Px(lettering.line_height()),
        );
        self.spawn_child(
            parent,
            (
                Text::new(text),
                font,
                TextColor(lettering.colour),
                layout,
                Pickable::IGNORE,
            ),
        )
    }

    /// Text that is known to fit, and so never wraps by itself.
    pub(super) fn label(&mut self, parent: Entity, text: &str, lettering: LabelStyle) -> Entity {
        let label = self.paragraph(parent, text, lettering);
        self.commands
            .entity(label)
            .insert((TextLayout::no_wrap(), no_shrink(default())))
            .id()
    }

    /// Text that wraps to at most so many lines, and then ends in an ellipsis.
    pub(super) fn wrapped_text(
        &mut self,
        parent: Entity,
        text: &str,
        style: LabelStyle,
        width: f32,
        most: usize,
    ) -> Entity {
        let lines = self.wrap_lines(text, style, width, most).join("\n");
        self.label(parent, &lines, style)
    }

    /// The same, with its lines centred.
    pub(super) fn centred_text(
        &mut self,
        parent: Entity,
        text: &str,
        style: LabelStyle,
        width: f32,
        most: usize,
    ) -> Entity {
        let label = self.wrapped_text(parent, text, style, width, most);
        self.commands
            .entity(label)
            .insert(TextLayout::new(Justify::Center, LineBreak::NoWrap))
            .id()
    }

    pub(super) fn icon(&mut self, parent: Entity, icon: Icon, size: f32) -> Entity {
        let pixels = (size * self.viewport.pixels_per_unit).round();
        let side = px(pixels / self.viewport.pixels_per_unit);
        let tint = icon
            .accent
            .map_or(Color::WHITE, |accent| self.theme.accent(accent));
        let image = ImageNode::new(self.pictures.get(icon.sprite, pixels).image).with_color(tint);
        let entity = self.spawn_child(
            parent,
            (
                image,
                no_shrink(Node {
                    width: side,
                    height: side,
                    ..default()
                }),
                Pickable::IGNORE,
            ),
        );
        if let Some(face) = icon.face {
            self.icon(entity, Icon::new(face), size);
        }
        entity
    }
}

pub(super) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        ..default()
    }
}

pub(super) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

/// With its children in its middle, both ways.
pub(super) fn centre_children(node: Node) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node
    }
}

/// Never squeezed by its neighbours.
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

/// Takes the room that its neighbours leave.
pub(super) fn fill_remaining(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..node
    }
}

/// Covering `area` of its parent, or of the window.
pub(super) fn positioned(area: Rect, node: Node) -> Node {
    let (left, top, width, height) = (
        px(area.min.x),
        px(area.min.y),
        px(area.width()),
        px(area.height()),
    );
    Node {
        position_type: PositionType::Absolute,
        left,
        top,
        width,
        height,
        ..node
    }
}

/// Covering all of its parent.
pub(super) fn cover_parent(node: Node) -> Node {
    let (left, top, width, height) = (px(0), px(0), percent(100), percent(100));
    Node {
        position_type: PositionType::Absolute,
        left,
        top,
        width,
        height,
        ..node
    }
}
