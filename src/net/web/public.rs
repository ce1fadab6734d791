//! The page as the world sees it, through an HTTPS proxy or a tunnel.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use hyper::Uri;
use table::say;

/// The folders of the page's own requests, in which it cannot itself lie.
const OWN_FOLDERS: [&str; 6] = ["art", "join", "keepsake", "news", "wishes", "words"];
/// It must fit a QR code.
const MAX_CHARS: usize = 200;

/// The address at which a proxy offers the page.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PublicUrl {
    /// In lower case, and with no port if that is the usual one, as a browser gives it.
    host: String,
    /// It begins with a slash and does not end with one, so it is empty for the root.
    folder: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPublicUrl {
    #[error("{}", say!("web-url-shape"))]
    Shape,
    #[error("{}", say!("web-url-insecure"))]
    Insecure,
    #[error("{}", say!("web-url-own-folder"))]
    OwnFolder,
}

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let is_plain = |text: &&str| {
            text.len() <= MAX_CHARS && text.is_ascii() && !text.contains(['?', '#', '@'])
        };
        let uri = Some(text.trim())
            .filter(is_plain)
            .and_then(|text| text.parse::<Uri>().ok());
        let uri = uri.ok_or(BadPublicUrl::Shape)?;
        let (host, folder) = (
            uri.authority().ok_or(BadPublicUrl::Shape)?,
            uri.path().trim_end_matches('/'),
        );
        if uri.scheme_str() != Some("https") {
            return Err(BadPublicUrl::Insecure);
        } else if folder
            .split('/')
            .nth(1)
            .is_some_and(|first| OWN_FOLDERS.contains(&first))
        {
            return Err(BadPublicUrl::OwnFolder);
        }
        Ok(Self {
            host: host.as_str().trim_end_matches(":443").to_ascii_lowercase(),
            folder: folder.into(),
        })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "https://{}{}/", self.host, self.folder)
    }
}

/// What stands between the world and this server.
#[derive(Clone, Debug)]
pub struct Proxy {
    pub url: PublicUrl,
    /// `None` if it runs on this computer.
    pub address: Option<IpAddr>,
}

impl Proxy {
    pub(super) fn is_at(&self, peer: IpAddr) -> bool {
        let peer = peer.to_canonical();
        self.address
            .map_or(peer.is_loopback(), |own| own.to_canonical() == peer)
    }

    pub(super) fn is_host(&self, header: &str) -> bool {
        header
            .trim_end_matches(":443")
            .eq_ignore_ascii_case(&self.url.host)
    }

    pub(super) fn is_origin(&self, header: &str) -> bool {
        header
            .strip_prefix("https://")
            .is_some_and(|host| self.is_host(host))
    }

    /// A path within the page's folder, whether or not the proxy has taken the folder off. It is
    /// empty for the folder's own name.
    pub(super) fn within<'a>(&self, path: &'a str) -> &'a str {
        let inner = path.strip_prefix(&self.url.folder);
        inner
            .filter(|inner| inner.is_empty() || inner.starts_with('/'))
            .unwrap_or(path)
    }
}

/// Whom a proxy heard a request from. It adds that last, after whatever the sender claimed.
pub(super) fn forwarded_for(header: &str) -> Option<IpAddr> {
    let last = header.rsplit(',').next()?.trim();
    last.parse()
        .or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip()))
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_understood_as_people_type_it() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
        for typed in [
            "https://games.example/maze/",
            " HTTPS://Games.Example:443/maze ",
        ] {
            assert_eq!(read(typed).as_deref(), Ok("https://games.example/maze/"));
        }
        assert_eq!(
            read("https://[fd00::1]:8443").as_deref(),
            Ok("https://[fd00::1]:8443/")
        );
        for (typed, why) in [
            ("http://games.example/", BadPublicUrl::Insecure),
            ("games.example", BadPublicUrl::Insecure),
            ("games.example/maze", BadPublicUrl::Shape),
            ("https://games.example/#ABC", BadPublicUrl::Shape),
            ("https://games.example/news/", BadPublicUrl::OwnFolder),
            ("", BadPublicUrl::Shape),
        ] {
            assert_eq!(read(typed), Err(why), "{typed}");
        }
    }
}
