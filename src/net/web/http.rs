//! Answers HTTP: the embedded files, and the upgrade to a WebSocket.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::future::ready;
use std::net::IpAddr;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::http::uri::Authority;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_tungstenite::HyperWebsocket;
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;
use hyper_util::rt::{TokioIo, TokioTimer};
use include_dir::{Dir, File, include_dir};
use tokio::net::TcpStream;

use crate::table::phone::Greeting;

type Response = hyper::Response<Full<Bytes>>;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");
static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// Every drawing by its name, so that the page needs one request for them and not sixty.
static ALL_ART: LazyLock<String> = LazyLock::new(|| {
    let named =
        |file: &'static File| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?));
    serde_json::json!(ART.files().filter_map(named).collect::<BTreeMap<_, _>>()).to_string()
});

const SOCKET_PATH: &str = "/ws";
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_WITHIN: Duration = Duration::from_secs(5);

/// Serves one connection, and gives its WebSocket if it ends in one.
pub(super) async fn serve(stream: TcpStream) -> Option<HyperWebsocket> {
    let upgraded = Mutex::new(None);
    let service = service_fn(|request| {
        let (response, socket) = answer(request);
        *upgraded.lock().expect("nothing panics while it is held") = socket;
        ready(Ok::<_, Infallible>(response))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_WITHIN)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    connection.with_upgrades().await.ok()?;
    upgraded.into_inner().ok()?
}

fn answer(mut request: Request<Incoming>) -> (Response, Option<HyperWebsocket>) {
    let text = |name| {
        request
            .headers()
            .get(name)
            .map(|v| v.to_str().unwrap_or(""))
    };
    let Some(host) = text(header::HOST).and_then(local_host) else {
        let why = "Open the game by the address that the host shows.";
        return (refusal(StatusCode::FORBIDDEN, why), None);
    };
    if text(header::ORIGIN).is_some_and(|origin| origin != format!("http://{host}")) {
        return (
            refusal(
                StatusCode::FORBIDDEN,
                "Only the game's own page may connect.",
            ),
            None,
        );
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return (
            refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served."),
            None,
        );
    }
    if request.uri().path() != SOCKET_PATH {
        return (file(request.uri().path(), &host), None);
    }
    let limits = WebSocketConfig::default()
        .read_buffer_size(4 << 10)
        .max_frame_size(Some(Greeting::MAX_BYTES))
        .max_message_size(Some(Greeting::MAX_BYTES));
    match hyper_tungstenite::upgrade(&mut request, Some(limits)) {
        Ok((response, socket)) => (response, Some(socket)),
        Err(_) => (
            refusal(StatusCode::BAD_REQUEST, "This is a WebSocket."),
            None,
        ),
    }
}

/// The `Host` header, unless a site on the internet could own the name and point it at this LAN.
fn local_host(header: &str) -> Option<Authority> {
    let authority: Authority = header.parse().ok()?;
    let name = authority.host().trim_matches(['[', ']']);
    let label = name.strip_suffix(".local").unwrap_or(name);
    let local = name.parse::<IpAddr>().is_ok()
        || label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    // It goes into the content security policy, so it must hold nothing but a name and a port.
    let port = authority
        .port_u16()
        .map_or(String::new(), |port| format!(":{port}"));
    (local && header == format!("{}{port}", authority.host())).then_some(authority)
}

fn file(path: &str, host: &Authority) -> Response {
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let found = match name.strip_prefix("art/") {
        _ if name == "art.json" => Some(ALL_ART.as_bytes()),
        Some(art) => ART.get_file(art).map(File::contents),
        None => PAGE.get_file(name).map(File::contents),
    };
    let Some(found) = found else {
        return refusal(StatusCode::NOT_FOUND, "There is no such page.");
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("json") => "application/json",
        _ => "application/octet-stream",
    };
    // Older Safari does not count a WebSocket as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let mut response = response(StatusCode::OK, kind, found);
    let policy = HeaderValue::try_from(policy).expect("the host is a name and a port");
    response
        .headers_mut()
        .insert(header::CONTENT_SECURITY_POLICY, policy);
    response
}

fn refusal(status: StatusCode, why: &'static str) -> Response {
    response(status, "text/plain; charset=utf-8", why.as_bytes())
}

fn response(status: StatusCode, kind: &str, body: &'static [u8]) -> Response {
    let response = hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "no-referrer")
        .header(header::CACHE_CONTROL, "no-cache");
    response.body(body.into()).expect("the headers are fixed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_and_local_names_are_hosts() {
        for good in [
            "10.0.0.2:26660",
            "[fd00::1]:80",
            "localhost",
            "den-pc.local:1",
        ] {
            assert!(local_host(good).is_some(), "{good}");
        }
        for bad in [
            "",
            "example.com",
            "10.0.0.2.example.com",
            "a@b",
            "a;b",
            "a:1;x",
            "a b",
        ] {
            assert!(local_host(bad).is_none(), "{bad}");
        }
    }
}
