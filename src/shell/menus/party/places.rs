//! Arranges a party on a podium, after a game or in a cup's standings.

use super::texts::tally_lines;
use crate::{
    grid::sim::{seats::Seat, teams::Sides},
    shell::{menus::framework::context::MenuContext, play::GameSetup},
    view::{
        rendering::{
            party::{DuckPose, duck_colour, duck_name, duck_sprite},
            teams::{team_colour, team_marker},
        },
        skins::skin::SeatSummary,
        ui::PodiumPlace,
    },
};

/// Lists the players from left to right as they stand on a podium: second, first, third, fourth.
/// Partners stand together, with the winners first.
pub(super) fn podium_places(
    context: &MenuContext,
    summaries: &[SeatSummary],
    setup: &GameSetup,
    sides: Sides,
) -> Vec<PodiumPlace> {
    let names = setup.seat_names();
    let mut places = Vec::new();
    for (index, summary) in summaries.iter().enumerate().take(setup.party.0.len()) {
        let seat = Seat(index);
        let team = sides.team_of(seat);
        // Players who tie share a rank.
        let players_ahead = summaries
            .iter()
            .filter(|other| other.ranking_score > summary.ranking_score)
            .count();
        let sides_ahead = players_ahead / team.map_or(1, |team| team.seats().len());
        let pose = if players_ahead == 0 {
            DuckPose::Cheering
        } else {
            DuckPose::Portrait
        };
        places.push(PodiumPlace {
            sprite: duck_sprite(seat, pose),
            name: names.get(seat).to_owned(),
            colour: duck_colour(seat),
            team: team.map(|team| (team_marker(team), team_colour(team))),
            seat_label: match setup.seat_label(seat, &context.input) {
                // A remote player's label would only repeat the name above it.
                label if label == names.get(seat) => duck_name(seat).to_owned(),
                label => label,
            },
            rank: sides_ahead + 1,
            stats: summary.stats.clone(),
            tally: tally_lines(context.tally.wins(&setup.party, seat)),
        });
    }
    places.sort_by_key(|place| place.rank);
    if !sides.has_teams() && places.len() > 1 {
        places.swap(0, 1);
    }
    places
}
