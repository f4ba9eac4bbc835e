//! The rows on which a player chooses the name and the hat that the others see.

use bevy::prelude::*;

use crate::{
    shell::{
        menus::{
            framework::{context::MenuContext, screen::Screen, text_entry::RequestText},
            settings::hats::hats_screen,
        },
        storage::{
            Store,
            score_store::ScoreStore,
            scores::{MAX_NAME_LENGTH, clean_name},
        },
    },
    view::assets::Hat,
};

pub(super) fn add_profile_rows(screen: &mut Screen, context: &MenuContext) {
    let scores = &context.score_store.scores;
    let name = clean_name(scores.player_name());
    let request = RequestText::new(
        "Your name",
        "The other players see this name. It also goes on your scores.",
        &name,
        MAX_NAME_LENGTH,
        |commands, name| commands.run_system_cached_with(change_name, name.to_owned()),
    );
    screen.row("Name").value(name).sends(request);
    let hat = context.settings.worn_hat(scores.total_marks());
    screen
        .row("Hat")
        .value(hat.map_or("Standard", Hat::name))
        .opens(hats_screen);
}

fn change_name(In(name): In<String>, mut score_store: ResMut<ScoreStore>, store: Res<Store>) {
    if !name.is_empty() {
        score_store.change(&store, move |scores| scores.last_name.clone_from(&name));
    }
}
