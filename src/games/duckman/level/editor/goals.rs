//! A maze's goal and boss in the editor: the palette's Goals tab, and their settings.

use std::mem::discriminant;

use crate::{
    games::duckman::level::{
        goal::{BossAttack, BossKind, BossRules, GOALS, Objective},
        part_tiles, tiles,
    },
    grid::editor::{
        draft::{Draft, DraftMap},
        palette::{GoalChoice, PaletteTile},
        settings::{Setting, SettingInput, SettingList, SettingsPage},
    },
};

/// The palette's symbol for the first goal. It is the first character of a private use area.
const FIRST_SYMBOL: u32 = 0xe000;
const MAX_ATTACKS: usize = 6;

pub(super) const PAGE: SettingsPage = SettingsPage {
    title: "Goal and boss",
    about: "Choose what wins this map, and give it a boss.",
    settings,
};

const BOSSES: [(BossKind, &str); 5] = [
    (BossKind::Exclamation, "Exclamation"),
    (BossKind::Tilde, "Tilde"),
    (BossKind::Hash, "Hash"),
    (BossKind::Question, "Question"),
    (BossKind::FullStop, "Full Stop"),
];

const ATTACKS: [(BossAttack, &str); 6] = [
    (BossAttack::Row, "Row"),
    (BossAttack::Column, "Column"),
    (BossAttack::Cross, "Cross"),
    (BossAttack::Grid, "Grid"),
    (BossAttack::Blast, "Blast"),
    (BossAttack::Ball, "Ball"),
];

pub(super) fn palette_entries() -> impl Iterator<Item = PaletteTile> {
    let choice = GoalChoice {
        is_set: |map, symbol| goal_for(symbol).is_some_and(|it| is_same_kind(it, goal_of(map))),
        set: |map, symbol| {
            if let Some(goal) = goal_for(symbol) {
                choose_goal(map, goal);
            }
        },
    };
    let symbols = (FIRST_SYMBOL..).filter_map(char::from_u32);
    GOALS.iter().zip(symbols).map(move |(goal, symbol)| {
        let tile = PaletteTile::new(symbol, goal.label, goal.help);
        tile.in_tab("Goals").choosing_goal(choice)
    })
}

/// Returns the goal that a symbol of the palette stands for, if it stands for one.
pub(crate) fn goal_for(symbol: char) -> Option<Objective> {
    let index = u32::from(symbol).checked_sub(FIRST_SYMBOL)?;
    Some(GOALS.get(index as usize)?.objective)
}

/// Returns a map's boss, if it has one.
pub(crate) fn boss_of(map: &DraftMap) -> Option<BossRules> {
    map.values.get("boss").flatten()
}

fn is_same_kind(one: Objective, other: Objective) -> bool {
    discriminant(&one) == discriminant(&other)
}

fn goal_of(map: &DraftMap) -> Objective {
    let chosen = map.values.get("goal").flatten();
    chosen.unwrap_or_else(|| default_goal(map))
}

/// Returns the goal that a map has if its file names none.
fn default_goal(map: &DraftMap) -> Objective {
    let has = |symbol| map.cells.values().contains(&symbol);
    if boss_of(map).is_some() {
        Objective::BeatBoss
    } else if has(part_tiles::EXIT) {
        Objective::ReachExit
    } else if has(tiles::DOT) || has(tiles::EGG) {
        Objective::EatAllFood
    } else {
        Objective::EatAllEnemies
    }
}

/// Changes the kind of goal. The boss comes and goes with the goal of beating it.
fn choose_goal(map: &mut DraftMap, goal: Objective) {
    let old_goal = goal_of(map);
    if is_same_kind(goal, old_goal) {
        return;
    }
    if old_goal == Objective::BeatBoss {
        map.values.set("boss", None::<BossRules>);
    } else if goal == Objective::BeatBoss && boss_of(map).is_none() {
        map.values.set("boss", Some(new_boss(BOSSES[0].0)));
    }
    store_goal(map, goal);
}

fn store_goal(map: &mut DraftMap, goal: Objective) {
    // Naming a goal makes a plain maze play as one with parts, so the default is left unnamed.
    let named = Some(goal).filter(|&goal| goal != default_goal(map));
    map.values.set("goal", named);
}

fn new_boss(kind: BossKind) -> BossRules {
    BossRules {
        kind,
        hits: 3,
        attacks: vec![BossAttack::Row, BossAttack::Column],
        warning_ticks: 45,
        attack_ticks: 75,
        stay_ticks: 240,
    }
}

fn settings(draft: &Draft, map_index: usize) -> Vec<Setting> {
    let map = draft.maps[map_index].clone();
    let goal = goal_of(&map);
    let boss = boss_of(&map);
    let speed: Option<u8> = map.values.get("enemy_speed").flatten();
    let mut list = SettingList::new(map, move |draft, map| draft.maps[map_index] = map);

    let is_current = |other: Objective| is_same_kind(other, goal);
    let index = GOALS.iter().position(|it| is_current(it.objective));
    let index = index.expect("every goal is listed");
    let labels = GOALS.iter().map(|goal| goal.label).collect();
    let input = SettingInput::Choice(labels);
    list.add("Goal", GOALS[index].help, input, index, |map, choice| {
        choose_goal(map, GOALS[choice as usize].objective);
    });
    let byte = || SettingInput::Number(1..=u8::MAX.into());
    if let Objective::KnockOut(count) = goal {
        let about = "How many enemies the duck must eat or knock out.";
        list.add("Enemies to beat", about, byte(), count, |map, count| {
            store_goal(map, Objective::KnockOut(count as u8));
        });
    }
    if let Objective::Survive(seconds) = goal {
        let about = "How many seconds the duck must stay free.";
        list.add("Seconds", about, byte(), seconds, |map, seconds| {
            store_goal(map, Objective::Survive(seconds as u8));
        });
    }
    list.add(
        "Enemy speed (%)",
        "The enemies' speed on this map, as a percentage of their usual speed.",
        byte(),
        speed.unwrap_or(100),
        |map, percent| {
            let speed = (percent != 100).then_some(percent);
            map.values.set("enemy_speed", speed);
        },
    );

    let kind = boss.as_ref().map(|boss| boss.kind);
    let index = BOSSES.iter().position(|&(it, _)| Some(it) == kind);
    list.add(
        "Boss",
        "A dash, a sliding block, a shutting door or a duckling that gets home hits the boss.",
        choice_or_none(BOSSES.map(|(_, label)| label)),
        index.map_or(0, |index| index + 1),
        |map, choice| {
            let boss = choice.checked_sub(1).map(|index| {
                let (kind, _) = BOSSES[index as usize];
                let boss = boss_of(map).unwrap_or(new_boss(kind));
                BossRules { kind, ..boss }
            });
            map.values.set("boss", boss);
        },
    );
    let mut settings = list.settings;
    settings.extend(boss.map_or(Vec::new(), |boss| boss_settings(boss, map_index)));
    settings
}

fn choice_or_none(labels: impl IntoIterator<Item = &'static str>) -> SettingInput {
    SettingInput::Choice(["None"].into_iter().chain(labels).collect())
}

fn boss_settings(boss: BossRules, map_index: usize) -> Vec<Setting> {
    let mut list = SettingList::new(boss.clone(), move |draft, boss| {
        draft.maps[map_index].values.set("boss", Some(boss));
    });
    list.add(
        "Hits",
        "How many hits beat the boss.",
        SettingInput::Number(1..=u8::MAX.into()),
        boss.hits,
        |boss, hits| boss.hits = hits as u8,
    );
    // One row after the last attack adds another, and choosing None there removes it again.
    let row_count = boss.attacks.len() + usize::from(boss.attacks.len() < MAX_ATTACKS);
    for row in 0..row_count {
        let attack = boss.attacks.get(row);
        let index = ATTACKS.iter().position(|(it, _)| Some(it) == attack);
        list.add(
            format!("Attack {}", row + 1),
            "The boss makes its attacks in turn. Each is shown before it can harm the duck.",
            choice_or_none(ATTACKS.map(|(_, label)| label)),
            index.map_or(0, |index| index + 1),
            move |boss, choice| {
                let chosen = choice.checked_sub(1).map(|it| ATTACKS[it as usize].0);
                let replaced = row..boss.attacks.len().min(row + 1);
                boss.attacks.splice(replaced, chosen);
            },
        );
    }
    list.add(
        "Warning",
        "How long an attack is shown before it can harm the duck.",
        SettingInput::Time(1..=300),
        boss.warning_ticks,
        |boss, ticks| boss.warning_ticks = ticks as u16,
    );
    list.add(
        "Attacks every",
        "The time from one attack to the next.",
        SettingInput::Time(10..=u16::MAX.into()),
        boss.attack_ticks,
        |boss, ticks| boss.attack_ticks = ticks as u16,
    );
    list.add(
        "Stays for",
        "How long the boss stays in one place if it is not hit.",
        SettingInput::Time(30..=u16::MAX.into()),
        boss.stay_ticks,
        |boss, ticks| boss.stay_ticks = ticks as u16,
    );
    list.settings
}
