//! The odds of a fight.

use super::player_view::PlayerView;
use crate::{
    games::eschaton::actors::{
        actor::Actor,
        combat::{ambush_multiplier, roll_attack},
    },
    grid::sim::random::GameRng,
};

const TRIALS: i32 = 200;
const LONGEST_FIGHT: usize = 400;

/// The chance in a hundred of outlasting a creature in sight. It is worked out at most once between two keys.
pub(crate) fn win_chance(viewpoint: &PlayerView, foe: &Actor) -> i32 {
    let place = viewpoint
        .knowledge
        .visible_creatures
        .iter()
        .position(|&seen| seen == foe.entity);
    place.map_or(0, |place| {
        *viewpoint.knowledge.odds[place].get_or_init(|| try_fights(&viewpoint.player, foe))
    })
}

/// Trades plain blows in a fixed series of trial fights, whose dice are their own and never the run's.
fn try_fights(me: &Actor, foe: &Actor) -> i32 {
    let (mut dice, opening) = (GameRng::new(0), ambush_multiplier(me, foe));
    let mut wins_once = || {
        let mut sides = [me, foe].map(|actor| (&actor.stats, i32::from(actor.body.hp), 0));
        for blow in 0..LONGEST_FIGHT {
            let turn = usize::from(sides[1].2 < sides[0].2);
            let (attacker, target) = (sides[turn].0, sides[1 - turn].0);
            sides[turn].2 += 10_000 / attacker.speed;
            let wound = roll_attack(
                attacker,
                attacker.damage,
                target,
                opening.filter(|_| blow == 0),
                &mut dice,
            );
            sides[1 - turn].1 -= i32::from(wound.unwrap_or(0));
            if sides[1 - turn].1 <= 0 {
                return turn == 0;
            }
        }
        false
    };
    (0..TRIALS).map(|_| i32::from(wins_once())).sum::<i32>() * 100 / TRIALS
}
