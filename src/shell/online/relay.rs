//! The address of a relay: the server through which a room's machines find each other.

use std::{fmt, net::IpAddr, str::FromStr};

use iroh::{RelayConfig, RelayUrl};

use crate::{grid::level::text::printable, shell::platform};

pub(crate) const MAX_RELAY_LENGTH: usize = 200;

/// The `http` or `https` address of a relay.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RelayAddress(RelayUrl);

impl RelayAddress {
    /// Returns the relay that served this page, or else the public one that iroh's makers run.
    pub(crate) fn standard() -> Self {
        let of_page = platform::relay_of_page().and_then(|address| address.parse().ok());
        of_page.unwrap_or_else(Self::public)
    }

    /// Reads the relay's setting, which is empty if the player has not chosen a relay.
    pub(crate) fn from_setting(setting: &str) -> Result<Self, String> {
        match setting {
            "" => Ok(Self::standard()),
            address => address.parse(),
        }
    }

    fn public() -> Self {
        Self(iroh::defaults::prod::default_eu_relay().url)
    }

    pub(crate) fn is_public(&self) -> bool {
        *self == Self::public()
    }

    /// Returns whether only programs on this machine can reach the relay.
    pub(crate) fn is_loopback(&self) -> bool {
        let host = self.0.host_str().unwrap_or_default();
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host == "localhost" || address.is_ok_and(|address| address.is_loopback())
    }

    pub(super) fn config(&self) -> RelayConfig {
        // Only the public relay also tells a machine its outside address, on a second port.
        if self.is_public() {
            self.0.clone().into()
        } else {
            RelayConfig::new(self.0.clone(), None)
        }
    }
}

impl FromStr for RelayAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.len() > MAX_RELAY_LENGTH {
            return Err(format!(
                "a relay's address may have at most {MAX_RELAY_LENGTH} characters"
            ));
        }
        let url = text.parse::<RelayUrl>().ok();
        // A user name before the host could make one relay look like another on the screen.
        let is_plain = |url: &RelayUrl| {
            matches!(url.scheme(), "http" | "https")
                && url.as_str() == format!("{}/", url.origin().ascii_serialization())
        };
        url.filter(is_plain).map(Self).ok_or_else(|| {
            let text = printable(text);
            format!("“{text}” is not a relay's address, such as https://relay.example.org")
        })
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.as_str().trim_end_matches('/'))
    }
}
