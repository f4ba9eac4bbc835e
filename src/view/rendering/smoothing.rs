//! Makes actors slide to their true places after an online game has been corrected.
//!
//! This works on the sprites that a skin has drawn, so it needs to know nothing about the game.

use bevy::prelude::*;

use super::canvas::{Layer, SpriteDraw};

/// How long after a correction the actors' speed stays limited.
const SMOOTHING_SECONDS: f32 = 0.25;
/// The limit, in tiles a second. Actors normally move at about half of this, and are not slowed.
const MAX_SPEED: f32 = 18.0;
/// A sprite that has moved further than this many tiles jumps, as it does through a portal.
const MAX_DISTANCE: f32 = 2.5;

/// The state of the smoothing for one staged game.
#[derive(Default)]
pub(crate) struct CorrectionSmoothing {
    /// This is `None` in a game that has never been corrected, which then costs nothing.
    seconds_left: Option<f32>,
    /// The actors as they were drawn on the last frame, and that frame's time.
    last_actors: Vec<SpriteDraw>,
    last_seconds: f32,
}

impl CorrectionSmoothing {
    pub(crate) fn start(&mut self) {
        self.seconds_left = Some(SMOOTHING_SECONDS);
    }

    /// Holds back each actor that is too far from where it was on the last frame. `seconds` is the
    /// animation clock.
    pub(super) fn apply(&mut self, sprites: &mut [SpriteDraw], seconds: f32) {
        let Some(seconds_left) = &mut self.seconds_left else {
            return;
        };
        let elapsed = (seconds - self.last_seconds).max(0.0);
        if *seconds_left > 0.0 {
            for sprite in sprites.iter_mut().filter(|sprite| is_actor(sprite)) {
                if let Some(last) = last_position(&self.last_actors, sprite) {
                    sprite.position = last.move_towards(sprite.position, MAX_SPEED * elapsed);
                }
            }
            *seconds_left -= elapsed;
        }
        self.last_seconds = seconds;
        self.last_actors.clear();
        let actors = sprites.iter().filter(|sprite| is_actor(sprite));
        self.last_actors.extend(actors);
    }
}

fn is_actor(sprite: &SpriteDraw) -> bool {
    matches!(sprite.layer, Layer::Player | Layer::Enemies | Layer::Faces)
}

/// Sprites have no identity, so the nearest similar one of the last frame counts as the same.
fn last_position(last_actors: &[SpriteDraw], sprite: &SpriteDraw) -> Option<Vec2> {
    let is_similar = |last: &&SpriteDraw| {
        last.layer == sprite.layer
            && last.sprite.sheet == sprite.sprite.sheet
            && last.sprite.party_seat() == sprite.sprite.party_seat()
    };
    let distance = |position: &Vec2| position.distance(sprite.position);
    let positions = last_actors
        .iter()
        .filter(is_similar)
        .map(|last| last.position);
    positions
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .filter(|nearest| distance(nearest) <= MAX_DISTANCE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::assets::SpriteId;

    #[test]
    fn a_corrected_actor_slides_while_the_others_and_the_scenery_stay_exact() {
        let mut smoothing = CorrectionSmoothing::default();
        let mut draw = |frame: u8, is_corrected: bool, shift: f32| {
            if is_corrected {
                smoothing.start();
            }
            let walker = 20.0 + 0.125 * f32::from(frame);
            let mut sprites = [
                (Layer::Player, shift),
                (Layer::Player, walker),
                (Layer::Objects, shift),
            ]
            .map(|(layer, x)| SpriteDraw::new(layer, SpriteId::DISC, Vec2::X * x));
            smoothing.apply(&mut sprites, f32::from(frame) / 72.0);
            assert_eq!(
                [sprites[1].position.x, sprites[2].position.x],
                [walker, shift]
            );
            (100.0 * sprites[0].position.x).round() as i32
        };
        draw(0, true, 0.0);
        let slide = [1, 2, 3, 4, 5].map(|frame| draw(frame, frame == 1, 1.0));
        assert_eq!(slide, [25, 50, 75, 100, 100]);
        assert_eq!(draw(6, true, 9.0), 900, "a teleport does not slide");
    }
}
