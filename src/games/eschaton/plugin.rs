//! Every system in its place, and the start of a run.

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{RunSystemOnce, ScheduleSystem},
    },
    prelude::*,
};

use super::{
    actors::{action::ActorAction, actor::PlayerControl, ai_state::AiState, body::ActorBody},
    content::{Is, SharedContent},
    items::inventory::Inventory,
    player::{
        commands, field_of_view,
        knowledge::PlayerKnowledge,
        message_log::{self, MessageLog, SeenEvent},
        narrator,
        notices::PlayerNotice,
        prompt,
        prompt_state::PromptState,
    },
    turn::{
        damage,
        effect_queue::{EffectQueue, TurnRng},
        effects,
        events::TurnEvent,
        fire, item_actions, lighting, melee, metabolism, movement, mutation, possession,
        queue::TurnQueue,
        ranged,
        run_state::{ChosenAction, CurrentAction, RunState, TurnTaker},
        scheduler::{self, RuleSchedule},
        scoring, stairs,
    },
    zone::{
        light::LightMap,
        map::ZoneMap,
        object::{Flames, GameObject},
        plan::Landmarks,
    },
};
use crate::grid::{
    sim::{game::configure_rules_schedule, state_registry::StateRegistry, tick::TickSystems},
    space::piles::{Piles, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let offer_mutation = prompt::offer_mutation.run_if(prompt::is_time_to_mutate);
    app.add_systems(
        FixedUpdate,
        (
            (
                message_log::turn_page,
                commands::interpret.pipe(commands::accept),
            )
                .chain()
                .in_set(TickSystems::Input),
            scheduler::play.in_set(TickSystems::Move),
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
        (RuleSchedule::Walk, movement::walk.into_configs()),
        (RuleSchedule::Strike, melee::strike.into_configs()),
        (RuleSchedule::Handle, item_actions::handle.into_configs()),
        (RuleSchedule::Throw, ranged::throw.into_configs()),
        (RuleSchedule::UsePower, ranged::use_power.into_configs()),
        (RuleSchedule::Cry, melee::cry.into_configs()),
        (RuleSchedule::Descend, stairs::descend.into_configs()),
        (RuleSchedule::LetGo, possession::let_go.into_configs()),
        (
            RuleSchedule::ChooseMutation,
            mutation::choose.into_configs(),
        ),
        (RuleSchedule::Wound, damage::wound.into_configs()),
        (RuleSchedule::Treat, effects::treat.into_configs()),
        (RuleSchedule::Irradiate, mutation::irradiate.into_configs()),
        (RuleSchedule::Kindle, fire::kindle.into_configs()),
        (RuleSchedule::Spread, effects::spread.into_configs()),
        (RuleSchedule::Displace, movement::displace.into_configs()),
        (RuleSchedule::Possess, possession::begin.into_configs()),
        (
            RuleSchedule::Clock,
            (fires, lighting::burn_lying, lighting::burn_carried, bodies).chain(),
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
    let seeing = (
        field_of_view::forget_or_learn,
        field_of_view::look,
        field_of_view::meet,
    )
        .chain();
    (
        metabolism::cap_health,
        lighting::shine,
        seeing,
        narrator::narrate.pipe(message_log::write),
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
    scheduler::perform(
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
