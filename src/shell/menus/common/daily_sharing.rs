//! Shares a daily result as a few lines of text. The last line is the code that proves it.

use bevy::prelude::*;

use super::{daily_board::describe_conditions, shared_text::SharedText, sharing::too_big_to_share};
use crate::{
    grid::level::{loaded::Level, medals::Medal, text::printable},
    shell::{
        clock,
        platform::{self, TransferRequest},
        play::{OpenFailed, VerifyRecording},
        storage::{
            Store, code::SharePayload, content::LoadedContent, daily_levels::daily_date,
            daily_result::DailyResult, recording::Recording, score_store::ScoreStore,
            scores::Scores, streak::DailyStreak, user_levels::file_stem_for,
        },
    },
    view::formatting::format_result,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share_daily_best);
}

/// Shares the player's best result in a daily level.
#[derive(Event)]
pub(crate) struct ShareDailyBest(pub Level);

fn share_daily_best(
    request: On<ShareDailyBest>,
    mut commands: Commands,
    score_store: Res<ScoreStore>,
    store: Res<Store>,
) {
    let level = &request.0;
    let scores = &score_store.scores;
    let Some(best) = scores.best_replay(level) else {
        let own = daily_date(level).and_then(|date| scores.own_daily_result(level.kind, date));
        if let Some(result) = own {
            commands.trigger(shared_result(level, &result, scores, None));
        }
        return;
    };
    let share = |commands: &mut Commands, result: Result<Recording, String>| match result {
        Ok(recording) => commands.run_system_cached_with(share_recording, recording),
        Err(cause) => commands.trigger(OpenFailed::for_replay(cause)),
    };
    let replay = LoadedContent::from_replay_argument(&store.replay_path(best));
    match replay.and_then(LoadedContent::into_recording) {
        Ok(replay) => {
            let named = replay.played_by(scores.player_name());
            commands.trigger(VerifyRecording::new(named, share));
        }
        Err(cause) => commands.trigger(OpenFailed::for_replay(cause)),
    }
}

fn share_recording(
    In(recording): In<Recording>,
    mut commands: Commands,
    score_store: Res<ScoreStore>,
) {
    let level = recording.level.clone();
    let result = DailyResult::from(&recording);
    match SharePayload::Challenge(recording).to_code() {
        Ok(code) => {
            let shared = shared_result(&level, &result, &score_store.scores, Some(code));
            commands.trigger(shared);
        }
        Err(error) => commands.trigger(too_big_to_share(&error)),
    }
}

/// Writes the lines of a result. `code` is `None` if the game has no replay.
fn shared_result(
    level: &Level,
    result: &DailyResult,
    scores: &Scores,
    code: Option<String>,
) -> SharedText {
    let name = printable(&result.name);
    let mut summary = format_result(level.kind.measure, result.result);
    let conditions = describe_conditions(result);
    if !conditions.is_empty() {
        summary = format!("{summary} ({conditions})");
    }
    let medal = match level.medal_for(result.result) {
        Some(Medal::Gold) => "🥇",
        Some(Medal::Silver) => "🥈",
        Some(Medal::Bronze) => "🥉",
        None => "🦆",
    };
    let mut lines = vec![
        format!("Duck-Man · {}", level.title),
        format!("{medal} {name}: {summary}"),
    ];
    let streak = DailyStreak::new(scores, clock::today()).current;
    if streak > 1 {
        lines.push(format!("🔥 {streak}-day streak"));
    }
    let purpose = match code {
        Some(code) => {
            let link = platform::link_to(&code);
            let how_to_open = match link {
                Some(_) => "opens its link",
                None => "pastes it into the game",
            };
            lines.push(link.unwrap_or(code));
            format!("When your friend {how_to_open}, your result is checked and joins their board.")
        }
        None => "This game has no replay, so the result cannot join a friend's board.".to_owned(),
    };
    let text = lines.join("\n");
    SharedText {
        noun: "result",
        contents: format!("{}. {name}: {summary}.", level.title),
        purpose,
        export: TransferRequest::Export {
            name: format!("{}-result.txt", file_stem_for(&level.title)),
            text: format!("{text}\n"),
        },
        text,
    }
}
