//! The friends' board, which ranks the player's and their friends' results in one day's games.

use chrono::NaiveDate;

use crate::{
    grid::{
        level::{game_kind::GameKind, medals::Measure, text::printable},
        sim::replay::FULL_SPEED,
    },
    shell::{
        clock,
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, ReplaceScreen, Screen},
        },
        platform::TransferRequest,
        storage::{
            Store, daily_board::BoardEntry, daily_levels::daily_games, daily_result::DailyResult,
            recording::Recording, score_store::ScoreStore,
        },
    },
    view::{
        formatting::format_number,
        ui::{PageLayout, icons},
    },
};

/// What has become of a daily result that the player opened.
pub(super) struct AddedResult {
    pub date: NaiveDate,
    pub sentence: &'static str,
}

/// Puts a verified game on its day's board. Returns `None` if the game is not a daily result.
pub(super) fn add_to_board(
    recording: &Recording,
    score_store: &mut ScoreStore,
    store: &Store,
) -> Option<AddedResult> {
    let date = recording.board_date()?;
    let result = DailyResult::from(recording);
    let level_id = recording.level.id.clone();
    score_store.refresh(store);
    let scores = &score_store.scores;
    let sentence = if scores.has_own_game(recording, store) {
        "Checked. This is your own result."
    } else if scores.is_new_friend_result(&level_id, &result) {
        score_store.change(store, move |scores| {
            scores.add_friend_result(&level_id, &result);
        });
        "Checked, and added to the board."
    } else {
        "Checked. The board already has this result, or a better one from this friend."
    };
    Some(AddedResult { date, sentence })
}

/// Builds the board of one day, with buttons for the nearest other days that have results.
pub(crate) fn board_screen(date: NaiveDate) -> impl BuildScreen {
    move |context: &MenuContext, _| {
        let scores = &context.score_store.scores;
        let today = clock::today();
        let mut screen = Screen::new(PageLayout::Wide, "Friends' board");
        screen.title_detail(if date == today {
            "Today".to_owned()
        } else {
            date.to_string()
        });
        let mut has_friends = false;
        for kind in daily_games() {
            let board = scores.daily_board(kind, date);
            has_friends |= board.iter().any(|entry| !entry.is_own);
            add_board_rows(&mut screen, kind, &board);
        }
        if !has_friends {
            screen.text(
                "No friends here yet. When a friend shares a daily result, open its link or paste \
                 it here. The game plays it back to check it.",
            );
        }
        if !context.score_store.is_saved() {
            screen.text("Some of these results are not saved yet.");
        }

        let mut days = scores.days_with_results();
        days.insert(today);
        screen
            .button("Paste a result")
            .sends(TransferRequest::Paste);
        // Both buttons are always there, so that the cursor stays on one from day to day.
        if days.len() > 1 {
            let earlier = days.range(..date).next_back();
            let later = days.iter().find(|&&day| day > date);
            for (label, day) in [("◀ Earlier", earlier), ("Later ▶", later)] {
                screen.button(label);
                if let Some(&day) = day {
                    screen.sends(ReplaceScreen::with(board_screen(day)));
                }
            }
        }
        screen.with_back_button()
    }
}

fn add_board_rows(screen: &mut Screen, kind: &GameKind, board: &[BoardEntry]) {
    if !board.is_empty() {
        let unit = match kind.measure {
            Measure::Score => "points",
            Measure::Length => "length",
            Measure::Moves => "moves",
        };
        screen.heading(format!("{} · {unit}", kind.title));
    }
    for entry in board {
        let result = &entry.result;
        // Equal results share a place.
        let place = 1 + board.partition_point(|other| other.result.result > result.result);
        let name = if entry.is_own {
            "You".to_owned()
        } else {
            printable(&result.name)
        };
        let is_winning = place == 1 && board.len() > 1;
        screen
            .row(format!("{place}.  {name}"))
            .value(describe_conditions(result))
            .number(format_number(result.result))
            .badge(is_winning.then_some(icons::TROPHY));
    }
}

/// Returns what a result was played with, as in "difficulty 3, 80% speed". It may be empty.
pub(super) fn describe_conditions(result: &DailyResult) -> String {
    let difficulty = result
        .difficulty
        .map(|number| format!("difficulty {number}"));
    let speed = (result.speed < FULL_SPEED).then(|| format!("{}% speed", result.speed));
    let conditions: Vec<String> = difficulty.into_iter().chain(speed).collect();
    conditions.join(", ")
}
