//! The settings of QUIC and its TLS.

use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use quinn::rustls::crypto::{self, CryptoProvider};
use quinn::rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, UnixTime};
use quinn::rustls::{self, DigitallySignedStruct, SignatureScheme};
use quinn::{ClientConfig, Connection, Endpoint, ServerConfig, TransportConfig, VarInt};
use socket2::{Domain, Socket, Type};
use table::protocol::{Fingerprint, Identity};

use super::frame;

/// Names the protocol in the handshake, and the host in its certificate.
pub const NAME: &str = "devils-labyrinth";

/// Ten pings fit in one timeout, so loss alone seldom ends a connection. A longer silence is not
/// ridden out: the players are told of it, and the guest comes back by its token.
const PING: Duration = Duration::from_millis(400);
const SILENCE_MILLIS: u32 = 4000;
/// The bytes that may be on their way from a host to a guest.
const WINDOW: u32 = 128 << 10;

pub fn new_identity() -> io::Result<Identity> {
    let made = rcgen::generate_simple_self_signed([NAME.to_owned()]).map_err(io::Error::other)?;
    Ok(Identity {
        certificate: made.cert.der().to_vec(),
        key: made.signing_key.serialize_der(),
    })
}

/// A host's socket. The unspecified IPv6 address takes IPv4 as well.
pub fn server(address: SocketAddr, identity: &Identity) -> io::Result<Endpoint> {
    let certificate = CertificateDer::from(identity.certificate.clone());
    let key = PrivatePkcs8KeyDer::from(identity.key.clone());
    let mut tls = rustls::ServerConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .and_then(|tls| {
            tls.with_no_client_auth()
                .with_single_cert(vec![certificate], key.into())
        })
        .map_err(io::Error::other)?;
    tls.alpn_protocols = vec![NAME.into()];
    let tls = QuicServerConfig::try_from(tls).map_err(io::Error::other)?;
    let mut config = ServerConfig::with_crypto(Arc::new(tls));
    config
        .transport_config(transport(1, 2 * frame::MAX_BYTES as u32))
        .max_incoming(256)
        .incoming_buffer_size(2 * frame::MAX_BYTES as u64);

    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.bind(&address.into())?;
    let (socket, runtime) = (UdpSocket::from(socket), Arc::new(quinn::TokioRuntime));
    Endpoint::new(Default::default(), Some(config), socket, runtime)
}

/// A socket from which to reach this host. Check [`fingerprint`] before trusting a connection.
pub fn client(host: SocketAddr) -> io::Result<Endpoint> {
    let mut tls = rustls::ClientConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(io::Error::other)?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(SelfSigned(provider())))
        .with_no_client_auth();
    tls.alpn_protocols = vec![NAME.into()];
    let tls = QuicClientConfig::try_from(tls).map_err(io::Error::other)?;
    let mut config = ClientConfig::new(Arc::new(tls));
    config.transport_config(transport(0, WINDOW));

    let own = match host {
        _ if host.ip().is_loopback() => host.ip(),
        SocketAddr::V4(_) => [0; 4].into(),
        SocketAddr::V6(_) => [0; 16].into(),
    };
    let mut endpoint = Endpoint::client(SocketAddr::new(own, 0))?;
    endpoint.set_default_client_config(config);
    Ok(endpoint)
}

/// The certificate whose key the host has proved that it holds.
pub fn fingerprint(connection: &Connection) -> Option<Fingerprint> {
    let chain = connection.peer_identity()?;
    let chain = chain.downcast_ref::<Vec<CertificateDer>>()?;
    Some(Fingerprint::of(chain.first()?))
}

/// The peer may open this many streams, and can make us buffer this many bytes.
fn transport(streams: u8, buffered: u32) -> Arc<TransportConfig> {
    let window = VarInt::from_u32(buffered);
    let mut transport = TransportConfig::default();
    transport
        .keep_alive_interval(Some(PING))
        .max_idle_timeout(Some(VarInt::from_u32(SILENCE_MILLIS).into()))
        .initial_rtt(Duration::from_millis(50))
        .max_concurrent_bidi_streams(streams.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(window)
        .receive_window(window)
        .send_window(WINDOW.into());
    Arc::new(transport)
}

#[allow(deprecated, reason = "the other provider needs more than a C compiler")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(crypto::ring::default_provider())
}

/// Accepts any certificate whose key signed the handshake. No authority vouches for a living room.
#[derive(Debug)]
struct SelfSigned(Arc<CryptoProvider>);

impl ServerCertVerifier for SelfSigned {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        Err(rustls::PeerIncompatible::Tls13RequiredForQuic.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        let algorithms = &self.0.signature_verification_algorithms;
        crypto::verify_tls13_signature(message, certificate, signature, algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.signature_verification_algorithms.supported_schemes()
    }
}
