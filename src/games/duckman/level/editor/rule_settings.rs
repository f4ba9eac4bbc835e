//! The settings for a level's speeds, lives and egg time, and for a story level's marks.

use std::mem::discriminant;

use crate::{
    games::duckman::{
        level::{
            file::NamedRules,
            marks::{LevelChallenge, MarkRules},
        },
        rules::{MazeRules, MovementRules},
    },
    grid::{
        editor::{
            draft::Draft,
            settings::{Setting, SettingInput, SettingList, SettingsPage},
        },
        level::ron_text::to_ron,
        space::movement::{MAX_SPEED, TurnRule},
    },
};

pub(crate) const SPEED_HELP: &str =
    "In hundredths of a tile for each tick. There are 30 ticks in a second.";

pub(super) const RULES_PAGE: SettingsPage = SettingsPage {
    title: "Speeds and lives",
    about: "Set the speeds, the lives and how long an egg lasts.",
    settings: |draft, _| {
        let rules = rules_of(draft);
        let mut list = SettingList::new(rules.clone(), store_rules);
        add_speeds_and_egg_time(&mut list, &rules);
        list.add(
            "Lives",
            "How often the duck can be caught before the game is over.",
            SettingInput::Number(1..=u8::MAX.into()),
            rules.lives,
            |rules, lives| rules.lives = lives as u8,
        );
        list.settings
    },
};

/// The story has no lives.
pub(super) const STORY_RULES_PAGE: SettingsPage = SettingsPage {
    title: "Speeds",
    about: "Set the speeds, and how long an egg lasts.",
    settings: |draft, _| {
        let rules = rules_of(draft);
        let mut list = SettingList::new(rules.clone(), store_rules);
        add_speeds_and_egg_time(&mut list, &rules);
        list.settings
    },
};

pub(super) const MARKS_PAGE: SettingsPage = SettingsPage {
    title: "Marks",
    about: "Set the time and the challenge that earn the level's marks.",
    settings: mark_settings,
};

/// Each challenge, with the number that it starts with.
const CHALLENGES: [(LevelChallenge, &str); 12] = [
    (LevelChallenge::NeverCaught, "Never caught"),
    (LevelChallenge::Feathers, "All feathers"),
    (LevelChallenge::AllDots, "All dots"),
    (LevelChallenge::WakeNoSleeper, "Wake nobody"),
    (LevelChallenge::NoScares, "No scares"),
    (LevelChallenge::NothingStolen, "Nothing stolen"),
    (LevelChallenge::KnockOut(3), "Knockouts"),
    (LevelChallenge::Combo(2), "Combo"),
    (LevelChallenge::Line(3), "Duckling line"),
    (LevelChallenge::MaxTurns(5), "Few turnstiles"),
    (LevelChallenge::MaxPushes(5), "Few pushes"),
    (LevelChallenge::MaxSwitches(5), "Few switches"),
];

pub(super) fn rules_of(draft: &Draft) -> MazeRules {
    match draft.values.get::<NamedRules>("rules") {
        Some(named) => named.to_rules(),
        None => draft.values.get("rules").unwrap_or_default(),
    }
}

/// Stores a draft's rules. Those that equal a named set are kept as that name, which is shorter.
pub(super) fn store_rules(draft: &mut Draft, rules: MazeRules) {
    let full_rules = to_ron(&rules);
    let named_rules = NamedRules::ALL
        .into_iter()
        .find(|named| to_ron(&named.to_rules()) == full_rules);
    let rules_ron = match named_rules {
        Some(named) => format!("{named:?}"),
        None => full_rules.trim_end().to_owned(),
    };
    draft.values.set_ron("rules", rules_ron);
}

pub(super) fn store_marks(draft: &mut Draft, marks: MarkRules) {
    draft.values.set("marks", marks);
}

/// Adds the settings that every game with [`MazeRules`] has.
pub(crate) fn add_speeds_and_egg_time(list: &mut SettingList<MazeRules>, rules: &MazeRules) {
    let about = SPEED_HELP;
    let speed = || SettingInput::Number(1..=MAX_SPEED as u32);
    list.add(
        "Duck speed",
        about,
        speed(),
        rules.duck.speed,
        |rules, it| {
            set_speed(&mut rules.duck, it as u8);
        },
    );
    let enemy_speed = rules.enemy.speed;
    list.add("Enemy speed", about, speed(), enemy_speed, |rules, it| {
        set_speed(&mut rules.enemy, it as u8);
    });
    list.add(
        "Egg time",
        "How long an egg makes the enemies edible.",
        SettingInput::Time(0..=u16::MAX.into()),
        rules.edible_ticks,
        |rules, ticks| rules.edible_ticks = ticks as u16,
    );
}

/// Changes a speed, and the values that must suit it.
fn set_speed(movement: &mut MovementRules, speed: u8) {
    movement.speed = speed.into();
    movement.top_speed = movement.top_speed.map(|top| top.max(speed));
    // With a tolerance of half the speed, no move can step over a junction.
    if let TurnRule::Centred { within } = &mut movement.turning {
        *within = speed / 2;
    }
}

fn mark_settings(draft: &Draft, _map_index: usize) -> Vec<Setting> {
    let mut marks: MarkRules = draft.values.get("marks").unwrap_or_default();
    let mut list = SettingList::new(marks, store_marks);
    list.add(
        "Seconds",
        "A player who finishes within this many seconds earns the time mark.",
        SettingInput::Number(1..=u16::MAX.into()),
        marks.seconds,
        |marks, seconds| marks.seconds = seconds as u16,
    );
    let is_another = |it: &LevelChallenge| discriminant(it) != discriminant(&marks.challenge);
    list.add(
        "Challenge",
        "What a player must do as well to earn the third mark.",
        SettingInput::Choice(CHALLENGES.map(|(_, label)| label).into()),
        CHALLENGES.iter().take_while(|it| is_another(&it.0)).count(),
        |marks, choice| marks.challenge = CHALLENGES[choice as usize].0,
    );
    if let Some(&mut count) = count_in(&mut marks.challenge) {
        list.add(
            "How many",
            "The number that the challenge asks for, or the most that it allows.",
            SettingInput::Number(0..=u8::MAX.into()),
            count,
            |marks, number| {
                if let Some(count) = count_in(&mut marks.challenge) {
                    *count = number as u8;
                }
            },
        );
    }
    list.settings
}

fn count_in(challenge: &mut LevelChallenge) -> Option<&mut u8> {
    use LevelChallenge::*;
    match challenge {
        KnockOut(count) | Combo(count) | Line(count) => Some(count),
        MaxTurns(count) | MaxPushes(count) | MaxSwitches(count) => Some(count),
        NeverCaught | Feathers | AllDots | WakeNoSleeper | NoScares | NothingStolen => None,
    }
}
