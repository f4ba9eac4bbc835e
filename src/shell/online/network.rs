//! Chooses the network that a room uses.

use bevy::prelude::*;

use super::{
    protocol::{GUEST_LIMITS, HOST_LIMITS},
    relay::RelayAddress,
    transport::{
        interface::{PeerId, Transport},
        iroh_transport::{EndpointOptions, IrohTransport},
    },
};

/// The network that a room uses. Nothing in the game contacts another machine except through this.
#[derive(Resource, Clone, Default)]
pub(crate) enum Network {
    #[default]
    Real,
    /// The real network as a browser has it, with everything going through the relay.
    #[cfg(any(test, feature = "bench"))]
    RelayOnly,
    #[cfg(any(test, feature = "bench"))]
    Simulated(super::transport::simulated::SimulatedNetwork),
}

impl Network {
    /// Contacts a relay. `host` is `None` on the host itself.
    pub(super) fn open(&self, relay: &RelayAddress, host: Option<PeerId>) -> Box<dyn Transport> {
        let allows_direct = match self {
            Self::Real => true,
            #[cfg(any(test, feature = "bench"))]
            Self::RelayOnly => false,
            #[cfg(any(test, feature = "bench"))]
            Self::Simulated(network) => return Box::new(network.add_machine()),
        };
        let limits_for = move |peer| match host == Some(peer) {
            true => HOST_LIMITS,
            false => GUEST_LIMITS,
        };
        Box::new(IrohTransport::start(EndpointOptions {
            relay: relay.clone(),
            allows_direct,
            limits_for: Box::new(limits_for),
        }))
    }
}
