//! [`Widgets`], the system parameter with which every bar and menu spawns its nodes, text and
//! icons.

use bevy::{ecs::system::SystemParam, prelude::*, text::LineHeight};

use super::{
    nodes::{fixed_size, no_shrink, positioned},
    text_wrap::wrap_text,
    viewport::UiViewport,
};
use crate::view::{
    assets::{FontKind, Fonts, Icon, SheetName, resample::SpriteImages},
    schedule::RedrawNeeded,
    theme::Theme,
};

/// No text in the UI is smaller than this.
pub(super) const MIN_FONT_SIZE: f32 = 12.0;

/// A run condition that is true when the nodes that show the resource `R` need an update.
pub(super) fn ui_is_outdated<R: Resource>(
    resource: Res<R>,
    viewport: Res<UiViewport>,
    theme: Res<Theme>,
) -> bool {
    resource.is_changed() || viewport.is_changed() || theme.is_changed()
}

/// The stacking order of the UI's root nodes, from back to front.
#[derive(Clone, Copy)]
pub(super) enum UiLayer {
    BoardFade,
    Bars,
    Menu,
    KeyBar,
    Notice,
}

impl UiLayer {
    pub(super) fn z_index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// The font, size and colour of a piece of text.
#[derive(Clone, Copy)]
pub(super) struct LabelStyle {
    pub font: FontKind,
    pub size: f32,
    pub colour: Color,
}

impl LabelStyle {
    /// Returns a style in the bold font for headings, buttons and scores.
    pub(super) const fn display(size: f32, colour: Color) -> Self {
        Self {
            font: FontKind::Display,
            size,
            colour,
        }
    }

    /// Returns a style in the font for sentences.
    pub(super) const fn text(size: f32, colour: Color) -> Self {
        Self {
            font: FontKind::Text,
            size,
            colour,
        }
    }

    pub(super) fn line_height(self) -> f32 {
        (self.size * 1.25).round()
    }

    /// Returns the width of one line of text, with one unit to spare because layout rounds up.
    pub(super) fn text_width(self, fonts: &Fonts, text: &str) -> f32 {
        (fonts.width(self.font, text) * self.size).ceil() + 1.0
    }
}

/// Measures and spawns UI nodes. Each system's `Widgets` remembers the root nodes that the system
/// has spawned, so that the system can despawn them before it rebuilds.
#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub theme: Res<'w, Theme>,
    pub viewport: Res<'w, UiViewport>,
    images: SpriteImages<'w>,
    fonts: Res<'w, Fonts>,
    redraw: MessageWriter<'w, RedrawNeeded>,
    roots: Local<'s, Vec<Entity>>,
}

// Spawning and despawning
impl Widgets<'_, '_> {
    /// Returns whether the window or the theme has changed since this system last ran, so that none
    /// of the system's nodes can be kept.
    pub(super) fn needs_rebuild(&self) -> bool {
        self.viewport.is_changed() || self.theme.is_changed()
    }

    /// Inserts components into an existing node.
    pub(super) fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.commands.entity(entity).insert(bundle);
        self.redraw.write(RedrawNeeded);
    }

    /// Despawns every node that this system has spawned.
    pub(super) fn despawn_all(&mut self) {
        for root in self.roots.drain(..) {
            self.commands.entity(root).despawn();
            self.redraw.write(RedrawNeeded);
        }
    }

    /// Spawns a root node that covers `area` of the window.
    pub(super) fn spawn_root(
        &mut self,
        name: &'static str,
        layer: UiLayer,
        area: Rect,
        node: Node,
        components: impl Bundle,
    ) -> Entity {
        let bundle = (
            Name::new(name),
            positioned(area, node),
            layer.z_index(),
            components,
        );
        let root = self.commands.spawn(bundle).id();
        self.roots.push(root);
        self.redraw.write(RedrawNeeded);
        root
    }

    pub(super) fn spawn_child(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(parent))).id()
    }

    /// Spawns text that Bevy wraps onto as many lines as it needs.
    pub(super) fn paragraph(&mut self, parent: Entity, text: &str, style: LabelStyle) -> Entity {
        let font = self.fonts.choose(style.font, text).handle.clone();
        self.spawn_child(
            parent,
            (
                Text::new(text),
                TextFont::from_font_size(style.size).with_font(font),
                TextColor(style.colour),
                TextLayout::linebreak(LineBreak::WordOrCharacter),
                LineHeight::Px(style.line_height()),
                Pickable::IGNORE,
            ),
        )
    }

    /// Spawns text that never wraps. The caller must know that the text fits.
    pub(super) fn label(&mut self, parent: Entity, text: &str, style: LabelStyle) -> Entity {
        let label = self.paragraph(parent, text, style);
        self.commands
            .entity(label)
            .insert((TextLayout::no_wrap(), no_shrink(default())));
        label
    }

    /// Spawns text that wraps at `width`, and ends in an ellipsis if it needs more than
    /// `max_lines`.
    pub(super) fn wrapped_text(
        &mut self,
        parent: Entity,
        text: &str,
        style: LabelStyle,
        width: f32,
        max_lines: usize,
    ) -> Entity {
        let lines = self.wrap_lines(text, style, width, max_lines);
        self.label(parent, &lines.join("\n"), style)
    }

    /// Spawns text as [`Self::wrapped_text`] does, but with each line centred.
    pub(super) fn centred_text(
        &mut self,
        parent: Entity,
        text: &str,
        style: LabelStyle,
        width: f32,
        max_lines: usize,
    ) -> Entity {
        let label = self.wrapped_text(parent, text, style, width, max_lines);
        self.commands
            .entity(label)
            .insert(TextLayout::new(Justify::Center, LineBreak::NoWrap));
        label
    }

    /// Spawns a square icon that is `size` units wide.
    pub(super) fn icon(&mut self, parent: Entity, icon: Icon, size: f32) -> Entity {
        // A whole number of physical pixels keeps the icon sharp.
        let pixels = (size * self.viewport.pixels_per_unit).round();
        let side = pixels / self.viewport.pixels_per_unit;
        // A portrait says which duck on the board is whose, so it wears the same hat.
        let sprite = match icon.sprite.sheet {
            Some(SheetName::Party) => self.theme.dress(icon.sprite),
            _ => icon.sprite,
        };
        let image = ImageNode::new(self.images.get(sprite, pixels).image)
            .with_color(self.theme.icon_tint(icon.accent));
        let entity = self.spawn_child(
            parent,
            (image, no_shrink(fixed_size(side, side)), Pickable::IGNORE),
        );
        if icon.quarter_turns > 0 {
            let rotation = Rot2::turn_fraction(f32::from(icon.quarter_turns) / -4.0);
            let transform = UiTransform::from_rotation(rotation);
            self.commands.entity(entity).insert(transform);
        }
        if let Some(face) = icon.face {
            self.icon(entity, Icon::new(face), size);
        }
        entity
    }
}

// Measuring text
impl Widgets<'_, '_> {
    pub(super) fn text_width(&self, text: &str, style: LabelStyle) -> f32 {
        style.text_width(&self.fonts, text)
    }

    /// Returns `style` with a font size at which the text fits on one line, but at least
    /// `min_size`.
    pub(super) fn shrink_to_fit(
        &self,
        text: &str,
        style: LabelStyle,
        width: f32,
        min_size: f32,
    ) -> LabelStyle {
        let fitting_size = style.size * (width - 2.0) / self.text_width(text, style);
        // Each font size needs its own font atlas, so only even sizes are used.
        let even_size = (fitting_size / 2.0).floor() * 2.0;
        LabelStyle {
            size: style.size.min(even_size.max(min_size)),
            ..style
        }
    }

    /// Returns `style` with a font size at which the longest word fits, for text that may wrap.
    pub(super) fn shrink_to_fit_words(
        &self,
        text: &str,
        style: LabelStyle,
        width: f32,
    ) -> LabelStyle {
        let longest_word = text
            .split(' ')
            .max_by_key(|word| word.len())
            .unwrap_or_default();
        self.shrink_to_fit(longest_word, style, width, MIN_FONT_SIZE)
    }

    /// Breaks text into at most `max_lines` lines, each no wider than `width`.
    pub(super) fn wrap_lines(
        &self,
        text: &str,
        style: LabelStyle,
        width: f32,
        max_lines: usize,
    ) -> Vec<String> {
        let typeface = self.fonts.choose(style.font, text);
        let width_in_ems = (width - 0.5) / style.size;
        wrap_text(text, width_in_ems, max_lines, |character| {
            typeface.advance(character)
        })
    }
}
