//! One menu screen: a page to show, and the requests that its rows send.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    grid::level::{game_kind::GameKind, source::printable},
    shell::{
        editor::LevelEditor,
        input::{InputEvent, InputState},
        menus::common::sharing::LastSavedLevel,
        play::Backdrop,
        storage::{Store, scores::ScoreStore, settings::Settings},
    },
    view::{
        rendering::canvas::Icon,
        ui::{Artwork, MenuPage, MenuRow, NoteStyle, PageLayout, PageNote, RowShape},
    },
};

/// What a screen may read while it is being built.
#[derive(SystemParam)]
pub(crate) struct MenuContext<'w> {
    pub settings: Res<'w, Settings>,
    pub scoreboard: Res<'w, ScoreStore>,
    pub store: Res<'w, Store>,
    pub controls: Res<'w, InputState>,
    pub last_saved_level: Res<'w, LastSavedLevel>,
    pub editor: Option<Res<'w, LevelEditor>>,
}

/// Builds a screen, given the row that the cursor is on. It runs afresh whenever the screen is
/// needed, so a menu has no state to fall out of date but its cursor.
pub(crate) trait BuildScreen:
    Fn(&MenuContext, usize) -> Screen + Send + Sync + 'static
{
}

impl<F: Fn(&MenuContext, usize) -> Screen + Send + Sync + 'static> BuildScreen for F {}

/// An event that needs nothing else to be triggered.
pub(crate) trait MenuRequest: for<'a> Event<Trigger<'a>: Default> {}

impl<E: for<'a> Event<Trigger<'a>: Default>> MenuRequest for E {}

/// Asks to put a screen in front.
#[derive(Event)]
pub(crate) struct OpenScreen(pub Arc<dyn BuildScreen>);

/// Asks for another screen in place of the front one, with the cursor as far from the last row as it is.
#[derive(Event)]
pub(crate) struct ReplaceScreen(pub Arc<dyn BuildScreen>);

/// Asks to close the front screen.
#[derive(Event)]
pub(crate) struct CloseScreen;

impl ReplaceScreen {
    pub(crate) fn with(build: impl BuildScreen) -> Self {
        Self(Arc::new(build))
    }
}

type Reaction = Box<dyn FnOnce(&mut Commands)>;
type Dial = Box<dyn FnOnce(&mut Commands, i32)>;
type Listener = Box<dyn FnOnce(&mut Commands, &InputEvent) -> bool>;

/// What selecting a row and turning it do.
#[derive(Default)]
pub(crate) struct RowHandlers {
    pub select: Vec<Reaction>,
    pub turn: Option<Dial>,
}

/// A page, and what each part of it does.
pub(crate) struct Screen {
    pub page: MenuPage,
    /// One for each row.
    pub handlers: Vec<RowHandlers>,
    pub back: Option<Reaction>,
    pub listener: Option<Listener>,
    pub backdrop: Backdrop,
    /// For the next row that is added.
    heading: String,
}

impl Screen {
    /// An empty screen, which Back closes.
    pub(crate) fn new(layout: PageLayout, title: impl Into<String>) -> Self {
        let page = MenuPage {
            layout,
            title: title.into(),
            ..default()
        };
        let mut screen = Self {
            page,
            handlers: Vec::new(),
            back: None,
            listener: None,
            backdrop: default(),
            heading: default(),
        };
        screen.on_back(CloseScreen);
        screen
    }

    pub(crate) fn logo(&mut self) -> &mut Self {
        self.page.has_logo = true;
        self
    }

    pub(crate) fn note(&mut self, tone: NoteStyle, text: impl Into<String>) -> &mut Self {
        self.page.notes.push(PageNote {
            icon: None,
            text: text.into(),
            style: tone,
        });
        self
    }

    pub(crate) fn note_with_icon(
        &mut self,
        icon: Icon,
        tone: NoteStyle,
        text: impl Into<String>,
    ) -> &mut Self {
        self.page.notes.push(PageNote {
            icon: Some(icon),
            text: text.into(),
            style: tone,
        });
        self
    }

    pub(crate) fn aside(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.title_detail = text.into();
        self
    }

    pub(crate) fn caption(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.caption = text.into();
        self
    }

    /// Puts a level on the board beside the page, with its name under it.
    pub(crate) fn backdrop(&mut self, backdrop: Backdrop) -> &mut Self {
        if let Backdrop::Demo(level) | Backdrop::Picture(level, _) = &backdrop {
            let is_named_for_its_game = level.title == level.kind.title;
            let game = Some(level.kind.title)
                .filter(|_| matches!(backdrop, Backdrop::Demo(_)) && !is_named_for_its_game);
            self.page.preview_title =
                game.map(|game| format!("{game}: ")).unwrap_or_default() + &printable(&level.title);
        }
        self.backdrop = backdrop;
        self
    }

    /// Begins a group of rows.
    pub(crate) fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.heading = text.into();
        self
    }

    /// Adds a row. The methods from here to `on_turn` apply to the last one added.
    pub(crate) fn row(&mut self, label: impl Into<String>) -> &mut Self {
        self.page.rows.push(MenuRow {
            label: label.into(),
            heading: std::mem::take(&mut self.heading),
            ..default()
        });
        self.handlers.push(default());
        self
    }

    /// Adds a row that is a button. No other kind may follow it.
    pub(crate) fn button(&mut self, label: impl Into<String>) -> &mut Self {
        self.row(label).shape(RowShape::Button { is_lit: false })
    }

    /// Adds a button for each of these games, which puts that game's screen in place of this one.
    pub(crate) fn game_tabs(
        &mut self,
        games: impl Iterator<Item = &'static GameKind>,
        open: &GameKind,
        screen_of: impl Fn(&'static GameKind) -> ReplaceScreen,
    ) {
        for kind in games {
            self.row(kind.title).sends(screen_of(kind)).last_row().shape = RowShape::Button {
                is_lit: kind.id == open.id,
            };
        }
    }

    pub(crate) fn value(&mut self, value: impl Into<String>) -> &mut Self {
        self.last_row().value = value.into();
        self
    }

    pub(crate) fn figure(&mut self, figure: impl Into<String>) -> &mut Self {
        self.last_row().number = figure.into();
        self
    }

    pub(crate) fn shape(&mut self, shape: RowShape) -> &mut Self {
        self.last_row().shape = shape;
        self
    }

    pub(crate) fn art(&mut self, shape: RowShape, art: Artwork) -> &mut Self {
        let row = self.last_row();
        (row.shape, row.artwork) = (shape, Some(art));
        self
    }

    pub(crate) fn badge(&mut self, icon: Option<Icon>) -> &mut Self {
        self.last_row().badge = icon;
        self
    }

    /// Selecting the row sends this request, after any that were given before.
    pub(crate) fn sends(&mut self, request: impl MenuRequest) -> &mut Self {
        self.on_select(|commands| commands.trigger(request))
    }

    pub(crate) fn opens(&mut self, build: impl BuildScreen) -> &mut Self {
        self.sends(OpenScreen(Arc::new(build)))
    }

    /// Selecting the row runs a system, for a screen that must read files before it opens.
    pub(crate) fn runs<I: SystemInput<Inner<'static>: Send> + Send + 'static, M: 'static>(
        &mut self,
        system: impl IntoSystem<I, (), M> + Send + 'static,
        input: I::Inner<'static>,
    ) -> &mut Self {
        self.on_select(|commands| commands.run_system_cached_with(system, input))
    }

    /// Left and right send the request for -1 and for 1. If the row sends nothing else, selecting it counts as right.
    pub(crate) fn on_adjust<R: MenuRequest>(
        &mut self,
        request: impl FnOnce(i32) -> R + 'static,
    ) -> &mut Self {
        let row = self.row_count() - 1;
        self.page.rows[row].is_adjustable = true;
        self.handlers[row].turn = Some(Box::new(|commands, step| commands.trigger(request(step))));
        self
    }

    /// Back sends this request instead of closing the screen.
    pub(crate) fn on_back(&mut self, request: impl MenuRequest) -> &mut Self {
        self.back = Some(Box::new(|commands| commands.trigger(request)));
        self
    }

    pub(crate) fn ignore_back(&mut self) -> &mut Self {
        self.back = None;
        self
    }

    /// The listener sees each event first, and says whether it has dealt with it.
    pub(crate) fn on_event(
        &mut self,
        listener: impl FnOnce(&mut Commands, &InputEvent) -> bool + 'static,
    ) -> &mut Self {
        self.listener = Some(Box::new(listener));
        self
    }

    pub(crate) fn with_back_row(mut self) -> Self {
        self.button("Back").sends(CloseScreen);
        self
    }

    pub(crate) fn row_count(&self) -> usize {
        self.handlers.len()
    }

    fn last_row(&mut self) -> &mut MenuRow {
        self.page.rows.last_mut().expect("a row has been added")
    }

    fn on_select(&mut self, reaction: impl FnOnce(&mut Commands) + 'static) -> &mut Self {
        let row = self.row_count() - 1;
        self.handlers[row].select.push(Box::new(reaction));
        self
    }
}
