//! Every system in its place, and the start of a run.

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{RunSystemOnce, ScheduleSystem},
    },
    prelude::*,
};

use super::{
    actors::{action::ActorAction, actor::PlayerControl, body::ActorBody, mind::AiState},
    content::{Is, SharedContent},
    items::pack::Inventory,
    player::{
        journal::{self, MessageLog, SeenEvent},
        knowledge::PlayerKnowledge,
        looking, meaning, narrator, questions,
        remarks::PlayerNotice,
        topics::PromptState,
    },
    turn::{
        belongings, effects, fighting, fire, lamps, metabolism, missiles, moving, mutation,
        news::TurnEvent,
        order::{self, RuleSchedule},
        outcome::{EffectQueue, TurnRng},
        possession,
        run::{ChosenAction, CurrentAction, RunState, TurnTaker},
        scoring, stairs, wounds,
    },
    zone::{
        light::LightMap,
        map::ZoneMap,
        plan::Landmarks,
        thing::{Flames, GameObject},
    },
};
use crate::grid::{
    piles::{Piles, Tile},
    queue::TurnQueue,
    runner::configure_rules_schedule,
    state::StateRegistry,
    tick::TickSystems,
};

pub(super) fn plugin(app: &mut App) {
    let offer_mutation = questions::offer_mutation.run_if(questions::is_time_to_mutate);
    app.add_systems(
        FixedUpdate,
        (
            (journal::turn_page, meaning::interpret.pipe(meaning::accept))
                .chain()
                .in_set(TickSystems::Input),
            order::play.in_set(TickSystems::Move),
            (perception(), offer_mutation)
                .chain()
                .in_set(TickSystems::Collide),
            scoring::award.in_set(TickSystems::Score),
        ),
    );
    let fires = (
        fire::find_fires.pipe(fire::spread),
        fire::burn_out,
        fire::scorch,
        fire::stoke,
    )
        .chain();
    let bodies = (metabolism::hunger, metabolism::expose, metabolism::recover).chain();
    for (rule, systems) in [
        (RuleSchedule::Walk, moving::walk.into_configs()),
        (RuleSchedule::Strike, fighting::strike.into_configs()),
        (RuleSchedule::Handle, belongings::handle.into_configs()),
        (RuleSchedule::Throw, missiles::throw.into_configs()),
        (RuleSchedule::UsePower, missiles::use_power.into_configs()),
        (RuleSchedule::Cry, fighting::cry.into_configs()),
        (RuleSchedule::Descend, stairs::descend.into_configs()),
        (RuleSchedule::LetGo, possession::let_go.into_configs()),
        (
            RuleSchedule::ChooseMutation,
            mutation::choose.into_configs(),
        ),
        (RuleSchedule::Wound, wounds::wound.into_configs()),
        (RuleSchedule::Treat, effects::treat.into_configs()),
        (RuleSchedule::Irradiate, mutation::irradiate.into_configs()),
        (RuleSchedule::Kindle, fire::kindle.into_configs()),
        (RuleSchedule::Spread, effects::spread.into_configs()),
        (RuleSchedule::Displace, moving::displace.into_configs()),
        (RuleSchedule::Possess, possession::begin.into_configs()),
        (
            RuleSchedule::Clock,
            (fires, lamps::burn_lying, lamps::burn_carried, bodies).chain(),
        ),
        (
            RuleSchedule::AfterClock,
            possession::wear_off.into_configs(),
        ),
    ] {
        app.add_systems(rule, systems)
            .edit_schedule(rule, configure_rules_schedule);
    }
    app.init_resource::<RunState>()
        .init_resource::<TurnQueue<TurnTaker>>()
        .init_resource::<Landmarks>()
        .init_resource::<MessageLog>()
        .init_resource::<PromptState>()
        .init_resource::<ChosenAction>()
        .init_resource::<CurrentAction>()
        .init_resource::<EffectQueue>()
        .insert_resource(TurnRng::new(0, 0, 0))
        .insert_resource(Piles::<Is>::new(IVec2::ONE))
        .insert_resource(LightMap::new(IVec2::ONE))
        .insert_resource(PlayerKnowledge::new(IVec2::ONE));
}

/// What follows from the world as a key leaves it: the light, what the player sees, and what she is told.
fn perception() -> ScheduleConfigs<ScheduleSystem> {
    let seeing = (looking::forget_or_learn, looking::look, looking::meet).chain();
    (
        metabolism::cap_health,
        lamps::shine,
        seeing,
        narrator::narrate.pipe(journal::write),
    )
        .chain()
}

pub(super) fn list_state(list: &mut StateRegistry) {
    list.component::<GameObject>()
        .component::<Tile>()
        .component::<Flames>();
    list.component::<ActorBody>()
        .component::<Inventory>()
        .component::<AiState>();
    list.resource::<RunState>()
        .resource::<PlayerControl>()
        .resource::<TurnQueue<TurnTaker>>();
    list.resource::<Piles<Is>>()
        .resource::<Landmarks>()
        .resource::<LightMap>();
    list.resource::<PlayerKnowledge>()
        .resource::<MessageLog>()
        .resource::<PromptState>();
    // These are set afresh before each use.
    list.cache::<ChosenAction>()
        .cache::<CurrentAction>()
        .cache::<EffectQueue>()
        .cache::<TurnRng>();
    list.constant::<SharedContent>()
        .message::<TurnEvent>()
        .message::<PlayerNotice>()
        .message::<SeenEvent>();
}

pub(super) fn begin(world: &mut World) {
    let hero = world
        .run_system_once(spawn_hero)
        .expect("the plugin has made a map");
    world.insert_resource(PlayerControl { hero, actor: hero });
    order::perform(
        world,
        hero,
        ActorAction::Descend {
            is_other_way: false,
        },
    );
    perceive(world);
}

fn spawn_hero(mut map: ZoneMap) -> Entity {
    let (content, kind) = (map.content.clone(), map.content.rules.hero.id);
    let pack = Inventory::starting(&content, kind);
    let parts = (
        ActorBody::healthy(&content, kind, &pack),
        pack,
        AiState::default(),
    );
    map.spawn(GameObject::new(&content, kind), IVec2::ZERO)
        .insert(parts)
        .id()
}

/// Runs [`perception`] outside a tick: at the start of a run, and when one is restored.
pub(super) fn perceive(world: &mut World) {
    let mut schedule = Schedule::default();
    configure_rules_schedule(&mut schedule);
    schedule.add_systems(perception()).run(world);
    // No tick has happened, so there is nothing to score or to sound.
    world.resource_mut::<Messages<TurnEvent>>().clear();
    world.resource_mut::<Messages<PlayerNotice>>().clear();
    world.resource_mut::<Messages<SeenEvent>>().clear();
}
