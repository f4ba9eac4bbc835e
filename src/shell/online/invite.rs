//! The invite to a room, as a code, a link and a QR code.

use data_encoding::BASE32_DNSSEC;
use qrcode::{Color, EcLevel, QrCode};
use xxhash_rust::xxh3::xxh3_64;

use super::{relay::RelayAddress, transport::interface::PeerId};
use crate::shell::platform;

const PREFIX: &str = "duck2-room-";
const FORMAT_VERSION: u8 = 1;
/// This is longer than the code of any invite.
const MAX_CODE_LENGTH: usize = 512;

/// The random number that a guest must know to be let in.
pub(super) type RoomSecret = [u8; 16];

/// Everything that a guest needs to find a room and get in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invite {
    pub relay: RelayAddress,
    pub(super) host: PeerId,
    pub(super) secret: RoomSecret,
}

/// The reason that an invite cannot be used.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum InviteError {
    #[error("this invite is damaged or cut short; ask the host to send it again")]
    Damaged,
    #[error("this invite is from a newer Duck-Man; update yours to join")]
    TooNew,
}

impl Invite {
    /// Finds an invite in a code, a link or a whole message. Returns `None` if there is none.
    pub(crate) fn find_in(text: &str) -> Option<Result<Self, InviteError>> {
        let text = text.to_ascii_lowercase();
        let (_, rest) = text.split_once(PREFIX)?;
        Some(Self::from_digits(rest))
    }

    fn from_digits(text: &str) -> Result<Self, InviteError> {
        let digits = text.bytes().take_while(u8::is_ascii_alphanumeric);
        let digits: Vec<u8> = digits.take(MAX_CODE_LENGTH).collect();
        let bytes = BASE32_DNSSEC
            .decode(&digits)
            .map_err(|_| InviteError::Damaged)?;
        match bytes.split_last_chunk() {
            Some((contents, &check)) if check == checksum(contents) => Self::from_bytes(contents),
            _ => Err(InviteError::Damaged),
        }
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, InviteError> {
        let Some((&FORMAT_VERSION, fields)) = bytes.split_first() else {
            return Err(InviteError::TooNew);
        };
        let (host, secret, relay): (PeerId, RoomSecret, &str) =
            postcard::from_bytes(fields).map_err(|_| InviteError::Damaged)?;
        Ok(Self {
            relay: relay.parse().map_err(|_| InviteError::Damaged)?,
            host,
            secret,
        })
    }

    pub(crate) fn code(&self) -> String {
        let fields = (self.host, self.secret, self.relay.to_string());
        let mut bytes =
            postcard::to_extend(&fields, vec![FORMAT_VERSION]).expect("an invite is plain data");
        bytes.extend(checksum(&bytes));
        format!("{PREFIX}{}", BASE32_DNSSEC.encode(&bytes))
    }

    /// Returns a link that opens the invite in a browser, or the bare code if no page is known.
    ///
    /// The code follows a `#`, so a browser never sends it to the page's server.
    pub(crate) fn link(&self) -> String {
        let code = self.code();
        // A relay of the players' own serves the page too, and may be all that the guests can reach.
        if platform::IS_DESKTOP && !self.relay.is_public() {
            return format!("{}/#{code}", self.relay);
        }
        platform::link_to(&code).unwrap_or(code)
    }

    /// Returns the link's QR code as rows of squares, in which `true` is dark.
    pub(crate) fn qr_code(&self) -> Option<Vec<Vec<bool>>> {
        let code = QrCode::with_error_correction_level(self.link(), EcLevel::L).ok()?;
        let is_dark = |&colour: &Color| colour == Color::Dark;
        let squares = code.to_colors();
        let rows = squares.chunks(code.width());
        Some(rows.map(|row| row.iter().map(is_dark).collect()).collect())
    }
}

fn checksum(bytes: &[u8]) -> [u8; 3] {
    let [a, b, c, ..] = xxh3_64(bytes).to_le_bytes();
    [a, b, c]
}
