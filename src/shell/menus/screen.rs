//! One menu screen: a page to show, and the requests that its rows send.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::sharing::JustKept;
use crate::{
    grid::{kind::GameKind, source::printable},
    shell::{
        editor::Workbench,
        input::{Controls, InputEvent},
        play::Backdrop,
        storage::{Store, scores::Ledger, settings::Settings},
    },
    view::{
        canvas::Icon,
        ui::{Art, Layout, Note, Page, Row, Shape, Tone},
    },
};

/// What a screen may read while it is being built.
#[derive(SystemParam)]
pub(super) struct Known<'w> {
    pub settings: Res<'w, Settings>,
    pub ledger: Res<'w, Ledger>,
    pub store: Res<'w, Store>,
    pub controls: Res<'w, Controls>,
    pub just_kept: Res<'w, JustKept>,
    pub bench: Option<Res<'w, Workbench>>,
}

/// Builds a screen, given the row that the cursor is on. It runs afresh whenever the screen is
/// needed, so a menu has no state to fall out of date but its cursor.
pub(super) trait BuildScreen: Fn(&Known, usize) -> Screen + Send + Sync + 'static {}

impl<F: Fn(&Known, usize) -> Screen + Send + Sync + 'static> BuildScreen for F {}

/// An event that needs nothing else to be triggered.
pub(super) trait Request: for<'a> Event<Trigger<'a>: Default> {}

impl<E: for<'a> Event<Trigger<'a>: Default>> Request for E {}

/// Asks to put a screen in front.
#[derive(Event)]
pub(super) struct OpenScreen(pub Arc<dyn BuildScreen>);

/// Asks for another screen in place of the front one, with the cursor as far from the last row as it is.
#[derive(Event)]
pub(super) struct ReplaceScreen(pub Arc<dyn BuildScreen>);

/// Asks to close the front screen.
#[derive(Event)]
pub(super) struct CloseScreen;

impl ReplaceScreen {
    pub(super) fn with(build: impl BuildScreen) -> Self {
        Self(Arc::new(build))
    }
}

type Reaction = Box<dyn FnOnce(&mut Commands)>;
type Dial = Box<dyn FnOnce(&mut Commands, i32)>;
type Listener = Box<dyn FnOnce(&mut Commands, &InputEvent) -> bool>;

/// What selecting a row and turning it do.
#[derive(Default)]
pub(super) struct Reactions {
    pub select: Vec<Reaction>,
    pub turn: Option<Dial>,
}

/// A page, and what each part of it does.
pub(super) struct Screen {
    pub page: Page,
    /// One for each row.
    pub reactions: Vec<Reactions>,
    pub back: Option<Reaction>,
    pub listener: Option<Listener>,
    pub backdrop: Backdrop,
    /// For the next row that is added.
    heading: String,
}

impl Screen {
    /// An empty screen, which Back closes.
    pub(super) fn new(layout: Layout, title: impl Into<String>) -> Self {
        let page = Page {
            layout,
            title: title.into(),
            ..default()
        };
        let mut screen = Self {
            page,
            reactions: Vec::new(),
            back: None,
            listener: None,
            backdrop: default(),
            heading: default(),
        };
        screen.on_back(CloseScreen);
        screen
    }

    pub(super) fn logo(&mut self) -> &mut Self {
        self.page.has_logo = true;
        self
    }

    pub(super) fn note(&mut self, tone: Tone, text: impl Into<String>) -> &mut Self {
        self.page.notes.push(Note {
            icon: None,
            text: text.into(),
            tone,
        });
        self
    }

    pub(super) fn pictured_note(
        &mut self,
        icon: Icon,
        tone: Tone,
        text: impl Into<String>,
    ) -> &mut Self {
        self.page.notes.push(Note {
            icon: Some(icon),
            text: text.into(),
            tone,
        });
        self
    }

    pub(super) fn aside(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.aside = text.into();
        self
    }

    pub(super) fn caption(&mut self, text: impl Into<String>) -> &mut Self {
        self.page.caption = text.into();
        self
    }

    /// Puts a level on the board beside the page, with its name under it.
    pub(super) fn backdrop(&mut self, backdrop: Backdrop) -> &mut Self {
        if let Backdrop::Demo(level) | Backdrop::Picture(level, _) = &backdrop {
            let is_named_for_its_game = level.title == level.kind.title;
            let game = Some(level.kind.title)
                .filter(|_| matches!(backdrop, Backdrop::Demo(_)) && !is_named_for_its_game);
            self.page.showing =
                game.map(|game| format!("{game}: ")).unwrap_or_default() + &printable(&level.title);
        }
        self.backdrop = backdrop;
        self
    }

    /// Begins a group of rows.
    pub(super) fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.heading = text.into();
        self
    }

    /// Adds a row. The methods from here to `on_turn` apply to the last one added.
    pub(super) fn row(&mut self, label: impl Into<String>) -> &mut Self {
        self.page.rows.push(Row {
            label: label.into(),
            heading: std::mem::take(&mut self.heading),
            ..default()
        });
        self.reactions.push(default());
        self
    }

    /// Adds a row that is a button. No other kind may follow it.
    pub(super) fn button(&mut self, label: impl Into<String>) -> &mut Self {
        self.row(label).shaped(Shape::Button { is_lit: false })
    }

    /// Adds a button for each of these games, which puts that game's screen in place of this one.
    pub(super) fn game_tabs(
        &mut self,
        games: impl Iterator<Item = &'static GameKind>,
        open: &GameKind,
        screen_of: impl Fn(&'static GameKind) -> ReplaceScreen,
    ) {
        for kind in games {
            self.row(kind.title).sends(screen_of(kind)).last_row().shape = Shape::Button {
                is_lit: kind.id == open.id,
            };
        }
    }

    pub(super) fn value(&mut self, value: impl Into<String>) -> &mut Self {
        self.last_row().value = value.into();
        self
    }

    pub(super) fn figure(&mut self, figure: impl Into<String>) -> &mut Self {
        self.last_row().figure = figure.into();
        self
    }

    pub(super) fn shaped(&mut self, shape: Shape) -> &mut Self {
        self.last_row().shape = shape;
        self
    }

    pub(super) fn pictured(&mut self, shape: Shape, art: Art) -> &mut Self {
        let row = self.last_row();
        (row.shape, row.art) = (shape, Some(art));
        self
    }

    pub(super) fn badge(&mut self, icon: Option<Icon>) -> &mut Self {
        self.last_row().badge = icon;
        self
    }

    /// Selecting the row sends this request, after any that were given before.
    pub(super) fn sends(&mut self, request: impl Request) -> &mut Self {
        self.on_select(|commands| commands.trigger(request))
    }

    pub(super) fn opens(&mut self, build: impl BuildScreen) -> &mut Self {
        self.sends(OpenScreen(Arc::new(build)))
    }

    /// Selecting the row runs a system, for a screen that must read files before it opens.
    pub(super) fn runs<I: SystemInput<Inner<'static>: Send> + Send + 'static, M: 'static>(
        &mut self,
        system: impl IntoSystem<I, (), M> + Send + 'static,
        input: I::Inner<'static>,
    ) -> &mut Self {
        self.on_select(|commands| commands.run_system_cached_with(system, input))
    }

    /// Left and right send the request for -1 and for 1. If the row sends nothing else, selecting it counts as right.
    pub(super) fn on_turn<R: Request>(
        &mut self,
        request: impl FnOnce(i32) -> R + 'static,
    ) -> &mut Self {
        let row = self.rows() - 1;
        self.page.rows[row].is_dial = true;
        self.reactions[row].turn = Some(Box::new(|commands, step| commands.trigger(request(step))));
        self
    }

    /// Back sends this request instead of closing the screen.
    pub(super) fn on_back(&mut self, request: impl Request) -> &mut Self {
        self.back = Some(Box::new(|commands| commands.trigger(request)));
        self
    }

    pub(super) fn ignore_back(&mut self) -> &mut Self {
        self.back = None;
        self
    }

    /// The listener sees each event first, and says whether it has dealt with it.
    pub(super) fn on_event(
        &mut self,
        listener: impl FnOnce(&mut Commands, &InputEvent) -> bool + 'static,
    ) -> &mut Self {
        self.listener = Some(Box::new(listener));
        self
    }

    pub(super) fn with_back_row(mut self) -> Self {
        self.button("Back").sends(CloseScreen);
        self
    }

    pub(super) fn rows(&self) -> usize {
        self.reactions.len()
    }

    fn last_row(&mut self) -> &mut Row {
        self.page.rows.last_mut().expect("a row has been added")
    }

    fn on_select(&mut self, reaction: impl FnOnce(&mut Commands) + 'static) -> &mut Self {
        let row = self.rows() - 1;
        self.reactions[row].select.push(Box::new(reaction));
        self
    }
}
