//! Every system in its place, and the start of a run.

use bevy::{
    ecs::{
        schedule::ScheduleConfigs,
        system::{RunSystemOnce, ScheduleSystem},
    },
    prelude::*,
};

use super::{
    actors::{action::Action, actor::Control, body::Body, mind::Mind},
    content::{Is, Rulebook},
    items::pack::Pack,
    player::{
        journal::{self, Happened, Journal},
        knowledge::Knowledge,
        looking, meaning, narrator, questions,
        remarks::Remark,
        topics::Asking,
    },
    turn::{
        belongings, effects, fighting, fire, lamps, metabolism, missiles, moving, mutation,
        news::News,
        order::{self, Rule},
        outcome::{Luck, Pending},
        possession,
        run::{Acting, Due, Intent, Run},
        scoring, stairs, wounds,
    },
    zone::{
        light::Lighting,
        map::Map,
        plan::Landmarks,
        thing::{Blaze, Thing},
    },
};
use crate::grid::{
    piles::{Piles, Tile},
    queue::Queue,
    runner::configure_for_rules,
    state::StateList,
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
        (Rule::Walk, moving::walk.into_configs()),
        (Rule::Strike, fighting::strike.into_configs()),
        (Rule::Handle, belongings::handle.into_configs()),
        (Rule::Throw, missiles::throw.into_configs()),
        (Rule::UsePower, missiles::use_power.into_configs()),
        (Rule::Cry, fighting::cry.into_configs()),
        (Rule::Descend, stairs::descend.into_configs()),
        (Rule::LetGo, possession::let_go.into_configs()),
        (Rule::ChooseMutation, mutation::choose.into_configs()),
        (Rule::Wound, wounds::wound.into_configs()),
        (Rule::Treat, effects::treat.into_configs()),
        (Rule::Irradiate, mutation::irradiate.into_configs()),
        (Rule::Kindle, fire::kindle.into_configs()),
        (Rule::Spread, effects::spread.into_configs()),
        (Rule::Displace, moving::displace.into_configs()),
        (Rule::Possess, possession::begin.into_configs()),
        (
            Rule::Clock,
            (fires, lamps::burn_lying, lamps::burn_carried, bodies).chain(),
        ),
        (Rule::AfterClock, possession::wear_off.into_configs()),
    ] {
        app.add_systems(rule, systems)
            .edit_schedule(rule, configure_for_rules);
    }
    app.init_resource::<Run>()
        .init_resource::<Queue<Due>>()
        .init_resource::<Landmarks>()
        .init_resource::<Journal>()
        .init_resource::<Asking>()
        .init_resource::<Intent>()
        .init_resource::<Acting>()
        .init_resource::<Pending>()
        .insert_resource(Luck::new(0, 0, 0))
        .insert_resource(Piles::<Is>::new(IVec2::ONE))
        .insert_resource(Lighting::new(IVec2::ONE))
        .insert_resource(Knowledge::new(IVec2::ONE));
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

pub(super) fn list_state(list: &mut StateList) {
    list.component::<Thing>()
        .component::<Tile>()
        .component::<Blaze>();
    list.component::<Body>()
        .component::<Pack>()
        .component::<Mind>();
    list.resource::<Run>()
        .resource::<Control>()
        .resource::<Queue<Due>>();
    list.resource::<Piles<Is>>()
        .resource::<Landmarks>()
        .resource::<Lighting>();
    list.resource::<Knowledge>()
        .resource::<Journal>()
        .resource::<Asking>();
    // These are set afresh before each use.
    list.cache::<Intent>()
        .cache::<Acting>()
        .cache::<Pending>()
        .cache::<Luck>();
    list.constant::<Rulebook>()
        .message::<News>()
        .message::<Remark>()
        .message::<Happened>();
}

pub(super) fn begin(world: &mut World) {
    let hero = world
        .run_system_once(spawn_hero)
        .expect("the plugin has made a map");
    world.insert_resource(Control { hero, actor: hero });
    order::perform(
        world,
        hero,
        Action::Descend {
            is_other_way: false,
        },
    );
    perceive(world);
}

fn spawn_hero(mut map: Map) -> Entity {
    let (content, kind) = (map.content.clone(), map.content.rules.hero.id);
    let pack = Pack::usual(&content, kind);
    let parts = (Body::healthy(&content, kind, &pack), pack, Mind::default());
    map.spawn(Thing::new(&content, kind), IVec2::ZERO)
        .insert(parts)
        .id()
}

/// Runs [`perception`] outside a tick: at the start of a run, and when one is restored.
pub(super) fn perceive(world: &mut World) {
    let mut schedule = Schedule::default();
    configure_for_rules(&mut schedule);
    schedule.add_systems(perception()).run(world);
    // No tick has happened, so there is nothing to score or to sound.
    world.resource_mut::<Messages<News>>().clear();
    world.resource_mut::<Messages<Remark>>().clear();
    world.resource_mut::<Messages<Happened>>().clear();
}
