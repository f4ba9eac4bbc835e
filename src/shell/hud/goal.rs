//! The medal to play for, and a chime as it is earned.

use bevy::prelude::*;

use crate::{
    grid::{
        level::medals::{Measure, Medal},
        sim::{game::Game, tick::Status},
    },
    shell::{mode::FrameSystems, play::PlaySession, storage::scores::ScoreStore},
    view::{
        assets::Sound,
        stage::StagedGame,
        theme::{format_number, format_result},
        ui::MedalGoal,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, chime.in_set(FrameSystems::Hud));
}

/// The next medal that the player lacks, or after gold their best. In a puzzle, it is the best that the moves so far leave open.
pub(super) fn goal(game: &Game, best: Option<u64>) -> Option<MedalGoal> {
    let (level, result) = (game.level(), game.result());
    let (medals, measure) = (
        level.data.medals.filter(|_| game.counts_for_medals())?,
        level.kind.measure,
    );
    if measure == Measure::Moves {
        let fewest = result + u64::from(game.status() != Status::Won);
        let (medal, mark) = level
            .medal_for(fewest)
            .map(|medal| (medal, medals.target(medal)))?;
        let text = if Some(mark) == level.par() {
            format!("par {mark}")
        } else {
            format_result(measure, mark)
        };
        return Some(MedalGoal {
            medal,
            text,
            progress: 1.0 - result as f32 / mark as f32,
        });
    }
    let Some((medal, mark)) = level.next_medal(best.max(Some(result))) else {
        let to_beat = best.filter(|&best| best >= result);
        let text = to_beat.map_or("New best!".to_owned(), |best| {
            format!("beat {}", format_number(best))
        });
        return Some(MedalGoal {
            medal: Medal::Gold,
            text,
            progress: result as f32 / to_beat.unwrap_or(result) as f32,
        });
    };
    let text = if measure == Measure::Score {
        format_number(mark)
    } else {
        format_result(measure, mark)
    };
    Some(MedalGoal {
        medal,
        text,
        progress: result as f32 / mark as f32,
    })
}

fn chime(
    present: Single<(Entity, &StagedGame), With<PlaySession>>,
    ledger: Res<ScoreStore>,
    mut sounds: MessageWriter<Sound>,
    mut held: Local<Option<(Entity, Option<Medal>)>>,
) {
    let (entity, StagedGame { game, .. }) = *present;
    if game.level().kind.measure == Measure::Moves || !game.counts_for_medals() {
        return;
    }
    let earned = game
        .level()
        .medal_for(game.result())
        .max(ledger.scores.medal(game.level()));
    if held
        .replace((entity, earned))
        .is_some_and(|(same, before)| same == entity && earned > before)
    {
        sounds.write(Sound::Medal);
    }
}
