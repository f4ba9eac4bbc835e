//! The order of a tick, the list of the game's state, and the start of a run.

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{RunSystemOnce, ScheduleSystem},
    },
    prelude::*,
};

use super::{
    actors::{action::ActorAction, actor::PlayerControl, ai_state::AiState, body::ActorBody},
    content::{CellFlags, SharedContent},
    items::inventory::Inventory,
    player::{
        commands,
        field_of_view::{reset_or_reveal_map, update_field_of_view, update_visible_creatures},
        knowledge::PlayerKnowledge,
        message_log::{MessageLog, SeenEvent, record_narration},
        narrator::narrate_tick,
        notices::PlayerNotice,
        prompt::{offer_mutation, should_offer_mutation},
        prompt_state::PromptState,
    },
    turn::{
        self,
        effect_queue::{EffectQueue, TurnRng},
        events::TurnEvent,
        lighting::update_light_map,
        metabolism::cap_health,
        queue::TurnQueue,
        run_state::{ChosenAction, CurrentAction, RunState, TurnTaker},
        scheduler::perform_action,
    },
    zone::{
        light::LightMap,
        map::ZoneMap,
        object::{Flames, GameObject},
        piles::Piles,
        plan::Landmarks,
    },
};
use crate::grid::{
    sim::{game::configure_rules_schedule, state_registry::StateRegistry, tick::TickSystems},
    space::position::Tile,
};

/// Adds the game's systems. A tick runs them in this order:
///
/// | Set | What happens |
/// |---|---|
/// | `Input` | `player::commands` turns the key into an action or a prompt. |
/// | `Move` | `turn::scheduler` runs that action, and the creatures' turns after it. |
/// | `Collide` | [`perception_systems`] update the light, the field of view and the log. |
/// | `Score` | `turn::scoring` awards points. |
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, turn::plugin))
        .init_resource::<MessageLog>()
        // Entering the first zone gives these two their real size.
        .insert_resource(Piles::<CellFlags>::new(IVec2::ONE))
        .insert_resource(PlayerKnowledge::new(IVec2::ONE))
        .add_systems(
            FixedUpdate,
            (
                perception_systems(),
                offer_mutation.run_if(should_offer_mutation),
            )
                .chain()
                .in_set(TickSystems::Collide),
        );
}

/// Returns the systems that derive the light, the player's knowledge and the log from the world.
///
/// They are listed here, and not in their own files' plugins, because they also run outside a tick.
fn perception_systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        cap_health,
        update_light_map,
        reset_or_reveal_map,
        update_field_of_view,
        update_visible_creatures,
        narrate_tick.pipe(record_narration),
    )
        .chain()
}

/// Lists everything that a checkpoint must copy.
pub(super) fn register_state(registry: &mut StateRegistry) {
    registry
        .component::<GameObject>()
        .component::<Tile>()
        .component::<Flames>()
        .component::<ActorBody>()
        .component::<Inventory>()
        .component::<AiState>();
    registry
        .resource::<RunState>()
        .resource::<PlayerControl>()
        .resource::<TurnQueue<TurnTaker>>()
        .resource::<Piles<CellFlags>>()
        .resource::<Landmarks>()
        .resource::<LightMap>()
        .resource::<PlayerKnowledge>()
        .resource::<MessageLog>()
        .resource::<PromptState>();
    // These are overwritten before each use, so they need no copy.
    registry
        .cache::<ChosenAction>()
        .cache::<CurrentAction>()
        .cache::<EffectQueue>()
        .cache::<TurnRng>();
    registry
        .constant::<SharedContent>()
        .message::<TurnEvent>()
        .message::<PlayerNotice>()
        .message::<SeenEvent>();
}

/// Spawns the hero and takes it into the first zone.
pub(super) fn start_run(world: &mut World) {
    let hero = world
        .run_system_once(spawn_hero)
        .expect("the plugin has added a map");
    world.insert_resource(PlayerControl { hero, actor: hero });
    perform_action(
        world,
        hero,
        ActorAction::Descend {
            is_other_way: false,
        },
    );
    update_perception(world);
}

fn spawn_hero(mut map: ZoneMap) -> Entity {
    let kind = map.content.rules.hero.id;
    let inventory = Inventory::starting(&map.content, kind);
    let body = ActorBody::healthy(&map.content, kind, &inventory);
    map.spawn_kind(kind, IVec2::ZERO)
        .insert((body, inventory, AiState::default()))
        .id()
}

/// Runs [`perception_systems`] outside a tick, when a run starts or is loaded.
pub(super) fn update_perception(world: &mut World) {
    let mut schedule = Schedule::default();
    configure_rules_schedule(&mut schedule);
    schedule.add_systems(perception_systems()).run(world);
    // No tick has passed, so these messages must not score points or play sounds.
    world.resource_mut::<Messages<TurnEvent>>().clear();
    world.resource_mut::<Messages<PlayerNotice>>().clear();
    world.resource_mut::<Messages<SeenEvent>>().clear();
}
