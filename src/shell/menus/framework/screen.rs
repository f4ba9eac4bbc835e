//! The builder for one menu screen: a page to show, and what each of its rows does.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;

use super::{context::MenuContext, shortcut::PageShortcut};
use crate::{
    grid::level::{game_kind::GameKind, text::printable},
    shell::{input::InputEvent, play::Backdrop},
    view::{
        assets::Icon,
        ui::{Artwork, MenuPage, MenuRow, NoteStyle, PageLayout, PageNote, RowShape},
    },
};

/// A function that builds a screen, given the index of the row that the cursor is on.
///
/// The function runs again whenever the screen is needed, so the cursor is the only state that a
/// menu keeps.
pub(crate) trait BuildScreen:
    Fn(&MenuContext, usize) -> Screen + Send + Sync + 'static
{
}

impl<F: Fn(&MenuContext, usize) -> Screen + Send + Sync + 'static> BuildScreen for F {}

/// An event that a row can trigger, because it needs no target or other trigger data.
pub(crate) trait MenuRequest: for<'a> Event<Trigger<'a>: Default> {}

impl<E: for<'a> Event<Trigger<'a>: Default>> MenuRequest for E {}

/// Opens a screen on top of the current one.
#[derive(Event)]
pub(crate) struct OpenScreen(pub Arc<dyn BuildScreen>);

/// Replaces the top screen. The cursor keeps its distance from the last row.
#[derive(Event)]
pub(crate) struct ReplaceScreen(pub Arc<dyn BuildScreen>);

impl ReplaceScreen {
    pub(crate) fn with(build: impl BuildScreen) -> Self {
        Self(Arc::new(build))
    }
}

/// Closes the top screen.
#[derive(Event)]
pub(crate) struct CloseScreen;

type Handler = Box<dyn FnOnce(&mut Commands)>;
/// The second argument is -1 for left and 1 for right.
type AdjustHandler = Box<dyn FnOnce(&mut Commands, i32)>;
/// The result is `true` if the handler has consumed the event.
type InputHandler = Box<dyn FnOnce(&mut Commands, &InputEvent) -> bool>;

/// What happens when the player selects a row, or presses left or right on it.
#[derive(Default)]
pub(super) struct RowHandlers {
    pub on_select: Vec<Handler>,
    pub on_adjust: Option<AdjustHandler>,
}

/// A menu page together with the handlers for its rows.
pub(crate) struct Screen {
    pub page: MenuPage,
    /// There is one entry for each row of the page.
    pub(super) row_handlers: Vec<RowHandlers>,
    pub(super) back_handler: Option<Handler>,
    pub(super) input_handler: Option<InputHandler>,
    pub(super) backdrop: Backdrop,
    /// The indices of the rows that are tabs. Most screens have none.
    pub(super) tabs: Range<usize>,
    /// Whether a doubled Confirm may select a row before the player has seen the screen.
    pub(super) allows_type_ahead: bool,
    /// The heading to put above the next row that is added.
    pending_heading: String,
}

/// Methods that apply to the whole screen.
impl Screen {
    /// Creates an empty screen, which the Back action closes.
    pub(crate) fn new(layout: PageLayout, title: impl Into<String>) -> Self {
        let mut screen = Self {
            page: MenuPage {
                layout,
                title: title.into(),
                ..default()
            },
            row_handlers: Vec::new(),
            back_handler: None,
            input_handler: None,
            backdrop: default(),
            tabs: 0..0,
            allows_type_ahead: true,
            pending_heading: String::new(),
        };
        screen.on_back(CloseScreen);
        screen
    }

    /// Creates a screen that asks before doing something that cannot be undone. The caller adds the
    /// row that goes ahead.
    pub(crate) fn confirmation(layout: PageLayout, title: &str, warning: &str) -> Self {
        let mut screen = Self::new(layout, title);
        screen.text(warning).forbid_type_ahead();
        // The cursor starts on the first row, so an accidental press does no harm.
        screen.row("Cancel").sends(CloseScreen);
        screen
    }

    /// Shows the logo in place of the title.
    pub(crate) fn logo(&mut self) -> &mut Self {
        self.page.has_logo = true;
        self
    }

    /// Sets the few words at the far end of the title's line.
    pub(crate) fn title_detail(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.title_detail = text.into();
        self
    }

    /// Adds a paragraph of plain text above the rows.
    pub(crate) fn text(&mut self, text: impl Into<String>) -> &mut Self {
        self.note(NoteStyle::Plain, text)
    }

    /// Adds styled text above the rows.
    pub(crate) fn note(&mut self, style: NoteStyle, text: impl Into<String>) -> &mut Self {
        self.page.notes.push(PageNote {
            icon: None,
            text: text.into(),
            style,
        });
        self
    }

    /// Adds styled text with an icon above the rows.
    pub(crate) fn note_with_icon(
        &mut self,
        icon: Icon,
        style: NoteStyle,
        text: impl Into<String>,
    ) -> &mut Self {
        self.page.notes.push(PageNote {
            icon: Some(icon),
            text: text.into(),
            style,
        });
        self
    }

    /// Sets the text under the board, or at the bottom of a page that has no board.
    pub(crate) fn caption(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.caption = text.into();
        self
    }

    /// Names the level that is on the board beside the page.
    pub(crate) fn preview_title(&mut self, title: &str) -> &mut Self {
        self.page.preview_title = printable(title);
        self
    }

    /// Shows a level on the board beside the page, with its title underneath.
    pub(crate) fn backdrop(&mut self, backdrop: Backdrop) -> &mut Self {
        match &backdrop {
            // The main menu has demos of several games, so a demo names its game too.
            Backdrop::Demo(level) if level.title != level.kind.title => {
                self.preview_title(&format!("{}: {}", level.kind.title, level.title));
            }
            Backdrop::Demo(level) | Backdrop::Picture(level, _) => {
                self.preview_title(&level.title);
            }
            Backdrop::Nothing => {}
        }
        self.backdrop = backdrop;
        self
    }

    /// Makes the Back action trigger `request` instead of closing the screen.
    pub(crate) fn on_back(&mut self, request: impl MenuRequest) -> &mut Self {
        self.back_handler = Some(Box::new(|commands| commands.trigger(request)));
        self
    }

    /// Makes the Back action do nothing.
    pub(crate) fn ignore_back(&mut self) -> &mut Self {
        self.back_handler = None;
        self
    }

    /// Ignores the second half of a doubled Confirm, on a screen where it could do harm.
    pub(crate) fn forbid_type_ahead(&mut self) -> &mut Self {
        self.allows_type_ahead = false;
        self
    }

    /// Lets the key that opened the screen close it again.
    pub(crate) fn close_on(&mut self, shortcut: PageShortcut) -> &mut Self {
        self.on_input(move |commands, event| {
            let is_pressed = shortcut.is_pressed(event);
            if is_pressed {
                commands.trigger(CloseScreen);
            }
            is_pressed
        })
    }

    /// Lets `handler` see each input event before the menu does. It returns `true` to consume one.
    pub(crate) fn on_input(
        &mut self,
        handler: impl FnOnce(&mut Commands, &InputEvent) -> bool + 'static,
    ) -> &mut Self {
        self.input_handler = Some(Box::new(handler));
        self
    }

    pub(crate) fn row_count(&self) -> usize {
        self.page.rows.len()
    }

    /// Returns the row of the first button, or the first row if there is no button.
    pub(crate) fn first_button(&self) -> usize {
        let mut rows = self.page.rows.iter();
        rows.position(|row| row.shape.is_button()).unwrap_or(0)
    }

    /// Returns the row of the tab whose page this is, if the screen has tabs.
    pub(super) fn open_tab(&self) -> Option<usize> {
        let rows = &self.page.rows;
        rows.iter()
            .position(|row| row.shape == RowShape::Button { is_lit: true })
    }

    /// Returns whether `cursor` will be on the next row that is added.
    pub(crate) fn is_next_row(&self, cursor: usize) -> bool {
        self.row_count() == cursor
    }
}

/// Methods that add rows.
impl Screen {
    /// Starts a new group of rows under a heading.
    pub(crate) fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.pending_heading = text.into();
        self
    }

    pub(crate) fn row(&mut self, label: impl Into<String>) -> &mut Self {
        self.page.rows.push(MenuRow {
            label: label.into(),
            heading: std::mem::take(&mut self.pending_heading),
            ..default()
        });
        self.row_handlers.push(default());
        self
    }

    /// Adds a button. Buttons must come after every other kind of row.
    pub(crate) fn button(&mut self, label: impl Into<String>) -> &mut Self {
        self.row(label).shape(RowShape::Button { is_lit: false })
    }

    /// Adds a tab for each game. Selecting a tab replaces this screen with that game's.
    pub(crate) fn game_tabs<B: BuildScreen>(
        &mut self,
        games: impl Iterator<Item = &'static GameKind>,
        current: &GameKind,
        screen_for: impl Fn(&'static GameKind) -> B,
    ) {
        let first_tab = self.row_count();
        for kind in games {
            let is_lit = kind.id == current.id;
            self.row(kind.title)
                .shape(RowShape::Button { is_lit })
                .sends(ReplaceScreen::with(screen_for(kind)));
        }
        self.tabs = first_tab..self.row_count();
    }

    /// Finishes the screen with a Back button.
    pub(crate) fn with_back_button(mut self) -> Self {
        self.button("Back").sends(CloseScreen);
        self
    }
}

/// Methods that apply to the row that was added last.
impl Screen {
    /// Sets the text that follows the row's label.
    pub(crate) fn value(&mut self, value: impl Into<String>) -> &mut Self {
        self.last_row().value = value.into();
        self
    }

    /// Sets the number that stands out at the end of the row.
    pub(crate) fn number(&mut self, number: impl Into<String>) -> &mut Self {
        self.last_row().number = number.into();
        self
    }

    pub(crate) fn shape(&mut self, shape: RowShape) -> &mut Self {
        self.last_row().shape = shape;
        self
    }

    /// Turns the row into a card or a thumbnail that shows `artwork`.
    pub(crate) fn artwork(&mut self, shape: RowShape, artwork: Artwork) -> &mut Self {
        self.last_row().artwork = Some(artwork);
        self.shape(shape)
    }

    /// Puts a small icon, such as a medal, on the row.
    pub(crate) fn badge(&mut self, icon: Option<Icon>) -> &mut Self {
        self.last_row().badge = icon;
        self
    }

    /// Makes the row trigger `request` when selected, after whatever else it already does.
    pub(crate) fn sends(&mut self, request: impl MenuRequest) -> &mut Self {
        self.on_select(|commands| commands.trigger(request))
    }

    /// Makes the row open another screen when selected.
    pub(crate) fn opens(&mut self, build: impl BuildScreen) -> &mut Self {
        self.sends(OpenScreen(Arc::new(build)))
    }

    /// Makes the row run a system when selected. This suits a screen that reads files as it opens.
    pub(crate) fn runs<M: 'static>(
        &mut self,
        system: impl IntoSystem<(), (), M> + Send + 'static,
    ) -> &mut Self {
        self.on_select(|commands| commands.run_system_cached(system))
    }

    /// Like [`Self::runs`], for a system that takes an input.
    pub(crate) fn runs_with<I: SystemInput<Inner<'static>: Send> + Send + 'static, M: 'static>(
        &mut self,
        system: impl IntoSystem<I, (), M> + Send + 'static,
        input: I::Inner<'static>,
    ) -> &mut Self {
        self.on_select(|commands| commands.run_system_cached_with(system, input))
    }

    /// Makes left trigger `request(-1)` and right trigger `request(1)`.
    ///
    /// If the row does nothing else when selected, selecting it counts as pressing right.
    pub(crate) fn on_adjust<R: MenuRequest>(
        &mut self,
        request: impl FnOnce(i32) -> R + 'static,
    ) -> &mut Self {
        self.last_row().is_adjustable = true;
        self.last_row_handlers().on_adjust =
            Some(Box::new(|commands, step| commands.trigger(request(step))));
        self
    }

    fn on_select(&mut self, handler: impl FnOnce(&mut Commands) + 'static) -> &mut Self {
        self.last_row_handlers().on_select.push(Box::new(handler));
        self
    }

    fn last_row(&mut self) -> &mut MenuRow {
        self.page.rows.last_mut().expect("a row has been added")
    }

    fn last_row_handlers(&mut self) -> &mut RowHandlers {
        self.row_handlers.last_mut().expect("a row has been added")
    }
}

/// Moves `index` by `step` through a list of `length` options, wrapping round at both ends.
pub(crate) fn wrap_index(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length.max(1) as i32) as usize
}
