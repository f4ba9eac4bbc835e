//! The world map, which is how a game's own pack is shown, and that pack's ending.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;

use crate::{
    grid::{
        level::{game_kind::GameKind, loaded::Level, marks::Mark, text::printable},
        sim::options::Options,
        space::direction::Direction,
    },
    shell::{
        input::InputEvent,
        menus::{
            common::{marks::add_mark_notes, packs::OpenPack},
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
            pack::{data::Pack, place::PackPlace},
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
    app.add_observer(select_level);
}

/// Selects another level of the map that is open.
#[derive(Event)]
struct SelectLevel(Arc<LevelMap>, usize);

/// The levels of a map, and who will play them.
struct LevelMap {
    pack: Arc<Pack>,
    skin: &'static MapSkin,
    /// The pack's levels, none of which is broken.
    levels: Vec<Level>,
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

/// Opens the map of a game's own pack at the `selected` level, or else at its last.
pub(super) fn open_map(menus: &mut MenuStack, request: OpenPack, selected: Option<usize>) {
    let OpenPack { pack, party, .. } = request;
    let kind = pack.game().expect("only a game's own pack has a map");
    let levels: Vec<Level> = pack.playable().map(|(_, it)| it.clone()).collect();
    let index_of = |id: &str| levels.iter().position(|level| level.id == id);
    let worlds = kind
        .chapters
        .iter()
        .filter_map(|&(first_level, name)| Some((index_of(first_level)?, name)))
        .collect();
    let selected = selected.unwrap_or(levels.len() - 1);
    let map = Arc::new(LevelMap {
        pack,
        skin: skin_of(kind).world_map.expect("such a game has a map"),
        levels,
        worlds,
        party,
    });
    menus.push(map_screen(map.clone(), selected));
    if request.shows_ending {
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
        let level = &map.levels[selected];
        let world = map.world_of(selected);
        let view = map.view(context, selected);
        let duck_level = view.duck_level;
        let is_locked = duck_level != selected;

        let mut screen = Screen::new(PageLayout::Wide, map.pack.title());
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
        self.worlds[world].0..next.map_or(self.levels.len(), |&(first, _)| first)
    }

    /// Returns a level's world and its place there, as in "3-2".
    fn number_of(&self, level: usize) -> String {
        let world = self.world_of(level);
        format!("{}-{}", world + 1, level - self.worlds[world].0 + 1)
    }

    fn select_beside(self: &Arc<Self>, level: usize, step: i32) -> SelectLevel {
        let level = level.saturating_add_signed(step as isize);
        SelectLevel(self.clone(), level.min(self.levels.len() - 1))
    }

    fn setup(&self, level: usize) -> GameSetup {
        let options = Options::default().with_players(self.party.0.len());
        let setup = GameSetup::in_pack(PackPlace::new(&self.pack, level), options);
        let mut setup = setup.expect("no built-in level is broken");
        setup.party = self.party.clone();
        setup
    }

    fn stop(&self, scores: &Scores, index: usize) -> MapStop {
        let level = &self.levels[index];
        let record = scores.marks(&level.id);
        let state = if record.has(Mark::Finish) {
            StopState::Finished
        } else if record.is_passed() {
            StopState::Skipped
        } else if self.pack.is_unlocked(index, scores) {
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
        let marks = describe_mark_count(&context.score_store.scores, self.levels[0].kind);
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
