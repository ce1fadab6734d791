//! Answers HTTP: who may ask, and what each path does.

use std::convert::Infallible;
use std::io::Read;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use flate2::Compression;
use flate2::read::GzEncoder;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::uri::Authority;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde::de::DeserializeOwned;
use table::key;
use table::language::{Key, Language};
use table::phone::{Greeting, Keepsake, Wishes};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::files;
use super::line::{Gone, Lines, Said, Tab};
use super::public::{Proxy, forwarded_for};
use crate::net::door::Caller;

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

const MAX_HEAD_BYTES: usize = 16 << 10;
/// How long a request's head or body may take, and how long a connection may be idle.
const PATIENCE: Duration = Duration::from_secs(10);
/// Below this, compression saves less than its own headers.
const MIN_COMPRESSED: usize = 200;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// A request that is not served, and why.
struct Refusal(StatusCode, &'static str);

const NOT_FOUND: Refusal = Refusal(StatusCode::NOT_FOUND, "There is no such page.");
const TOO_LONG: Refusal = Refusal(StatusCode::PAYLOAD_TOO_LARGE, "That is too long.");
const TOO_SLOW: Refusal = Refusal(StatusCode::REQUEST_TIMEOUT, "That did not all arrive.");
const GARBLED: Refusal = Refusal(StatusCode::BAD_REQUEST, "That was not understood.");

impl From<Gone> for Refusal {
    fn from(_: Gone) -> Self {
        Self(StatusCode::GONE, "Join the table again.")
    }
}

/// Serves one connection, until it ends or must make way. It has a `proxy` only if it is that proxy's.
pub(super) async fn serve(
    stream: TcpStream,
    caller: Arc<Caller>,
    proxy: Option<Proxy>,
    lines: Arc<Lines>,
) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| async {
        let answer = match &proxy {
            Some(proxy) => pass_on(request, &caller, proxy, &lines).await,
            None => answer(request, &caller, None, &lines).await,
        };
        Ok::<_, Infallible>(answer.unwrap_or_else(|Refusal(status, why)| {
            response(status, "text/plain; charset=utf-8", why.into())
        }))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(MAX_HEAD_BYTES)
        .auto_date_header(false)
        .serve_connection(TokioIo::new(stream), service);
    tokio::select! {
        _ = connection => {}
        () = caller.evicted() => {}
    }
}

/// A proxy's connections carry everyone's requests, so each request stands at the door by itself,
/// as a caller from the address that the proxy names.
async fn pass_on(
    request: Request,
    carrier: &Arc<Caller>,
    proxy: &Proxy,
    lines: &Arc<Lines>,
) -> Result<Response, Refusal> {
    let named = request
        .headers()
        .get_all("x-forwarded-for")
        .iter()
        .next_back();
    let Some(guest) = named.and_then(|header| forwarded_for(header.to_str().ok()?)) else {
        return answer(request, carrier, Some(proxy), lines).await;
    };
    let (_admitted, guest) = (carrier.admit(), carrier.bring(guest));
    tokio::select! {
        answer = answer(request, &guest, Some(proxy), lines) => answer,
        () = guest.evicted() => Err(Refusal(StatusCode::TOO_MANY_REQUESTS, "That is too much at once.")),
    }
}

async fn answer(
    request: Request,
    caller: &Arc<Caller>,
    proxy: Option<&Proxy>,
    lines: &Arc<Lines>,
) -> Result<Response, Refusal> {
    let host = text(&request, header::HOST).unwrap_or_default();
    let local = local_host(host);
    if local.is_none() && !proxy.is_some_and(|proxy| proxy.is_host(host)) {
        let why = in_language_of(&request, key!("web-wrong-address"));
        return Err(Refusal(StatusCode::FORBIDDEN, why));
    }
    let is_own = |origin: &str| {
        local.iter().any(|host| origin == format!("http://{host}"))
            || proxy.is_some_and(|proxy| proxy.is_origin(origin))
    };
    if !text(&request, header::ORIGIN).is_none_or(is_own) {
        let why = "Only the game's own page may connect.";
        return Err(Refusal(StatusCode::FORBIDDEN, why));
    }
    let whole = request.uri().path().to_owned();
    let path = proxy.map_or(&*whole, |proxy| proxy.within(&whole));
    match *request.method() {
        // Without its slash, the page would look for its files beside the folder.
        Method::GET | Method::HEAD if path.is_empty() => {
            let moved = hyper::Response::builder()
                .status(StatusCode::FOUND)
                .header(header::LOCATION, format!("{whole}/"));
            moved.body(Full::default()).map_err(|_| NOT_FOUND)
        }
        Method::GET | Method::HEAD => file(path).ok_or_else(|| {
            let why = in_language_of(&request, key!("web-no-such-page"));
            Refusal(StatusCode::NOT_FOUND, why)
        }),
        Method::POST => {
            let gzip = text(&request, header::ACCEPT_ENCODING).is_some_and(|a| a.contains("gzip"));
            Ok(json(
                play(path, request.into_body(), caller, lines).await?,
                gzip,
            ))
        }
        _ => Err(Refusal(
            StatusCode::METHOD_NOT_ALLOWED,
            "Only GET and POST are served.",
        )),
    }
}

/// One of the page's own requests. Its path names the tab, so nothing but a greeting is read from
/// a browser that has not been let in.
async fn play(
    path: &str,
    body: Incoming,
    caller: &Arc<Caller>,
    lines: &Arc<Lines>,
) -> Result<Option<String>, Refusal> {
    let mut parts = path.split('/').skip(1);
    let (verb, tab) = (
        parts.next(),
        parts.next().and_then(Tab::parse).ok_or(NOT_FOUND)?,
    );
    if verb == Some("join") {
        let greeting = read(body, Greeting::MAX_BYTES).await?;
        return Ok(lines.join(tab, greeting, caller).await?);
    }
    let line = lines.find(tab)?;
    let _admitted = caller.admit();
    match verb {
        Some("news") => {
            let seen = parts.next().and_then(|seen| seen.parse().ok());
            Ok(line.news(seen.ok_or(NOT_FOUND)?).await?)
        }
        Some("wishes") => {
            let wishes = async { read(body, Wishes::MAX_BYTES).await.map(Said::Wishes) };
            line.tell(wishes).await.map(|()| None)
        }
        Some("keepsake") => {
            let keepsake = async { read(body, Keepsake::MAX_BYTES).await.map(Said::Keepsake) };
            line.tell(keepsake).await.map(|()| None)
        }
        _ => Err(NOT_FOUND),
    }
}

async fn read<T: DeserializeOwned>(body: Incoming, most: usize) -> Result<T, Refusal> {
    if body.size_hint().lower() > most as u64 {
        return Err(TOO_LONG);
    }
    match timeout(PATIENCE, Limited::new(body, most).collect()).await {
        Ok(Ok(whole)) => serde_json::from_slice(&whole.to_bytes()).map_err(|_| GARBLED),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(TOO_LONG),
        _ => Err(TOO_SLOW),
    }
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    Some(request.headers().get(name)?.to_str().unwrap_or(""))
}

/// The `Host` header, unless a site on the internet could own the name and point it at this LAN.
fn local_host(header: &str) -> Option<Authority> {
    let authority: Authority = header.parse().ok()?;
    let name = authority.host().trim_matches(['[', ']']);
    let label = name.strip_suffix(".local").unwrap_or(name);
    let local = name.parse::<IpAddr>().is_ok()
        || label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    // An authority may also hold a user's name, which no browser sends.
    let port = authority
        .port_u16()
        .map_or(String::new(), |port| format!(":{port}"));
    (local && header == format!("{}{port}", authority.host())).then_some(authority)
}

/// For a refusal that a person reads. The page shows none of those that it gets itself.
fn in_language_of(request: &Request, words: Key) -> &'static str {
    let wanted = text(request, header::ACCEPT_LANGUAGE).unwrap_or_default();
    let find = |range: &str| Language::find(range.split(';').next()?);
    let _speaking = wanted.split(',').find_map(find).unwrap_or_default().speak();
    words.text()
}

fn file(path: &str) -> Option<Response> {
    let (kind, contents) = files::find(path)?;
    let mut response = response(StatusCode::OK, kind, contents.into());
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With no referrer at all, some browsers give their requests' origin as "null".
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    Some(response)
}

fn json(json: Option<String>, gzip: bool) -> Response {
    let Some(json) = json else {
        let mut nothing = Response::default();
        *nothing.status_mut() = StatusCode::NO_CONTENT;
        return nothing;
    };
    if !gzip || json.len() < MIN_COMPRESSED {
        return response(StatusCode::OK, "application/json", json.into());
    }
    let mut packed = Vec::new();
    let read = GzEncoder::new(json.as_bytes(), Compression::default()).read_to_end(&mut packed);
    read.expect("it reads from memory");
    let mut response = response(StatusCode::OK, "application/json", packed.into());
    let gzip = HeaderValue::from_static("gzip");
    response
        .headers_mut()
        .insert(header::CONTENT_ENCODING, gzip);
    response
}

fn response(status: StatusCode, kind: &'static str, body: Bytes) -> Response {
    let response = hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind);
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
