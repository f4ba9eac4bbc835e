//! The sounds and visual effects of whatever a maze's parts did on the last tick.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        mechanics::events::{PartEvent, PartEventKind},
        messages::FoodEaten,
        objective::ObjectiveProgress,
    },
    grid::sim::game::Game,
    view::{
        assets::{Icon, Sound, SpriteId},
        feedback::{Feedback, PauseKind},
        rendering::canvas::position_in_tiles,
        skins::duckman::{
            part_sprites::{HEART, PUFF, SHARD, STAR},
            sprites::{DOT, FEATHER},
        },
        theme::{GOLD, SUCCESS},
    },
};

const SPRAY: Color = Color::srgb(0.7, 0.92, 1.0);
/// The clock of a survival goal can be heard for this many of its last seconds.
const AUDIBLE_SECONDS: usize = 5;

pub(crate) fn trigger_feedback(game: &Game, feedback: &mut Feedback) {
    for event in game.messages::<PartEvent>() {
        feedback.sounds.extend(sound_of(event.kind, game));
        let centre = position_in_tiles(event.position);
        if let Some((sprite, tint, count, radius)) = particles_of(event.kind) {
            feedback.spawn_particles(sprite, tint, centre, count, radius);
        }
        match event.kind {
            PartEventKind::DotPulled => {
                // The rules report the dot as eaten where the duck is.
                if let Some(eaten) = game.messages::<FoodEaten>().last() {
                    feedback.throw_icon(Icon::new(DOT), centre, position_in_tiles(eaten.position));
                }
            }
            PartEventKind::ChargerCrashed | PartEventKind::BallBounced => {
                feedback.shake_screen(0.08);
            }
            PartEventKind::BossLanded => feedback.shake_screen(0.18),
            PartEventKind::BossHit => feedback.shake_screen(0.3),
            _ => {}
        }
    }
    // Several ducklings can hit a boss at once, and their pauses must not add up.
    let mut events = game.messages::<PartEvent>();
    if events.any(|event| event.kind == PartEventKind::BossHit) {
        feedback.pause_for(PauseKind::HitStop, 0.18);
    }
}

fn sound_of(kind: PartEventKind, game: &Game) -> Option<Sound> {
    use PartEventKind::*;
    let remaining = game.world().resource::<ObjectiveProgress>().remaining;
    Some(match kind {
        TurnstileTurned => Sound::Turnstile,
        GatePassed => Sound::Gate,
        CurrentEntered => Sound::Current,
        EnemySunk => Sound::Whirlpool,
        DashStarted => Sound::Dash,
        EnemyRammed | EnemyFlattened => Sound::Flatten,
        BlockPushed => Sound::BlockPush,
        BlockShattered => Sound::BlockShatter,
        HoleFilled => Sound::HoleFilled,
        DucklingJoined => Sound::DucklingJoin,
        DucklingScared => Sound::DucklingScared,
        DucklingHome => Sound::DucklingHome,
        SwitchPressed => Sound::Switch,
        KeyCollected => Sound::Key,
        FeatherCollected => Sound::Feather,
        ExitOpened => Sound::ExitOpen,
        ChargerWoundUp => Sound::ChargerWindUp,
        ChargerCrashed => Sound::ChargerCrash,
        SleeperWoken => Sound::SleeperWake,
        MirrorMoved => Sound::MirrorStep,
        LootStolen | LootStashed => Sound::ThiefSteal,
        ThiefCaught => Sound::ThiefCaught,
        EnemyReturned => Sound::EnemyReturn,
        BossLanded => Sound::BossLand,
        BossWarned => Sound::BossWarning,
        BossStruck => Sound::BossStrike,
        BallBounced => Sound::BallBounce,
        BossHit => Sound::BossHit,
        // Each flying dot has a dot's usual sound, so a flourish on each would only be noise.
        DotPulled if remaining == 1 => Sound::LastDots,
        SecondSurvived if remaining <= AUDIBLE_SECONDS => Sound::ClockTick,
        DotPulled | SecondSurvived | BlockRegrown | DoorOpened | DoorShut => return None,
    })
}

/// Returns the sprite, the tint, the number and the reach of an event's particles.
fn particles_of(kind: PartEventKind) -> Option<(SpriteId, Color, usize, f32)> {
    use PartEventKind::*;
    Some(match kind {
        CurrentEntered => (SpriteId::DISC, SPRAY, 4, 0.8),
        EnemySunk => (SpriteId::DISC, SPRAY, 10, 1.5),
        DashStarted | SwitchPressed | BlockRegrown => (SpriteId::SPARKLE, Color::WHITE, 5, 1.1),
        EnemyRammed | EnemyFlattened | ChargerCrashed | ThiefCaught | BallBounced => {
            (STAR, Color::WHITE, 6, 1.5)
        }
        BlockShattered => (SHARD, Color::WHITE, 10, 1.6),
        BlockPushed | HoleFilled | EnemyReturned | LootStashed => (PUFF, Color::WHITE, 5, 1.0),
        DucklingJoined => (HEART, Color::WHITE, 2, 1.0),
        DucklingHome => (HEART, Color::WHITE, 4, 2.0),
        DucklingScared => (FEATHER, GOLD, 6, 1.3),
        KeyCollected | FeatherCollected => (SpriteId::SPARKLE, GOLD, 12, 1.8),
        ExitOpened => (SpriteId::SPARKLE, SUCCESS, 16, 2.6),
        BossLanded => (PUFF, Color::WHITE, 14, 3.0),
        BossHit => (STAR, Color::WHITE, 12, 3.6),
        _ => return None,
    })
}
