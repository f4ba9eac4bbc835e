//! Accepts connections, and passes each request to the relay or to the web build.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    num::NonZeroU32,
    sync::Arc,
    time::Duration,
};

use http_body_util::BodyExt;
use hyper::{
    HeaderMap, Request, StatusCode,
    body::Incoming,
    header::{ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue},
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::rt::{TokioIo, TokioTimer};
use iroh_relay::{
    KeyCache,
    http::{RELAY_PATH, RELAY_PROBE_PATH},
    server::{
        AllowAll, ClientRateLimit, Metrics,
        http_server::{Handlers, HyperError, RelayService, RelayServiceWithNotify},
        streams::MaybeTlsStream,
    },
};

use super::web_build::{ServerResponse, WebBuild, respond_with_text};

/// The most that the relay takes from one machine. A host that sends a level needs the most.
const BYTES_PER_SECOND: NonZeroU32 = NonZeroU32::new(200_000).unwrap();
const BURST_BYTES: Option<NonZeroU32> = NonZeroU32::new(2_000_000);
const CACHED_KEYS: usize = 4096;
/// How long the server rests after a failed accept, which happens when it has too many connections.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

const NO_WEB_BUILD: &str = "This is a Duck-Man relay, but it has no web build to serve. \
    To join, copy this page's address, and paste it into Duck-Man.";

/// A server that has its port, but answers nothing until it runs.
pub(crate) struct RelayServer {
    listener: TcpListener,
    web_build: Option<WebBuild>,
    pub metrics: Arc<Metrics>,
}

impl RelayServer {
    pub(crate) fn bind(address: SocketAddr, web_build: Option<WebBuild>) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            listener,
            web_build,
            metrics: Arc::default(),
        })
    }

    pub(crate) fn local_address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Returns the addresses at which players can reach the server, with the likeliest first.
    pub(crate) fn urls(&self) -> io::Result<Vec<String>> {
        let bound = self.local_address()?;
        let addresses = match bound.ip() {
            address if address.is_unspecified() => own_addresses(),
            address => vec![address],
        };
        let url_of = |address| format!("http://{}", SocketAddr::new(address, bound.port()));
        Ok(addresses.into_iter().map(url_of).collect())
    }

    /// Serves on the current thread until `stop` completes.
    pub(crate) fn run_until(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        builder.enable_all().build()?.block_on(async {
            tokio::select! {
                result = self.serve() => result,
                () = stop => Ok(()),
            }
        })
    }

    async fn serve(self) -> io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let mut rate_limit = ClientRateLimit::new(BYTES_PER_SECOND);
        rate_limit.max_burst_bytes = BURST_BYTES;
        let relay = RelayService::new(
            Handlers::default(),
            HeaderMap::new(),
            Some(rate_limit),
            KeyCache::new(CACHED_KEYS),
            Arc::new(AllowAll),
            self.metrics,
        );
        let web_build = Arc::new(self.web_build);
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(ACCEPT_RETRY).await;
                continue;
            };
            // A tick's keys are only a few bytes, and must not wait for more.
            let _ = stream.set_nodelay(true);
            let (relay, web_build) = (relay.clone(), web_build.clone());
            let service =
                service_fn(move |request| respond(request, relay.clone(), web_build.clone()));
            let connection = http1::Builder::new()
                // With a timer, hyper drops a client that is slow to send its request.
                .timer(TokioTimer::new())
                // The relay takes the stream back from hyper, and expects to find these types.
                .serve_connection(TokioIo::new(MaybeTlsStream::Plain(stream)), service)
                .with_upgrades();
            tokio::spawn(connection);
        }
    }
}

async fn respond(
    request: Request<Incoming>,
    relay: RelayService,
    web_build: Arc<Option<WebBuild>>,
) -> Result<ServerResponse, HyperError> {
    match (request.uri().path(), &*web_build) {
        (RELAY_PATH, _) => {
            let service = RelayServiceWithNotify::new(relay, Arc::default());
            let response = service.call(request).await?;
            Ok(response.map(|body| body.map_err(Into::into).boxed_unsync()))
        }
        (RELAY_PROBE_PATH, _) => {
            // A page from any site may use the relay, and first checks that it is there.
            let mut response = respond_with_text(StatusCode::OK, "");
            let headers = response.headers_mut();
            headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
            Ok(response)
        }
        (_, Some(web_build)) => Ok(web_build.respond(request).await),
        (_, None) => Ok(respond_with_text(StatusCode::NOT_FOUND, NO_WEB_BUILD)),
    }
}

/// Lists this machine's IPv4 addresses: those of real network cards first, and loopback last.
fn own_addresses() -> Vec<IpAddr> {
    let mut interfaces = netdev::get_interfaces();
    interfaces.retain(|interface| interface.is_up() && !interface.is_loopback());
    interfaces.sort_by_key(|interface| !interface.is_physical());
    let addresses = interfaces.iter().flat_map(|card| card.ipv4_addrs());
    let with_loopback = addresses.chain([Ipv4Addr::LOCALHOST]);
    with_loopback.map(IpAddr::V4).collect()
}
