//! The list of everyone in a room, on which the host can remove a guest and lock the room.

use bevy::prelude::*;

use crate::{
    shell::{
        hud::connection_quality,
        menus::framework::{
            context::MenuContext,
            screen::{BuildScreen, CloseScreen, Screen},
        },
        online::{MemberId, OnlineRoom},
        play::online::LeaveRoom,
    },
    view::ui::PageLayout,
};

pub(super) fn members_screen(context: &MenuContext, _: usize) -> Screen {
    let mut screen = Screen::new(PageLayout::Wide, "Players");
    let Some(room) = &context.room else {
        return screen.with_back_button();
    };
    let roster = room.roster();
    for member in &roster.members {
        let (mut details, _) = connection_quality(room, member.id);
        if roster.seat_count_of(member.id) == 0 {
            details = format!("watching · {details}");
        }
        screen.row(&member.profile.name).value(details);
        if room.is_host() && member.id != MemberId::HOST {
            screen.opens(removal_screen(member.id, &member.profile.name));
        }
    }
    if room.is_host() {
        screen.caption("Select a guest to remove them. A locked room lets nobody new in.");
        let label = if roster.is_locked { "Unlock" } else { "Lock" };
        screen
            .button(format!("{label} the room"))
            .runs_with(set_locked, !roster.is_locked);
    }
    screen.with_back_button()
}

fn set_locked(In(is_locked): In<bool>, mut room: ResMut<OnlineRoom>) {
    room.set_locked(is_locked);
}

pub(super) fn removal_screen(id: MemberId, name: &str) -> impl BuildScreen + use<> {
    let warning = format!(
        "{name} will not be able to come back. The invite will change, so send the new one to \
            anyone who has not joined yet."
    );
    move |_: &MenuContext, _| {
        let mut screen = Screen::confirmation(PageLayout::Wide, "Remove this guest?", &warning);
        screen
            .row("Remove")
            .runs_with(remove_member, id)
            .sends(CloseScreen);
        screen
    }
}

fn remove_member(In(id): In<MemberId>, mut room: ResMut<OnlineRoom>) {
    room.remove_member(id);
}

pub(super) fn confirm_leaving_screen(context: &MenuContext, _: usize) -> Screen {
    let is_host = context.room.as_ref().is_some_and(|room| room.is_host());
    let warning = if is_host {
        "You are the host, so the room will close for everyone."
    } else {
        "You can come back with the same invite."
    };
    let mut screen = Screen::confirmation(PageLayout::Wide, "Leave the room?", warning);
    screen.row("Leave").sends(LeaveRoom);
    screen
}
