//! How Eschaton looks and sounds: glyphs under coloured light.

mod actions;
mod map;
mod margins;
mod reactions;
mod shading;

use super::{Skin, Summary};
use crate::{
    games::eschaton::{KIND, actors::Actor, content::Rulebook, run::Run},
    grid::runner::Game,
    view::{
        assets::SheetName,
        canvas::{Icon, Picture},
        music::Tune,
        theme::grouped,
        ui::Gauge,
    },
};

const fn lesson(glyph: char, accent: Option<usize>, text: &'static str) -> (Icon, &'static str) {
    (Icon { accent, ..Icon::of(Picture::glyph(glyph)) }, text)
}

pub(super) static SKIN: Skin = Skin {
    kind: &KIND,
    blurb: "Cross eight zones at the end of the world, by candlelight, to reach the last egg.",
    cover: SheetName::CoverEschaton,
    showpiece: "eschaton",
    lessons: &[
        lesson(
            '@',
            None,
            "Move in eight directions; {north_west} {north_east} {south_west} {south_east} are the diagonals, and {wait} waits. Walk into a creature to attack.",
        ),
        lesson(
            '>',
            None,
            "{explore} explores, a click travels, and {stairs} takes the stairs once you have seen them. The egg is in the eighth zone.",
        ),
        lesson(
            '/',
            None,
            "{get} gets, {drop} drops, {use} uses, {eat} eats, {equip} equips, {remove} removes and {throw} throws. {confirm} lists every command.",
        ),
        lesson(
            'r',
            Some(3),
            "Point, or press {examine}, to examine a thing and see the odds of a fight. {inventory} describes your things, and {log} shows the log.",
        ),
        lesson(
            '¡',
            Some(2),
            "Light lets you see and be seen. Use a candle to light or snuff it. An ambush does double damage.",
        ),
        lesson('^', Some(0), "Fire spreads through grass and wood, and roasts corpses. Water puts you out."),
        lesson(
            '%',
            Some(2),
            "Food is short and hunger kills. Anything can be wielded, and you may try to eat anything.",
        ),
        lesson(':', Some(1), "Radiation builds up a dose, which brings mutations, good and bad. Too much of it kills."),
    ],
    touch_tip: "Tap a place to walk there, or swipe for one step",
    touch_lessons: &[
        (
            0,
            "Tap a cell beside you, or swipe, to take a step in any of eight directions. Walk into a creature to attack.",
        ),
        (
            1,
            "Tap any place you know to walk there, or let Explore choose. More has Stairs, once you have seen them. The egg is in the eighth zone.",
        ),
        (2, "Get picks up what is underfoot. More has every other command, such as Eat, Equip, Throw and Drop."),
        (3, "More also has Examine, for the odds of a fight, and your Inventory and the Log."),
    ],
    together: None,
    frame: |game, _| map::frame(game),
    draw: |game, canvas| map::draw(game.world(), canvas),
    draw_ghost: None,
    sketching: None,
    react: reactions::react,
    music: |_| Tune::Eschaton.into(),
    gauges: |game| gauges(game),
    margins: |game, pointed| margins::margins(game.world(), pointed),
    button: None,
    coach: None,
    puzzle_aids: None,
    turn_actions: Some(actions::TURN_ACTIONS),
    ending: |game| ending(game),
    summary: |game| summary(game),
};

fn gauges(game: &Game) -> Vec<Gauge> {
    let (run, content) = (game.world().resource::<Run>(), game.world().resource::<Rulebook>());
    let zone = format!("{} of {}", run.depth, content.zones.len());
    vec![Gauge::text("Zone", zone), Gauge::text("Turn", run.turns.to_string())]
}

fn summary(game: &Game) -> Summary {
    let (run, me) = (game.world().resource::<Run>(), Actor::controlled(game.world()));
    let figures = vec![
        ("Zone", format!("{} of {}", run.depth, me.content.zones.len())),
        ("Turns", grouped(run.turns.into())),
        ("Mutations", me.body.mutations(me.content).count().to_string()),
    ];
    Summary { figures, story: None, seats: Vec::new() }
}

fn ending(game: &Game) -> String {
    let (run, content) = (game.world().resource::<Run>(), game.world().resource::<Rulebook>());
    let (cause, zone) = (run.cause.as_deref().unwrap_or("Last seen"), &run.zone(content).name);
    format!("{cause} in zone {}, {zone}, with seed {}.", run.depth, game.options().seed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::testing::press,
        grid::level::{Level, Options},
    };

    #[test]
    fn the_ending_gives_the_cause_the_zone_and_the_seed() {
        let game = Game::new(&Level::built_in("eschaton").unwrap(), Options::default().with_seed(77));
        // The first thing in the pack is the knife.
        let game = press(game, &"F1".repeat(40));
        assert_eq!(ending(&game), "Choked on a knife in zone 1, The Last Suburb, with seed 77.");
    }
}
