//! Connections, plain or under TLS, which the server can cut as a network would.

use std::error::Error;
use std::io;
use std::net::Shutdown;
use std::sync::Arc;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::{ServerConfig, crypto};

/// The connection that a request came by.
#[derive(Clone)]
pub struct Line(Arc<std::net::TcpStream>);

impl Line {
    /// Ends it with no farewell from any protocol above TCP.
    pub fn cut(&self) {
        // It fails only if the other side has gone already.
        self.0.shutdown(Shutdown::Both).ok();
    }
}

/// An acceptor for 127.0.0.1, and the certificate of the new authority that vouches for it.
pub fn tls() -> Result<(TlsAcceptor, String), Box<dyn Error + Send + Sync>> {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Throwaway authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;
    let key = KeyPair::generate()?;
    let certificate = CertificateParams::new(["127.0.0.1".to_owned()])?.signed_by(&key, &authority)?;
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, which a test on loopback does not need")]
    let provider = Arc::new(crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(vec![certificate.der().clone()], PrivatePkcs8KeyDer::from(key.serialize_der()).into())?;
    Ok((TlsAcceptor::from(Arc::new(config)), authority.pem()))
}

pub async fn serve(listener: TcpListener, acceptor: Option<TlsAcceptor>, router: Router) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(connection(stream, acceptor.clone(), router.clone()));
    }
}

async fn connection(stream: TcpStream, acceptor: Option<TlsAcceptor>, router: Router) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let stream = stream.into_std()?;
    let router = router.layer(Extension(Line(Arc::new(stream.try_clone()?))));
    let stream = TcpStream::from_std(stream)?;
    match acceptor {
        Some(acceptor) => speak_http(acceptor.accept(stream).await?, router).await,
        None => speak_http(stream, router).await,
    }
}

async fn speak_http(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, router: Router) -> io::Result<()> {
    let connection = http1::Builder::new().serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    connection.with_upgrades().await.map_err(io::Error::other)
}
