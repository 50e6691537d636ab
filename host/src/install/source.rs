//! Gets a component, or its signature, from a file, an HTTPS address or an OCI registry.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};
use indicatif::{ProgressBar, ProgressStyle};
use oci_client::Reference;
use oci_client::client::{ClientConfig, ClientProtocol};
use oci_client::errors::OciDistributionError as OciError;
use oci_client::manifest::OciDescriptor;
use oci_client::secrets::RegistryAuth;
use reqwest::Url;

use crate::settings::{self, Variables};
use crate::util::disk;
use crate::util::disk::MAX_FILE_BYTES;
use crate::util::{USER_AGENT, excerpt, is_loopback_host, is_protected};

/// To connect, and for each piece after that.
const SILENCE: Duration = Duration::from_secs(30);
const MAX_REDIRECTS: usize = 10;

pub enum Source {
    File(PathBuf),
    Web(Url),
    Registry(Reference),
}

impl Source {
    /// A text that is no file, and starts like a registry's host, is an OCI reference.
    pub fn parse(text: &str) -> Result<Self> {
        let reference = |text: &str| {
            text.parse().map(Self::Registry).map_err(|_| anyhow!("an OCI reference is like oci://host/name:tag"))
        };
        match text.split_once("://") {
            Some(("oci", rest)) => reference(rest),
            Some(_) => {
                let url = Url::parse(text).ok().filter(is_protected);
                url.map(Self::Web)
                    .context("an address must start with https:// or oci://; http:// only for this computer")
            }
            None => {
                let path = settings::absolute(text.as_ref())?;
                let host = text.split_once('/').map_or("", |(host, _)| host);
                let is_host =
                    host.starts_with(char::is_alphanumeric) && (host.contains(['.', ':']) || host == "localhost");
                let is_reference = is_host && !path.exists() && !text.ends_with(".wasm") && !host.ends_with(':');
                if is_reference { reference(text) } else { Ok(Self::File(path)) }
            }
        }
    }

    /// Without a password or a query, which may be a token.
    pub fn shown(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Web(url) => url.origin().ascii_serialization() + url.path(),
            Self::Registry(reference) => format!("oci://{}", reference.whole()),
        }
    }

    pub async fn component(&self, variables: &Variables) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => disk::read_bounded(path).context("it cannot be read"),
            Self::Web(url) => download(url.clone()).await,
            Self::Registry(reference) => pull(reference, variables, false).await,
        }
    }

    pub async fn signature(&self, variables: &Variables) -> Result<Vec<u8>> {
        match self {
            Self::File(path) => Self::File(path.with_added_extension("minisig")).component(variables).await,
            Self::Web(url) => {
                let mut url = url.clone();
                url.set_path(&format!("{}.minisig", url.path()));
                download(url).await
            }
            Self::Registry(reference) => pull(reference, variables, true).await,
        }
    }
}

/// Who stands behind a shown source: a host and the first part of its path. A file stands for itself.
pub fn publisher(shown: &str) -> Vec<&str> {
    let Some((_, rest)) = shown.split_once("://") else { return vec![shown] };
    let folder = rest.rsplit_once('/').map_or(rest, |(folder, _)| folder);
    folder.split('/').take(2).collect()
}

async fn download(url: Url) -> Result<Vec<u8>> {
    let is_local = url.host_str().is_some_and(is_loopback_host);
    let policy = reqwest::redirect::Policy::custom(|attempt| {
        let keeps_protection = attempt.url().scheme() == "https"
            || attempt.previous().iter().chain([attempt.url()]).all(|url| url.scheme() == "http" && is_protected(url));
        match (keeps_protection, attempt.previous().len() > MAX_REDIRECTS) {
            (false, _) => attempt.error("it redirects to an address without HTTPS"),
            (_, true) => attempt.error("it redirects too often"),
            _ => attempt.follow(),
        }
    });
    let builder = reqwest::Client::builder().user_agent(USER_AGENT).redirect(policy).referer(false);
    let builder = builder.connect_timeout(SILENCE).read_timeout(SILENCE);
    let client = if is_local { builder.no_proxy() } else { builder }.build()?;
    let reply = client.get(url).send().await.map_err(reqwest::Error::without_url)?;
    ensure!(reply.status().is_success(), "the server answers HTTP {}", reply.status());
    collect(reply.content_length(), reply.bytes_stream().map(|piece| piece.map_err(reqwest::Error::without_url))).await
}

/// The image's one WebAssembly layer, or its signature. The client checks each against its digest.
async fn pull(reference: &Reference, variables: &Variables, wants_signature: bool) -> Result<Vec<u8>> {
    let protocol = if is_loopback_host(reference.registry()) { ClientProtocol::Http } else { ClientProtocol::Https };
    let (read_timeout, connect_timeout) = (Some(SILENCE), Some(SILENCE));
    let config =
        ClientConfig { protocol, read_timeout, connect_timeout, user_agent: USER_AGENT, ..ClientConfig::default() };
    let (client, account) = (oci_client::Client::try_from(config)?, variables.starting_with("TABLEHOST_REGISTRY_"));
    let is_its_account = account.get("HOST").is_some_and(|host| host.eq_ignore_ascii_case(reference.registry()));
    let auth = match (account.get("USER"), account.get("PASSWORD")) {
        (Some(user), Some(password)) if is_its_account => RegistryAuth::Basic(user.clone(), password.clone()),
        _ => RegistryAuth::Anonymous,
    };
    let (manifest, _) = client.pull_image_manifest(reference, &auth).await.map_err(|error| {
        let wants_account = matches!(error, OciError::UnauthorizedError { .. } | OciError::AuthenticationFailure(_));
        let advice = if wants_account { ". Check TABLEHOST_REGISTRY_HOST, _USER and _PASSWORD" } else { "" };
        anyhow!("{}{advice}", excerpt(&error.to_string(), 300))
    })?;
    let is_named = |layer: &OciDescriptor, word: &str| {
        let title = layer.annotations.as_ref().and_then(|notes| notes.get("org.opencontainers.image.title"));
        layer.media_type.contains(word) || title.is_some_and(|title| title.ends_with(&format!(".{word}")))
    };
    let is_wanted = |layer: &&OciDescriptor| match wants_signature {
        true => is_named(layer, "minisig"),
        false => is_named(layer, "wasm") && !is_named(layer, "minisig"),
    };
    let [layer] = manifest.layers.iter().filter(is_wanted).collect::<Vec<_>>()[..] else {
        bail!(
            "the image must have exactly one {} layer",
            if wants_signature { ".minisig" } else { "application/wasm" }
        );
    };
    collect(u64::try_from(layer.size).ok(), client.pull_blob_stream(reference, layer).await?).await
}

/// Shows a bar on a terminal, and two lines anywhere else.
async fn collect<E>(size: Option<u64>, pieces: impl Stream<Item = Result<Bytes, E>>) -> Result<Vec<u8>>
where
    anyhow::Error: From<E>,
{
    let too_large = || anyhow!("it is over the limit of {} MiB", MAX_FILE_BYTES >> 20);
    ensure!(size.is_none_or(|size| size <= MAX_FILE_BYTES), too_large());
    let bar = size.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.set_style(ProgressStyle::with_template("Downloading {wide_bar} {bytes} of {total_bytes}")?);
    if !io::stderr().is_terminal() {
        writeln!(io::stderr(), "Downloading...").ok();
    }
    let (mut pieces, mut content) = (std::pin::pin!(pieces), Vec::new());
    while let Some(piece) = pieces.next().await {
        content.extend_from_slice(&piece?);
        ensure!(content.len() as u64 <= MAX_FILE_BYTES, too_large());
        bar.set_position(content.len() as u64);
    }
    bar.finish_and_clear();
    writeln!(io::stderr(), "Downloaded {} bytes.", content.len()).ok();
    Ok(content)
}
