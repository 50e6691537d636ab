//! Where the server is, and how it is trusted. The address holds a password, so no message repeats it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use reqwest::Url;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use rustls_platform_verifier::BuilderVerifierExt;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

/// After this long without an acknowledgement, a connection counts as broken.
const SILENCE: Duration = Duration::from_secs(10);

pub type Connection = tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

#[derive(Clone)]
pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(text: &str) -> Result<Self> {
        let wrong = || anyhow!("the database's address is not like postgres://user:password@host/database");
        let (start, query) = text.split_once('?').unwrap_or((text, ""));
        if !start.starts_with("postgres://") && !start.starts_with("postgresql://") {
            return Err(wrong());
        }
        // The driver knows neither the modes that verify nor `sslrootcert`.
        let (ours, others): (Vec<_>, Vec<_>) =
            query.split('&').partition(|pair| pair.starts_with("sslmode=") || pair.starts_with("sslrootcert="));
        let ours = Url::parse(&format!("options:?{}", ours.join("&")))?;
        let option = |name: &str| ours.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned());
        let mut config: Config = format!("{start}?{}", others.join("&")).parse().map_err(|_| wrong())?;

        let is_here = |host: &Host| !matches!(host, Host::Tcp(name) if !crate::util::is_loopback_host(name));
        let authority = option("sslrootcert").filter(|file| file != "system");
        let is_secure = match option("sslmode").as_deref() {
            None | Some("prefer") => authority.is_some() || !config.get_hosts().iter().all(is_here),
            Some("disable") => false,
            Some("require" | "verify-ca" | "verify-full") => true,
            Some(_) => bail!("sslmode must be disable, require or verify-full"),
        };
        config.ssl_mode(if is_secure { SslMode::Require } else { SslMode::Disable });
        config.application_name("tablehost").connect_timeout(super::CONNECTION_WAIT);
        config.keepalives_idle(SILENCE).tcp_user_timeout(SILENCE);

        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        let mut roots = RootCertStore::empty();
        if let Some(file) = &authority {
            for certificate in CertificateDer::pem_file_iter(file).context("sslrootcert cannot be read")? {
                roots.add(certificate.context("sslrootcert is not a PEM file")?)?;
            }
        }
        let uses_system = is_secure && authority.is_none();
        let builder =
            if uses_system { builder.with_platform_verifier()? } else { builder.with_root_certificates(roots) };
        Ok(Self { config, tls: MakeRustlsConnect::new(builder.with_no_client_auth()) })
    }

    pub async fn connect(&self) -> Result<(Client, Connection)> {
        let connected = tokio::time::timeout(2 * super::CONNECTION_WAIT, self.config.connect(self.tls.clone()));
        Ok(connected.await.context("it does not answer")??)
    }
}
