//! The world map, on which a game's levels unlock one after another, and the game's ending.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;

use crate::{
    grid::{
        level::{game_kind::GameKind, loaded::Level, marks::Mark, text::printable},
        space::direction::Direction,
    },
    shell::{
        input::InputEvent,
        menus::{
            common::marks::add_mark_notes,
            framework::{
                context::MenuContext,
                screen::{BuildScreen, CloseScreen, ReplaceScreen, Screen},
                stack::MenuStack,
            },
            party::lobby::open_lobby,
            settings::hats::hats_screen,
        },
        party::Party,
        play::{GameSetup, StartGame},
        storage::{
            Store,
            library::{self, LevelEntry},
            score_store::ScoreStore,
            scores::Scores,
        },
    },
    view::{
        assets::{Icon, Sound},
        skins::{map_skin::MapSkin, skin_of},
        ui::{ClickTarget, MapStop, PageLayout, StopState, WorldLook, WorldMap, WorldTab, icons},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_map).add_observer(select_level);
}

/// Opens a game's world map. It does nothing for a game that has none.
#[derive(Event)]
pub(crate) struct OpenMap {
    pub kind: &'static GameKind,
    /// The players of every level that is started from the map.
    pub party: Party,
    /// The level to select. Without one, it is the first that is neither finished nor skipped.
    pub level_id: Option<String>,
    /// Whether the game's ending is shown over the map.
    pub shows_ending: bool,
}

impl OpenMap {
    pub(crate) fn new(kind: &'static GameKind) -> Self {
        Self {
            kind,
            party: default(),
            level_id: None,
            shows_ending: false,
        }
    }
}

/// Selects another level of the map that is open.
#[derive(Event)]
struct SelectLevel(Arc<LevelMap>, usize);

/// The levels of a map, and who will play them.
struct LevelMap {
    title: &'static str,
    skin: &'static MapSkin,
    entries: Vec<LevelEntry>,
    /// The index of each world's first level, with the world's name. The first index is 0.
    worlds: Vec<(usize, &'static str)>,
    party: Party,
}

/// Returns the marks earned in a game and the most that can be, as in "12/90".
pub(crate) fn describe_mark_count(scores: &Scores, kind: &GameKind) -> String {
    let most = Mark::ALL.len() * kind.levels.len();
    format!("{}/{most}", scores.marks_in(kind))
}

/// Returns the look of the world whose boss this level is, if it is one.
pub(crate) fn world_ended_by(level: &Level) -> Option<WorldLook> {
    let kind = level.kind;
    let looks = skin_of(kind).world_map?.worlds;
    let index = kind.levels.iter().position(|(name, _)| *name == level.id)?;
    let world = match kind.levels.get(index + 1) {
        Some((next, _)) => kind.chapters.iter().position(|(first, _)| first == next)?,
        None => kind.chapters.len(),
    };
    Some(looks[(world - 1) % looks.len()])
}

fn open_map(
    request: On<OpenMap>,
    mut menus: ResMut<MenuStack>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
    mut sounds: MessageWriter<Sound>,
) {
    let kind = request.kind;
    let Some(skin) = skin_of(kind).world_map else {
        return;
    };
    // Another running copy of the program may have unlocked levels.
    score_store.refresh(&store);
    let entries = library::built_in_levels(kind);
    let index_of = |id: &str| entries.iter().position(|entry| entry.level.id == id);
    let is_next = |entry: &LevelEntry| !score_store.scores.marks(&entry.level.id).is_passed();
    let selected = (request.level_id.as_deref().and_then(index_of))
        .or_else(|| entries.iter().position(is_next))
        .unwrap_or(entries.len() - 1);
    let worlds = kind
        .chapters
        .iter()
        .filter_map(|&(first_level, name)| Some((index_of(first_level)?, name)))
        .collect();
    let map = Arc::new(LevelMap {
        title: kind.title,
        skin,
        entries,
        worlds,
        party: request.party.clone(),
    });
    menus.push(map_screen(map.clone(), selected));
    if request.shows_ending {
        sounds.write(Sound::Quack);
        menus.push(move |context: &MenuContext, _| map.ending_screen(context));
    }
}

fn select_level(request: On<SelectLevel>, mut commands: Commands, mut menus: ResMut<MenuStack>) {
    let SelectLevel(map, level) = &*request;
    // The cursor returns to Play, so that Confirm starts the level that the duck has walked to.
    menus.move_cursor(0);
    commands.trigger(ReplaceScreen::with(map_screen(map.clone(), *level)));
}

fn map_screen(map: Arc<LevelMap>, selected: usize) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let scores = &context.score_store.scores;
        let level = &map.entries[selected].level;
        let world = map.world_of(selected);
        let view = map.view(context, selected);
        let duck_level = view.duck_level;
        let is_locked = duck_level != selected;

        let mut screen = Screen::new(PageLayout::Wide, map.title);
        screen.page.map = Some(view);
        screen.title_detail(describe_mark_count(scores, level.kind));
        if is_locked {
            let before = map.number_of(selected - 1);
            screen
                .preview_title(&format!("{}  Locked", map.number_of(selected)))
                .caption(format!("Finish level {before} to open this one."));
        } else {
            screen
                .preview_title(&format!("{}  {}", map.number_of(selected), level.title))
                .caption(printable(&level.data.about));
            add_mark_notes(&mut screen, level, scores.marks(&level.id));
        }

        let walk = || {
            let map = map.clone();
            move |step: i32| map.select_beside(selected, step)
        };
        if is_locked {
            screen
                .button(format!("Go to {}", map.number_of(duck_level)))
                .sends(SelectLevel(map.clone(), duck_level));
        } else {
            screen.button("Play").sends(StartGame(map.setup(selected)));
        }
        screen.on_adjust(walk());
        screen.button("Hats").opens(hats_screen).on_adjust(walk());
        let party_label = match map.party.0.len() {
            0 => "Party".to_owned(),
            players => format!("Party: {players}"),
        };
        screen
            .button(party_label)
            .runs_with(open_lobby, map.setup(duck_level))
            .on_adjust(walk());

        let map = map.clone();
        screen.on_input(move |commands, event| {
            let world_start = |world: usize| map.worlds.get(world).map(|&(first, _)| first);
            let target = match *event {
                InputEvent::Clicked(ClickTarget::MapLevel(level)) => {
                    if level == selected && !is_locked {
                        commands.write_message(Sound::MenuSelect);
                        commands.trigger(StartGame(map.setup(level)));
                        return true;
                    }
                    Some(level)
                }
                InputEvent::Clicked(ClickTarget::MapWorld(world)) => world_start(world),
                InputEvent::Swiped(Direction::Left) => world_start(world + 1),
                InputEvent::Swiped(Direction::Right) => world.checked_sub(1).and_then(world_start),
                InputEvent::Scrolled(notches) => Some(map.select_beside(selected, notches).1),
                _ => return false,
            };
            if let Some(level) = target {
                commands.write_message(Sound::MenuMove);
                commands.trigger(SelectLevel(map, level));
            }
            true
        });
        screen
    }
}

impl LevelMap {
    fn world_of(&self, level: usize) -> usize {
        self.worlds.partition_point(|&(first, _)| first <= level) - 1
    }

    fn levels_of(&self, world: usize) -> Range<usize> {
        let next = self.worlds.get(world + 1);
        self.worlds[world].0..next.map_or(self.entries.len(), |&(first, _)| first)
    }

    /// Returns a level's world and its place there, as in "3-2".
    fn number_of(&self, level: usize) -> String {
        let world = self.world_of(level);
        format!("{}-{}", world + 1, level - self.worlds[world].0 + 1)
    }

    fn select_beside(self: &Arc<Self>, level: usize, step: i32) -> SelectLevel {
        let level = level.saturating_add_signed(step as isize);
        SelectLevel(self.clone(), level.min(self.entries.len() - 1))
    }

    fn setup(&self, level: usize) -> GameSetup {
        let mut setup = GameSetup::new(self.entries[level].clone(), default());
        setup.options = setup.options.with_players(self.party.0.len());
        setup.party = self.party.clone();
        setup
    }

    fn stop(&self, scores: &Scores, index: usize) -> MapStop {
        let level = &self.entries[index].level;
        let record = scores.marks(&level.id);
        let state = if record.has(Mark::Finish) {
            StopState::Finished
        } else if record.is_passed() {
            StopState::Skipped
        } else if scores.is_unlocked(level) {
            StopState::Open
        } else {
            StopState::Locked
        };
        MapStop {
            state,
            marks: Mark::ALL.map(|mark| icons::mark(mark, record.has(mark))),
        }
    }

    /// Describes the world that has the selected level.
    fn view(&self, context: &MenuContext, selected: usize) -> WorldMap {
        let stop = |level| self.stop(&context.score_store.scores, level);
        let mut tabs = Vec::new();
        for (world, &(first_level, name)) in self.worlds.iter().enumerate() {
            tabs.push(WorldTab {
                name: name.to_owned(),
                look: self.skin.worlds[world % self.skin.worlds.len()],
                first_level,
                is_won: stop(self.levels_of(world).end - 1).state == StopState::Finished,
            });
        }
        let world = self.world_of(selected);
        let hat = context
            .settings
            .worn_hat(context.score_store.scores.total_marks());
        // The player may look at locked levels, but the duck waits at the last open one.
        let last_open = (0..=selected).rfind(|&level| stop(level).state != StopState::Locked);
        WorldMap {
            tabs,
            world,
            stops: self.levels_of(world).map(stop).collect(),
            selected_level: selected,
            duck_level: last_open.unwrap_or(0),
            duck: Icon::new(self.skin.walker.wearing(hat)),
        }
    }

    fn ending_screen(&self, context: &MenuContext) -> Screen {
        let mut view = self.view(context, 0);
        view.stops.clear();
        let ending = if view.tabs.iter().all(|tab| tab.is_won) {
            self.skin.ending
        } else {
            self.skin.partial_ending
        };
        let marks = describe_mark_count(&context.score_store.scores, self.entries[0].level.kind);
        let mut screen = Screen::new(PageLayout::Wide, self.skin.ending_title);
        screen.page.map = Some(view);
        screen
            .preview_title(self.skin.ending_title)
            .caption(format!("{ending} You have {marks} marks."))
            .forbid_type_ahead();
        screen.button("Map").sends(CloseScreen);
        screen
    }
}
