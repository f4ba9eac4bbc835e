//! Chooses the few commands that the key bar offers, and introduces each when it first applies.

use crate::{
    games::eschaton::player::{
        message_log::MessageLog,
        player_view::PlayerView,
        suggestions::{Suggestion, suggestions},
    },
    grid::sim::game::Game,
    view::skins::turn_actions::OfferedAction,
};

/// With Explore, Inventory, More and Pause, this many suggestions fill the key bar of a phone.
const SUGGESTIONS_ON_KEY_BAR: usize = 2;
/// Commands are introduced down to this zone. A player who gets further knows them.
const LAST_ZONE_WITH_INTRODUCTIONS: u8 = 2;
/// After a turn that logs more characters than this, an introduction would push some off a phone.
const MAX_NEWS_LENGTH: usize = 90;

pub(super) fn offered_actions(game: &Game) -> Vec<OfferedAction> {
    let view = PlayerView::of(game.world());
    let is_opening = view.run.turns == 0;
    let mut offers = Vec::new();
    for suggestion in suggestions(&view) {
        let mut offer = offer_for(suggestion);
        // Examining is never urgent, so it leaves the opening and the later zones uncluttered.
        let is_minor = suggestion == Suggestion::Examine && (is_opening || view.run.depth > 1);
        if offers.len() < SUGGESTIONS_ON_KEY_BAR && !is_minor {
            offer.key_bar_place = Some(1 + offers.len());
        }
        offers.push(offer);
    }

    // Explore is pressed most often, so it stays at the end of the bar whatever else changes.
    offers.push(OfferedAction {
        key_bar_place: Some(0),
        introduction: Some("walk on, and pick things up, until something happens."),
        ..plain_offer("explore", "Explore")
    });
    let last_place = Some(1 + SUGGESTIONS_ON_KEY_BAR);
    offers.push(OfferedAction {
        key_bar_place: last_place.filter(|_| !is_opening),
        ..plain_offer("inventory", "Inventory")
    });
    offers.push(plain_offer("map", "Whole map"));
    if is_opening {
        offers.push(OfferedAction {
            key_bar_place: last_place,
            ..plain_offer("help", "Help")
        });
    }

    let news = &game.world().resource::<MessageLog>().latest;
    let is_footer_full =
        news.len() > 2 || news.iter().map(String::len).sum::<usize>() > MAX_NEWS_LENGTH;
    if view.run.depth > LAST_ZONE_WITH_INTRODUCTIONS || is_footer_full {
        for offer in &mut offers {
            offer.introduction = None;
        }
    }
    offers
}

fn plain_offer(id: &'static str, label: &'static str) -> OfferedAction {
    OfferedAction {
        id,
        label,
        key_bar_place: None,
        introduction: None,
    }
}

fn offer_for(suggestion: Suggestion) -> OfferedAction {
    let (id, label, introduction) = match suggestion {
        Suggestion::Heal => ("use", "Heal", "use something that heals you."),
        Suggestion::Attack => (
            "attack",
            "Attack",
            "hit the nearest enemy, or close in on it.",
        ),
        Suggestion::Throw => ("throw", "Throw", "hit an enemy from a distance."),
        Suggestion::Mutate => ("use", "Mutate", "choose the mutation that is waiting."),
        Suggestion::Eat => ("eat", "Eat", "have a meal before you starve."),
        Suggestion::Get => ("get", "Get", "pick up what you are standing on."),
        Suggestion::Drop => ("drop", "Drop", "make room for what you are standing on."),
        Suggestion::Equip => ("equip", "Equip", "wield or wear something better."),
        Suggestion::Light => ("use", "Light", "light a lamp, to see and be seen."),
        Suggestion::Rest => ("rest", "Rest", "wait until you are healed. It costs food."),
        Suggestion::Stairs => ("stairs", "Stairs", "walk to the way down, and take it."),
        Suggestion::Examine => (
            "examine",
            "Examine",
            "see what a creature is, and your odds.",
        ),
    };
    OfferedAction {
        introduction: Some(introduction),
        ..plain_offer(id, label)
    }
}
