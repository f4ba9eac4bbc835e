//! Estimates the player's chance of winning a fight, by simulating it.

use super::player_view::PlayerView;
use crate::{
    games::eschaton::actors::{
        actor::Actor,
        body::ActorStats,
        combat::{ambush_multiplier, roll_attack},
    },
    grid::sim::random::GameRng,
};

const SIMULATED_FIGHTS: i32 = 200;
/// A fight that lasts longer than this many attacks counts as lost.
const MAX_ATTACKS: usize = 400;

/// Returns the percentage chance of killing a creature in view. It is computed at most
/// once per tick.
pub(crate) fn win_chance(player_view: &PlayerView, enemy: &Actor) -> i32 {
    let knowledge = player_view.knowledge;
    let Some(index) = knowledge
        .visible_creatures
        .iter()
        .position(|&entity| entity == enemy.entity)
    else {
        return 0;
    };
    *knowledge.win_chances[index].get_or_init(|| {
        // The simulation has its own generator, so that asking for the odds cannot change the run.
        let mut rng = GameRng::new(0);
        let wins = (0..SIMULATED_FIGHTS)
            .filter(|_| player_wins(&player_view.player, enemy, &mut rng))
            .count();
        wins as i32 * 100 / SIMULATED_FIGHTS
    })
}

/// One side of a simulated fight.
struct SimulatedFighter<'a> {
    stats: &'a ActorStats,
    hp: i32,
    next_attack_time: i32,
}

/// Simulates one fight of plain melee attacks, in which the player strikes first.
fn player_wins(player: &Actor, enemy: &Actor, rng: &mut GameRng) -> bool {
    let [mut ours, mut theirs] = [player, enemy].map(|actor| SimulatedFighter {
        stats: &actor.stats,
        hp: actor.body.hp.into(),
        next_attack_time: 0,
    });
    let mut ambush = ambush_multiplier(player, enemy);
    for _ in 0..MAX_ATTACKS {
        let is_players_turn = ours.next_attack_time <= theirs.next_attack_time;
        let (attacker, target) = if is_players_turn {
            (&mut ours, &mut theirs)
        } else {
            (&mut theirs, &mut ours)
        };
        attacker.next_attack_time += 10_000 / attacker.stats.speed;
        // Only the first attack can be an ambush.
        let damage = roll_attack(
            attacker.stats,
            attacker.stats.damage,
            target.stats,
            ambush.take(),
            rng,
        );
        target.hp -= i32::from(damage.unwrap_or(0));
        if target.hp <= 0 {
            return is_players_turn;
        }
    }
    false
}
