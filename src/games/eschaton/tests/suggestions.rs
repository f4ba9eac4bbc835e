//! Tests of which commands are suggested.

use super::*;
use crate::games::eschaton::player::suggestions::{
    Suggestion::{self, *},
    suggestions,
};

fn suggested(game: &Game) -> Vec<Suggestion> {
    suggestions(&PlayerView::of(game.world()))
}

#[test]
fn each_command_is_suggested_only_where_it_applies() {
    assert_eq!(
        suggested(&lit_zone("@.b", &["bread", "brick", "bandage", "candle"])),
        []
    );
    assert_eq!(suggested(&lit_zone("@.g", &["brick"])), [Examine]);
    assert_eq!(
        suggested(&lit_zone("@.r", &["brick"])),
        [Attack, Throw, Examine]
    );
    assert_eq!(suggested(&lit_zone("@.>", &["knife"])), [Equip, Stairs]);
    assert_eq!(suggested(&dark_zone("@.", &["candle"])), [Light]);

    let mut game = lit_zone("@b", &["bandage"]);
    game.play("R");
    assert_eq!(suggested(&game), [Get]);
    player_body(&mut game).hp = 3;
    assert_eq!(suggested(&game), [Heal, Get, Rest]);
    player_body(&mut game).food = 100;
    assert_eq!(suggested(&game), [Heal, Eat, Get]);
}
