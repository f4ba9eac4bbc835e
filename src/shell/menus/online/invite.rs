//! The screen on which the host shares the room's link and its QR code.

use bevy::prelude::*;

use crate::{
    shell::{
        menus::framework::{
            context::{LatestCopy, MenuContext},
            screen::{CloseScreen, Screen},
            stack::MenuStack,
        },
        online::OnlineRoom,
        platform::{CopyOutcome, TransferRequest},
    },
    view::ui::{NoteStyle, PageLayout, QrSquares},
};

pub(super) fn open_invite_screen(
    mut menus: ResMut<MenuStack>,
    room: Res<OnlineRoom>,
    mut latest_copy: ResMut<LatestCopy>,
) {
    latest_copy.0 = None;
    let invite = room.invite();
    let link = invite.link();
    let qr_code = invite.qr_code().map(|rows| QrSquares(rows.into()));
    let advice = if invite.relay.is_loopback() {
        "This relay can be reached only from this computer."
    } else if link.starts_with("http") {
        "Friends can scan this code, or open the link that you send them."
    } else {
        "Send your friends the invite. They paste it under With friends, Join online."
    };
    menus.push(move |context: &MenuContext, _| {
        let mut screen = Screen::new(PageLayout::Wide, "Invite friends");
        if let Some(qr_code) = &qr_code {
            screen.page.qr_code = qr_code.clone();
            screen.note(NoteStyle::QrCode, "");
        }
        let is_locked = context
            .room
            .as_ref()
            .is_some_and(|room| room.roster().is_locked);
        screen.text(match context.latest_copy.0 {
            _ if is_locked => "The room is locked, so nobody new can join.",
            Some(CopyOutcome::Copied) => "The invite is copied. Anyone who has it can join.",
            Some(CopyOutcome::Failed) => "The invite could not be copied to the clipboard.",
            _ => advice,
        });
        screen
            .button("Copy the invite")
            .sends(TransferRequest::Copy(link.clone()));
        screen.button("Done").sends(CloseScreen);
        screen
    });
}
