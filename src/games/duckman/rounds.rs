//! Laying out a maze's entities, and going on to the next maze or the win when it is cleared.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ai::{arcade::ScatterTimer, routes::RouteCache},
    collisions::{Dot, Egg, EnemyChain, Food},
    enemies::{self, Enemy, EnemyOrder},
    level::{LevelFile, generator},
    maze::{Maze, MazeFile},
    mechanics::bonus::{Bonus, BonusesOffered},
    player::{self, Player},
    scoring::Lives,
    stats::PlayStats,
};
use crate::grid::{
    level::loaded::Options,
    sim::{
        checksum::Checksum,
        random::GameRng,
        tick::{Round, Score, Status, TickCount},
    },
    space::position::Position,
};

/// The last of a maze's food is gone. Unless that won the game, the next tick starts a new maze.
#[derive(Message)]
pub(crate) struct MazeCleared;

/// The tick on which the present maze appeared.
#[derive(Resource, Clone)]
pub(crate) struct RoundStartTick(pub usize);

/// Seeds each enemy's own generator.
#[derive(Resource, Clone)]
pub(super) struct MasterDice(GameRng);

#[derive(Resource, Clone)]
pub(super) struct Campaign {
    file: Arc<LevelFile>,
    /// As one player has them.
    mazes: Arc<[Maze]>,
    generated: Vec<Arc<MazeFile>>,
}

impl Campaign {
    pub(super) fn new(file: LevelFile, mazes: Arc<[Maze]>) -> Self {
        Self {
            file: Arc::new(file),
            mazes,
            generated: Vec::new(),
        }
    }

    pub(super) fn has_round(&self, round: u32) -> bool {
        round as usize <= self.mazes.len() || self.file.rules.endless.is_some()
    }

    /// The level with the mazes generated so far as its own, so that it no longer needs the generator.
    pub(super) fn with_generated_mazes(&self) -> Option<LevelFile> {
        (!self.generated.is_empty()).then(|| {
            let mut file = LevelFile::clone(&self.file);
            file.mazes
                .extend(self.generated.iter().map(|maze| MazeFile::clone(maze)));
            file
        })
    }

    fn maze(&mut self, round: u32, options: Options) -> Maze {
        let (index, rules) = (round as usize - 1, &self.file.rules);
        let Some(size) = rules.endless.filter(|_| index >= self.mazes.len()) else {
            let index = index.min(self.mazes.len() - 1);
            return match options.players() {
                1 => self.mazes[index].clone(),
                players => Maze::from_sound_file(&self.file.mazes[index], rules, players),
            };
        };
        let file = generator::arcade_maze(
            Checksum::default().add(options.seed).add(round).finish(),
            size,
        );
        let maze = Maze::from_sound_file(&file, rules, options.players());
        if index == self.mazes.len() + self.generated.len() {
            self.generated.push(Arc::new(file));
        }
        maze
    }
}

pub(super) fn begin(world: &mut World, campaign: Campaign) {
    let rules = campaign.file.rules.clone();
    world.insert_resource(Lives(rules.lives.into()));
    world.insert_resource(MasterDice(GameRng::new(world.resource::<Options>().seed)));
    world.insert_resource(rules);
    world.insert_resource(campaign);
    lay_out(world);
}

/// A cleared maze stays for the tick that cleared it, so that the view can show it empty.
pub(super) fn advance(world: &mut World) {
    if world.resource::<Food>().left > 0 {
        return;
    }
    if world.resource::<Messages<MazeCleared>>().is_empty() {
        world.resource_mut::<Round>().0 += 1;
        lay_out(world);
    } else if world.resource::<Options>().round.is_some()
        || !world
            .resource::<Campaign>()
            .has_round(world.resource::<Round>().0 + 1)
    {
        world.insert_resource(Status::Won);
    }
}

fn lay_out(world: &mut World) {
    // Named one by one, since the world may be a host app's, with other things that have a position.
    let mut pieces =
        world.query_filtered::<Entity, Or<(With<Dot>, With<Egg>, With<Bonus>, With<Player>, With<Enemy>)>>();
    let leftovers: Vec<Entity> = pieces.iter(world).collect();
    for entity in leftovers {
        world.despawn(entity);
    }
    let (options, round) = (*world.resource::<Options>(), world.resource::<Round>().0);
    let maze = world.resource_mut::<Campaign>().maze(round, options);
    let rules = world.resource::<Campaign>().file.rules.clone();
    let tempo = rules.round_params(options.difficulty(), round);

    let mut food = maze.symbols.filled(None);
    for tile in maze.symbols.find(".") {
        food[tile] = Some(world.spawn((Dot, Position::centre_of(tile))).id());
    }
    for tile in maze.symbols.find("o") {
        food[tile] = Some(world.spawn((Egg, Position::centre_of(tile))).id());
    }
    player::spawn(world, &maze.duck_starts, &rules, tempo);
    let roster = maze
        .enemies
        .iter()
        .enumerate()
        .map(|(index, &(kind, home))| {
            let dice = world.resource_mut::<MasterDice>().0.fork();
            enemies::spawn(
                world,
                Enemy {
                    index,
                    kind,
                    home,
                    rng: dice,
                },
                &rules,
                tempo,
            )
        });
    let roster = EnemyOrder(roster.collect());
    let mut food = Food::new(food, world.resource::<TickCount>().0);
    if maze.is_hunt {
        world.insert_batch(roster.0.iter().map(|&enemy| (enemy, enemies::HUNTED)));
        (food.left, food.total) = (roster.0.len(), roster.0.len());
    }

    if let Some(hunting) = rules.hunting {
        world.insert_resource(ScatterTimer::new(hunting));
        world.init_resource::<RouteCache>();
    }
    let score = world.resource::<Score>().0;
    let mut tally = world.get_resource_or_init::<PlayStats>();
    (tally.maze, tally.score_before_maze) = (default(), score);
    world.insert_resource(roster);
    world.insert_resource(food);
    world.insert_resource(EnemyChain::default());
    world.insert_resource(BonusesOffered::default());
    world.insert_resource(RoundStartTick(world.resource::<TickCount>().0));
    world.insert_resource(tempo);
    world.insert_resource(maze);
}
