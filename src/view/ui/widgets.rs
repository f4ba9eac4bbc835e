//! The pieces that the bars and the panel are built from.

use bevy::{ecs::system::SystemParam, prelude::*, text::LineHeight};

use super::{Depth, Viewport, fitting::fit};
use crate::view::{
    PictureChanged,
    assets::{Face, Fonts, resample::Pictures},
    canvas::Icon,
    theme::Theme,
};

/// No text is smaller.
pub(super) const SMALLEST_TEXT: f32 = 12.0;

/// How some text looks.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub face: Face,
    pub size: f32,
    pub colour: Color,
}

impl Lettering {
    pub(super) const fn display(size: f32, colour: Color) -> Self {
        Self {
            face: Face::Display,
            size,
            colour,
        }
    }

    pub(super) const fn text(size: f32, colour: Color) -> Self {
        Self {
            face: Face::Text,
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
    pub pictures: Pictures<'w>,
    pub fonts: Res<'w, Fonts>,
    pub theme: Res<'w, Theme>,
    pub viewport: Res<'w, Viewport>,
    changed: MessageWriter<'w, PictureChanged>,
    /// What this system built last time.
    roots: Local<'s, Vec<Entity>>,
}

impl Widgets<'_, '_> {
    /// Whether sizes or colours have changed since this system last ran, so that it must build afresh.
    pub(super) fn is_restyled(&self) -> bool {
        self.viewport.is_changed() || self.theme.is_changed()
    }

    /// Changes a node that is already there.
    pub(super) fn set(&mut self, node: Entity, bundle: impl Bundle) {
        self.commands.entity(node).insert(bundle);
        self.changed.write(PictureChanged);
    }

    /// Despawns all that this system has built.
    pub(super) fn clear(&mut self) {
        for old in self.roots.drain(..) {
            self.commands.entity(old).despawn();
            self.changed.write(PictureChanged);
        }
    }

    /// Starts a tree that covers `area` of the window.
    pub(super) fn root(
        &mut self,
        depth: Depth,
        area: Rect,
        node: Node,
        rest: impl Bundle,
    ) -> Entity {
        self.changed.write(PictureChanged);
        *self.roots.push_mut(
            self.commands
                .spawn((placed(area, node), GlobalZIndex(depth as i32), rest))
                .id(),
        )
    }

    pub(super) fn add(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(parent))).id()
    }

    pub(super) fn width(&self, text: &str, lettering: Lettering) -> f32 {
        lettering.width(&self.fonts, text)
    }

    /// The lettering, made smaller if that gets the text within `width`, but not below `least`.
    pub(super) fn shrunk(
        &self,
        text: &str,
        lettering: Lettering,
        width: f32,
        least: f32,
    ) -> Lettering {
        let fitting = lettering.size * (width - 2.0) / self.width(text, lettering);
        // In even sizes, since each costs a font atlas.
        Lettering {
            size: lettering
                .size
                .min(((fitting / 2.0).floor() * 2.0).max(least)),
            ..lettering
        }
    }

    /// The same for text that may wrap, so that only its longest word must fit.
    pub(super) fn shrunk_to_wrap(&self, text: &str, lettering: Lettering, width: f32) -> Lettering {
        let longest_word = text
            .split(' ')
            .max_by_key(|word| word.len())
            .unwrap_or_default();
        self.shrunk(longest_word, lettering, width, SMALLEST_TEXT)
    }

    /// The text as at most so many lines of that width.
    pub(super) fn lines(
        &self,
        text: &str,
        lettering: Lettering,
        width: f32,
        most: usize,
    ) -> Vec<String> {
        let typeface = self.fonts.choose(lettering.face, text);
        fit(text, (width - 0.5) / lettering.size, most, |character| {
            typeface.advance(character)
        })
    }

    /// Text that wraps for as long as it takes.
    pub(super) fn paragraph(&mut self, parent: Entity, text: &str, lettering: Lettering) -> Entity {
        let font = TextFont::from_font_size(lettering.size);
        let font = font.with_font(self.fonts.choose(lettering.face, text).handle.clone());
        let layout = (
            TextLayout::linebreak(LineBreak::WordOrCharacter),
            LineHeight::Px(lettering.line_height()),
        );
        self.add(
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
    pub(super) fn label(&mut self, parent: Entity, text: &str, lettering: Lettering) -> Entity {
        let label = self.paragraph(parent, text, lettering);
        self.commands
            .entity(label)
            .insert((TextLayout::no_wrap(), rigid(default())))
            .id()
    }

    /// Text that wraps to at most so many lines, and then ends in an ellipsis.
    pub(super) fn fitted(
        &mut self,
        parent: Entity,
        text: &str,
        style: Lettering,
        width: f32,
        most: usize,
    ) -> Entity {
        let lines = self.lines(text, style, width, most).join("\n");
        self.label(parent, &lines, style)
    }

    /// The same, with its lines centred.
    pub(super) fn centred(
        &mut self,
        parent: Entity,
        text: &str,
        style: Lettering,
        width: f32,
        most: usize,
    ) -> Entity {
        let label = self.fitted(parent, text, style, width, most);
        self.commands
            .entity(label)
            .insert(TextLayout::new(Justify::Center, LineBreak::NoWrap))
            .id()
    }

    pub(super) fn icon(&mut self, parent: Entity, icon: Icon, size: f32) -> Entity {
        let pixels = (size * self.viewport.pixels).round();
        let side = px(pixels / self.viewport.pixels);
        let tint = icon
            .accent
            .map_or(Color::WHITE, |accent| self.theme.accent(accent));
        let image = ImageNode::new(self.pictures.get(icon.picture, pixels).image).with_color(tint);
        let entity = self.add(
            parent,
            (
                image,
                rigid(Node {
                    width: side,
                    height: side,
                    ..default()
                }),
                Pickable::IGNORE,
            ),
        );
        if let Some(face) = icon.face {
            self.icon(entity, Icon::of(face), size);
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
pub(super) fn centring(node: Node) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..node
    }
}

/// Never squeezed by its neighbours.
pub(super) fn rigid(node: Node) -> Node {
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
pub(super) fn filler(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..node
    }
}

/// Covering `area` of its parent, or of the window.
pub(super) fn placed(area: Rect, node: Node) -> Node {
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
pub(super) fn covering(node: Node) -> Node {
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
