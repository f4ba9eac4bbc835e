//! The Today screen: the daily games, which of them are done, the streak and the time left.

use bevy::prelude::*;

use crate::{
    grid::{
        level::{
            game_kind::Pace,
            loaded::Level,
            marks::Mark,
            text::{capitalise, pluralise},
        },
        sim::options::Options,
    },
    shell::{
        clock,
        menus::{
            common::{daily_board::board_screen, daily_sharing::ShareDailyBest},
            framework::{context::MenuContext, screen::Screen, stack::MenuStack},
        },
        play::{Backdrop, GameSetup, StartGame, todays_level},
        storage::{
            Store,
            daily_levels::{daily_games, daily_seed},
            score_store::ScoreStore,
            scores::Scores,
            streak::DailyStreak,
        },
    },
    view::{
        formatting::format_result,
        skins::skin_of,
        ui::{Artwork, NoteStyle, PageLayout, RowShape, icons},
    },
};

/// Opens the screen with the cursor on the first game that is not done.
pub(crate) fn open_today(
    mut menus: ResMut<MenuStack>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    // Another running copy of the program may have added results.
    score_store.refresh(&store);
    let scores = &score_store.scores;
    let first_to_do =
        daily_games().position(|kind| scores.own_daily_result(kind, clock::today()).is_none());
    menus.push_at(first_to_do.unwrap_or(0), today_screen);
}

pub(super) fn count_done_today(scores: &Scores) -> usize {
    let results = daily_games().filter_map(|kind| scores.own_daily_result(kind, clock::today()));
    results.count()
}

/// Adds a line about the streak to the results of a daily game.
pub(crate) fn add_streak_note(screen: &mut Screen, scores: &Scores, level: &Level) {
    let is_done = scores.has_result(level);
    let text = match DailyStreak::new(scores, clock::today()).current {
        _ if !is_done => "A daily game counts as done once you have scored in it.".to_owned(),
        // The game is that of an earlier day.
        0 => return,
        days => format!("{days}-day streak. New games in {}.", time_left()),
    };
    screen.note_with_icon(icons::mark(Mark::Finish, is_done), NoteStyle::Plain, text);
}

fn today_screen(context: &MenuContext, cursor: usize) -> Screen {
    let scores = &context.score_store.scores;
    let levels: Vec<Level> = daily_games().filter_map(todays_level).collect();
    let done = count_done_today(scores);
    let streak = DailyStreak::new(scores, clock::today());
    let days = |count| pluralise(count, "day", "days");

    let mut screen = Screen::new(PageLayout::Side, "Today");
    screen
        .title_detail(format!("{done} of {} done", levels.len()))
        .note(NoteStyle::Stat("Streak"), days(streak.current))
        .note(NoteStyle::Stat("Longest"), days(streak.longest))
        .note(NoteStyle::Stat("New games in"), time_left())
        .caption("Everyone gets the same games. Share a result, and compare it with your friends'.")
        .backdrop(Backdrop::Picture(
            levels[0].clone(),
            days_options(&levels[0]),
        ));
    for level in &levels {
        add_daily_row(&mut screen, context, cursor, level);
    }
    if done > 0 {
        screen.button("Share").opens(share_screen);
    }
    screen
        .button("Friends' board")
        .opens(board_screen(clock::today()));
    screen.with_back_button()
}

/// Returns the time until the next day's games, as in "5h 07m".
fn time_left() -> String {
    let minutes = clock::minutes_until_tomorrow();
    format!("{}h {:02}m", minutes / 60, minutes % 60)
}

fn days_options(level: &Level) -> Options {
    Options::default().with_seed(daily_seed(level).unwrap_or_default())
}

/// Returns a daily level's title without its date.
fn short_title(level: &Level) -> &str {
    let title = level.title.rsplit_once(' ');
    title.map_or(&level.title, |(name, _)| name)
}

fn add_daily_row(screen: &mut Screen, context: &MenuContext, cursor: usize, level: &Level) {
    let scores = &context.score_store.scores;
    let options = days_options(level);
    if screen.is_next_row(cursor) {
        let own = scores.own_daily_result(level.kind, clock::today());
        let goal = match level.next_medal(own.map(|own| own.result)) {
            Some((medal, target)) => {
                let target = format_result(level.kind.measure, target);
                format!(" {}: {target}.", medal.name())
            }
            None => String::new(),
        };
        screen
            .caption(format!("{}{goal}", level.data.about))
            .backdrop(Backdrop::Picture(level.clone(), options));
    }
    // A roguelike's map starts mostly dark, so its cover makes a better picture.
    let artwork = match level.kind.pace {
        Pace::TurnBased => Artwork::Sheet(skin_of(level.kind).cover),
        _ => Artwork::Map(level.clone(), options),
    };
    let options = options.with_difficulty(context.settings.difficulty);
    screen
        .row(short_title(level))
        .artwork(RowShape::Thumbnail(None), artwork)
        .sends(StartGame(GameSetup::new(level.clone().into(), options)));

    let board = scores.daily_board(level.kind, clock::today());
    let Some(own) = board.iter().find(|entry| entry.is_own) else {
        screen.value(match board.len() {
            0 => level.kind.title.to_owned(),
            friends => pluralise(friends, "result to beat", "results to beat"),
        });
        return;
    };
    let result = own.result.result;
    let badge = match level.medal_for(result) {
        Some(medal) => icons::medal(Some(medal)),
        None => icons::mark(Mark::Finish, true),
    };
    screen
        .value(capitalise(&format_result(level.kind.measure, result)))
        .badge(Some(badge))
        .number("Done");
}

/// Builds the list of today's results that the player can share.
fn share_screen(context: &MenuContext, _cursor: usize) -> Screen {
    let scores = &context.score_store.scores;
    let mut screen = Screen::new(PageLayout::Wide, "Share a result");
    for level in daily_games().filter_map(todays_level) {
        if let Some(own) = scores.own_daily_result(level.kind, clock::today()) {
            screen
                .row(short_title(&level))
                .value(format_result(level.kind.measure, own.result))
                .sends(ShareDailyBest(level));
        }
    }
    screen.caption("You get a few lines of text to paste into a message.");
    screen.with_back_button()
}
