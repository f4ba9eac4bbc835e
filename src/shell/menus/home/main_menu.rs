//! The main menu: a card for each thing that a player may want to do, and buttons for the rest.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    high_scores::open_high_scores,
    level_select::open_level_select,
    more_games::{add_game_card, more_games, more_games_screen, show_demo},
    stored_games::{NOT_SAVED, StoredGameList, open_stored_games},
    today::{count_done_today, open_today},
    world_map::describe_mark_count,
};
use crate::{
    games::{FLAGSHIP, GAMES, QUICK_PLAY_LEVEL},
    grid::{
        level::{game_kind::GameKind, loaded::Level, marks::Mark},
        sim::options::Options,
    },
    shell::{
        clock,
        hud::{describe_save, stored_title},
        menus::{
            common::{how_to_play::open_how_to_play, packs::OpenPack},
            editor::{my_levels::open_my_levels, new_level::open_new_level},
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
            party::lobby::open_lobby,
            settings::general::settings_screen,
        },
        mode::{Mode, Quit},
        platform,
        play::{Backdrop, ContinueGame, GameRecords, GameSetup, StartGame, todays_level},
        storage::{
            daily_levels::daily_games, pack::data::Pack, saves::SavedGame, streak::DailyStreak,
        },
    },
    view::{
        assets::SheetName,
        skins::skin_of,
        ui::{Artwork, PageLayout, RowShape, icons},
    },
};

const CARD: RowShape = RowShape::Card { is_wide: false };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Menus), open_main_menu);
}

/// The levels that the main menu's cards start or preview. They are parsed only once.
pub(in crate::shell::menus) struct MenuLevels {
    quick_play: Level,
    story: Level,
    party: Level,
    flagship: Level,
    more_games: Vec<Level>,
}

impl Default for MenuLevels {
    fn default() -> Self {
        let built_in = |name| Level::built_in(name).expect("the menu's levels are built in");
        let demo_of = |kind: &GameKind| built_in(skin_of(kind).demo_level);
        let demo_where = |is_wanted: fn(&GameKind) -> bool| {
            let kind = GAMES.iter().find(|kind| is_wanted(kind));
            demo_of(kind.expect("there is a story and a party game"))
        };
        Self {
            quick_play: built_in(QUICK_PLAY_LEVEL),
            story: demo_where(|kind| skin_of(kind).world_map.is_some()),
            party: demo_where(|kind| kind.is_party_only),
            flagship: demo_of(FLAGSHIP),
            more_games: more_games().map(demo_of).collect(),
        }
    }
}

pub(in crate::shell::menus) fn open_main_menu(
    mut menus: ResMut<MenuStack>,
    records: GameRecords,
    levels: Local<Arc<MenuLevels>>,
) {
    let levels = levels.clone();
    let latest_save = records.saves().into_iter().next();
    let saved_level = latest_save
        .as_ref()
        .and_then(|save| Level::embedded_with_id(&save.level_id));

    menus.push(move |context: &MenuContext, cursor| {
        let mut screen = Screen::new(PageLayout::Side, "Menu");
        screen.logo().ignore_back();
        // The story's demo plays unless the row under the cursor has a preview of its own.
        show_demo(&mut screen, &levels.story);
        if let Some(save) = &latest_save {
            add_continue_row(&mut screen, context, cursor, save, saved_level.as_ref());
        } else {
            add_quick_play_card(&mut screen, context, cursor, &levels.quick_play);
        }
        add_story_card(&mut screen, context, levels.story.kind);
        add_game_card(&mut screen, cursor, FLAGSHIP.title, &levels.flagship)
            .runs_with(open_level_select, FLAGSHIP);
        add_today_card(&mut screen, context, cursor);
        add_game_card(&mut screen, cursor, "With friends", &levels.party).runs_with(
            open_lobby,
            GameSetup::new(levels.party.clone().into(), default()),
        );
        add_more_games_card(&mut screen, cursor, &levels.more_games);
        add_editor_card(&mut screen, cursor);
        if latest_save.is_some() {
            // Continue has taken the place of the Quick play card.
            screen
                .button("Quick play")
                .sends(start_event(context, &levels.quick_play));
            screen
                .button("Saved games")
                .runs_with(open_stored_games, StoredGameList::Saves);
        }
        add_buttons(&mut screen);
        screen
    });
}

/// Adds the row that continues a saved game. `level` is the game's level, if that is built in.
fn add_continue_row(
    screen: &mut Screen,
    context: &MenuContext,
    cursor: usize,
    save: &Arc<SavedGame>,
    level: Option<&Level>,
) {
    let players = save.party.0.len();
    if screen.is_next_row(cursor)
        && let Some(level) = level
    {
        let options = Options::default().with_players(players);
        screen
            .caption("Pick up where you left off.")
            .backdrop(Backdrop::Picture(level.clone(), options));
    }
    let progress = if context.store.has_write_failed(&save.path) {
        NOT_SAVED.to_owned()
    } else {
        describe_save(save)
    };
    screen
        .row("Continue")
        .value(format!(
            "{} · {progress}",
            stored_title(&save.title, &save.level_id)
        ))
        .sends(ContinueGame(save.clone()));
}

/// Adds the card that starts a short game at once. A first visit opens with the cursor on it.
fn add_quick_play_card(screen: &mut Screen, context: &MenuContext, cursor: usize, level: &Level) {
    if screen.is_next_row(cursor) {
        screen
            .caption(&level.data.about)
            .backdrop(Backdrop::Demo(level.clone()));
    }
    let medal = context.score_store.scores.medal(level);
    screen
        .row("Quick play")
        .artwork(
            RowShape::Card { is_wide: true },
            Artwork::Sheet(SheetName::CoverSprint),
        )
        .badge(medal.map(|medal| icons::medal(Some(medal))))
        .sends(start_event(context, level));
}

fn start_event(context: &MenuContext, level: &Level) -> StartGame {
    let options = Options::default().with_difficulty(context.settings.difficulty);
    StartGame(GameSetup::new(level.clone().into(), options))
}

fn add_story_card(screen: &mut Screen, context: &MenuContext, kind: &'static GameKind) {
    screen
        .row(kind.title)
        .artwork(CARD, Artwork::Sheet(skin_of(kind).cover))
        .badge(Some(icons::mark(Mark::Challenge, true)))
        .number(describe_mark_count(&context.score_store.scores, kind))
        .runs(open_story);
}

/// The story's levels are parsed here, and not each time that the main menu is built.
fn open_story(mut commands: Commands) {
    commands.trigger(OpenPack::new(Pack::story()));
}

fn add_today_card(screen: &mut Screen, context: &MenuContext, cursor: usize) {
    let scores = &context.score_store.scores;
    let done = count_done_today(scores);
    let total = daily_games().count();
    if screen.is_next_row(cursor)
        && let Some(level) = daily_games().find_map(todays_level)
    {
        let invitation = match DailyStreak::new(scores, clock::today()).current {
            0 => "Finish one to start a streak.".to_owned(),
            days if done == 0 => format!("Finish one to keep your {days}-day streak."),
            days => format!("You are on a {days}-day streak."),
        };
        screen
            .caption(format!("{total} new games every day. {invitation}"))
            .backdrop(Backdrop::Picture(level, default()));
    }
    screen
        .row("Today")
        .artwork(CARD, Artwork::Sheet(SheetName::CoverDaily))
        .badge(Some(icons::mark(Mark::Finish, true)))
        .number(format!("{done}/{total}"))
        .runs(open_today);
}

fn add_more_games_card(screen: &mut Screen, cursor: usize, demos: &[Level]) {
    if screen.is_next_row(cursor) {
        let titles: Vec<&str> = demos.iter().map(|demo| demo.kind.title).collect();
        screen
            .caption(titles.join(" · "))
            .backdrop(Backdrop::Demo(demos[0].clone()));
    }
    screen
        .row("More games")
        .artwork(CARD, Artwork::Sheet(SheetName::CoverMore))
        .opens(more_games_screen(demos.to_vec()));
}

fn add_editor_card(screen: &mut Screen, cursor: usize) {
    if screen.is_next_row(cursor) {
        screen
            .preview_title("Make a level")
            .caption("Draw a level or a whole pack, and send it to a friend.");
    }
    screen
        .row("Make a level")
        .artwork(CARD, Artwork::Sheet(SheetName::CoverEditor))
        .runs(open_new_level);
}

fn add_buttons(screen: &mut Screen) {
    screen.button("My levels").runs(open_my_levels);
    screen
        .button("High scores")
        .runs_with(open_high_scores, None);
    screen
        .button("Replays")
        .runs_with(open_stored_games, StoredGameList::Replays);
    screen
        .button("How to play")
        .runs_with(open_how_to_play, GAMES[0]);
    screen.button("Settings").opens(settings_screen);
    if platform::IS_DESKTOP {
        screen.button("Quit").sends(Quit);
    }
}
