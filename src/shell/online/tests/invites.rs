//! Tests of invites and relay addresses as text.

use crate::shell::online::{
    invite::{Invite, InviteError},
    relay::RelayAddress,
    transport::interface::PeerId,
};

fn invite() -> Invite {
    Invite {
        relay: "http://192.0.2.7:8037".parse().unwrap(),
        host: PeerId([7; 32]),
        secret: [9; 16],
    }
}

#[test]
fn an_invite_is_found_in_a_link_a_code_or_a_chat_message() {
    let (link, code) = (invite().link(), invite().code());
    assert_eq!(link, format!("http://192.0.2.7:8037/#{code}"));
    for text in [
        code.to_uppercase(),
        format!("Come and play! <{link}>.\r\nSee you"),
        format!("\u{feff} “{code}” "),
        link,
    ] {
        assert_eq!(Invite::find_in(&text), Some(Ok(invite())), "{text}");
    }
    assert_eq!(Invite::find_in("duck2-abc"), None);
}

#[test]
fn a_changed_or_shortened_invite_is_reported_as_damaged() {
    let code = invite().code();
    for index in "duck2-room-".len()..code.len() {
        let other = if &code[index..=index] == "a" {
            "b"
        } else {
            "a"
        };
        let changed = format!("{}{other}{}", &code[..index], &code[index + 1..]);
        for text in [&changed, &code[..index]] {
            assert_eq!(
                Invite::find_in(text),
                Some(Err(InviteError::Damaged)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_relay_is_a_plain_web_address() {
    let shown = |text: &str| text.parse::<RelayAddress>().map(|relay| relay.to_string());
    assert_eq!(
        shown(" HTTPS://Relay.Example.org/ ").unwrap(),
        "https://relay.example.org"
    );
    assert_eq!(shown("http://[::1]:80").unwrap(), "http://[::1]");
    for text in [
        "",
        "example.org",
        "file:///etc",
        "https://good.org@bad.org",
        "http://a/b?c",
    ] {
        assert!(
            shown(text).unwrap_err().contains("not a relay's address"),
            "{text}"
        );
    }
    let public = RelayAddress::from_setting("").unwrap();
    assert!(public.is_public() && !public.is_loopback());
    assert_eq!(public.to_string().parse(), Ok(public));
}
