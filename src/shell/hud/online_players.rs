//! Shows who is playing online: each player's hat, name and connection.

use bevy::prelude::*;

use crate::{
    grid::sim::seats::{MAX_SEATS, Seat},
    shell::{
        mode::{FrameSystems, Mode, PlayState},
        online::{MemberId, OnlineRoom, RoomSeat, SeatPlayer},
        play::PlaySession,
    },
    view::{
        assets::{Hat, Icon},
        rendering::party::{DuckPose, duck_sprite},
        theme::{GOLD, MUTED, SUCCESS, Theme, WARNING},
        ui::{PlayerStatus, PlayerStrip},
    },
};

/// Up to this round trip, in milliseconds, the input delay hides nearly every correction.
const GOOD_PING: u16 = 130;
/// Past this round trip, corrections are large enough to cost a life.
const FAIR_PING: u16 = 250;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_hats, show_players).in_set(FrameSystems::Hud));
}

/// Describes a member's connection to the host in a word or two, and picks a colour for that.
pub(crate) fn connection_quality(room: &OnlineRoom, id: MemberId) -> (String, Color) {
    let is_present = room
        .roster()
        .member(id)
        .is_some_and(|member| member.is_present);
    let (text, colour) = match room.ping(id) {
        _ if id == MemberId::HOST && room.is_waiting_for_host() => ("away", WARNING),
        _ if id == MemberId::HOST => ("host", MUTED),
        _ if !is_present => ("away", WARNING),
        None => ("joining", MUTED),
        Some(ping) => {
            let colour = match ping {
                ..=GOOD_PING => SUCCESS,
                _ if ping <= FAIR_PING => GOLD,
                _ => WARNING,
            };
            // Rounding keeps the number from flickering.
            let rounded = u32::from(ping).max(1).next_multiple_of(10);
            return (format!("{rounded} ms"), colour);
        }
    };
    (text.to_owned(), colour)
}

fn show_hats(room: Option<Res<OnlineRoom>>, mode: Res<State<Mode>>, theme: ResMut<Theme>) {
    let hats = room.map(|room| {
        let member_in = |index: usize| match room.game().filter(|_| *mode != Mode::Menus) {
            Some(game) => game.member_in(Seat(index)),
            None => room.roster().seats.get(index)?.member(),
        };
        std::array::from_fn::<_, MAX_SEATS, _>(|index| {
            let hat_id = &room.roster().member(member_in(index)?)?.profile.hat;
            Hat::ALL.into_iter().find(|hat| hat.id() == hat_id)
        })
    });
    theme
        .map_unchanged(|theme| &mut theme.online_hats)
        .set_if_neq(hats);
}

fn show_players(
    room: Option<Res<OnlineRoom>>,
    session: Option<Single<&PlaySession>>,
    state: Option<Res<State<PlayState>>>,
    mut strip: ResMut<PlayerStrip>,
) {
    let mut players = Vec::new();
    if let (Some(room), Some(session), Some(state)) = (&room, session, state)
        && let (Some(game), Some(seats)) = (room.game(), &session.setup.online)
        && *state == PlayState::Running
    {
        for (index, (player, name)) in game.lineup().iter().zip(&seats.labels).enumerate() {
            let (name, connection) = match (*player, game.spec.seats[index]) {
                (SeatPlayer::Member(id, _), _) => (name.as_str(), connection_quality(room, id)),
                (SeatPlayer::StandIn, RoomSeat::Member(owner)) => {
                    (room.roster().name_of(owner), ("bot".to_owned(), WARNING))
                }
                _ => (name.as_str(), (String::new(), MUTED)),
            };
            players.push(PlayerStatus {
                portrait: Icon::new(duck_sprite(Seat(index), DuckPose::Portrait)),
                name: name.to_owned(),
                connection,
            });
        }
    }
    strip.set_if_neq(PlayerStrip(players));
}
