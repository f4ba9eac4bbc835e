//! Chooses the medal that the HUD shows as the goal, and plays a sound when one is earned.

use bevy::prelude::*;

use crate::{
    grid::{
        level::medals::{Measure, Medal},
        sim::{game::Game, tick::Status},
    },
    shell::{mode::FrameSystems, play::PlaySession, storage::score_store::ScoreStore},
    view::{
        assets::Sound,
        formatting::{format_number, format_result},
        stage::StagedGame,
        ui::MedalGoal,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_medal_sound.in_set(FrameSystems::Hud));
}

/// Returns the goal to show, given the player's best result in this level.
pub(super) fn medal_goal(game: &Game, best: Option<u64>) -> Option<MedalGoal> {
    if game.level().data.medals.is_none() || !game.counts_for_medals() {
        return None;
    }
    match game.level().kind.measure {
        Measure::Moves => puzzle_goal(game),
        _ => Some(score_goal(game, best)),
    }
}

/// Returns the best medal that the moves so far still allow. Its bar empties as moves are used.
fn puzzle_goal(game: &Game) -> Option<MedalGoal> {
    let level = game.level();
    let moves = game.result();
    // A puzzle that is not yet won needs at least one more move.
    let fewest_possible = moves + u64::from(game.status() != Status::Won);
    let medal = level.medal_for(fewest_possible)?;
    let target = level.data.medals?.target(medal);
    let text = if level.par() == Some(target) {
        format!("par {target}")
    } else {
        format_result(Measure::Moves, target)
    };
    Some(MedalGoal {
        medal,
        text,
        progress: 1.0 - moves as f32 / target as f32,
    })
}

/// Returns the next medal that the player lacks. After gold, the goal is the player's own best.
fn score_goal(game: &Game, best: Option<u64>) -> MedalGoal {
    let level = game.level();
    let result = game.result();
    let towards = |medal, text, target: u64| MedalGoal {
        medal,
        text,
        progress: result as f32 / target as f32,
    };
    if let Some((medal, target)) = level.next_medal(best.max(Some(result))) {
        let text = match level.kind.measure {
            Measure::Score => format_number(target),
            measure => format_result(measure, target),
        };
        return towards(medal, text, target);
    }
    match best {
        Some(best) if best >= result => {
            towards(Medal::Gold, format!("beat {}", format_number(best)), best)
        }
        _ => towards(Medal::Gold, "New best!".to_owned(), result),
    }
}

/// Plays a sound at the moment that the player earns a better medal than they had.
fn play_medal_sound(
    current: Single<(Entity, &StagedGame), With<PlaySession>>,
    score_store: Res<ScoreStore>,
    mut sounds: MessageWriter<Sound>,
    mut previous_frame: Local<Option<(Entity, Option<Medal>)>>,
) {
    let (entity, staged) = *current;
    let level = staged.game.level();
    // A puzzle's medal is not earned until the puzzle is won.
    if level.kind.measure == Measure::Moves || !staged.game.counts_for_medals() {
        return;
    }
    let stored_medal = score_store.scores.medal(level);
    let medal = level.medal_for(staged.game.result()).max(stored_medal);
    // A different entity is a different game, whose medals cannot be compared.
    if let Some((previous_entity, previous_medal)) = previous_frame.replace((entity, medal))
        && previous_entity == entity
        && medal > previous_medal
    {
        sounds.write(Sound::Medal);
    }
}
