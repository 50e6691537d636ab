//! The route `feed`, which brings a page its views: as a stream of events or, where a proxy holds streams back, by polls.

use std::convert::Infallible;
use std::time::Duration;

use axum::Extension;
use axum::body::Body;
use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use tokio::sync::watch;

use super::feeds::{Delivery, POLL_WAIT, Snapshot, Subscription, ViewKey};
use super::refusals::{NOT_FOUND, Refusal, TOO_MANY_PAGES, WRONG_VIEWS};
use super::visitors::Visitor;

/// Keeps proxies from closing a quiet stream, and lets each end find out that the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// An event without a name. A script gets it as `message`, which no view may be called.
const VISIBLE_BEAT: &[u8] = b"data: {}\n\n";
/// A comment, for a client that may take every event for a view.
const HIDDEN_BEAT: &[u8] = b": still here\n\n";

#[derive(Deserialize)]
pub struct FeedQuery {
    views: String,
    /// Asks a stream for a heartbeat that a script can see.
    heartbeat: Option<String>,
    /// Makes it a poll. It is the `since` of the last answer, or empty.
    since: Option<String>,
}

/// What happens to a subscription.
enum Change {
    View(usize, Snapshot),
    Ended,
}

pub async fn feed(
    Extension(visitor): Extension<Visitor>,
    query: Result<Query<FeedQuery>, QueryRejection>,
) -> Result<Response, Refusal> {
    let Query(query) = query.map_err(|_| WRONG_VIEWS)?;
    let mut keys = Vec::new();
    for view in query.views.split(',') {
        let key = (visitor.viewer_of(view).ok_or(WRONG_VIEWS)?, view.to_owned());
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let delivery = match query.since.as_deref() {
        None => Delivery::Stream,
        Some("") => Delivery::FirstPoll,
        Some(_) => Delivery::NextPoll,
    };
    let place = visitor.feeds.table.setup.quota.admit_page().ok_or(TOO_MANY_PAGES)?;
    let subscription = visitor.feeds.subscribe(&keys, visitor.audience.seat(), delivery).await.ok_or(NOT_FOUND)?;
    if let Some(since) = &query.since {
        let answer = poll(&visitor, &keys, subscription, since).await;
        return Ok(([(header::CONTENT_TYPE, "application/json")], answer).into_response());
    }
    let events = events(keys, subscription, query.heartbeat.is_some());
    let events = events.take_until(visitor.until_withdrawn()).map(move |event| {
        let _held_to_the_end = &place;
        Ok::<_, Infallible>(event)
    });
    // The second keeps nginx from holding events back.
    let headers = [("content-type", "text/event-stream; charset=utf-8"), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(events)).into_response())
}

/// Each view at once, then every change, until the subscription ends.
fn events(keys: Vec<ViewKey>, mut subscription: Subscription, is_beat_visible: bool) -> impl Stream<Item = Bytes> {
    let event = move |place: usize, view: &Snapshot| {
        [&b"event: "[..], keys[place].1.as_bytes(), b"\ndata: ", &view.json, b"\n\n"].concat()
    };
    let mut first = b"retry: 2000\n\n".to_vec();
    for (place, view) in snapshots(&mut subscription).iter().enumerate() {
        first.extend(event(place, view));
    }
    if is_beat_visible {
        // It tells the page that every view has come, and so that no proxy is keeping the last of them.
        first.extend(VISIBLE_BEAT);
    }
    let changes = changes(&subscription).map(move |change| match change {
        Change::View(place, view) => Some(Bytes::from(event(place, &view))),
        Change::Ended => None,
    });
    let beat = if is_beat_visible { VISIBLE_BEAT } else { HIDDEN_BEAT };
    let beats = stream::repeat(()).then(move |()| async move {
        tokio::time::sleep(HEARTBEAT).await;
        Some(Bytes::from_static(beat))
    });
    let later = stream::select(changes, beats).scan((), |(), event| std::future::ready(event));
    stream::iter([Bytes::from(first)]).chain(later)
}

/// Waits until a view differs from the version that the page has, and gives those that do.
async fn poll(visitor: &Visitor, keys: &[ViewKey], mut subscription: Subscription, since: &str) -> Vec<u8> {
    let mut views = snapshots(&mut subscription);
    if versions(&views) == since {
        let mut changes = changes(&subscription);
        tokio::select! {
            // One commit changes several views, which then go in one answer.
            _ = changes.next() => visitor.feeds.settled().await,
            () = visitor.clone().until_withdrawn() => {}
            () = tokio::time::sleep(POLL_WAIT) => {}
        }
        views = snapshots(&mut subscription);
    }
    if has_ended(&subscription) || visitor.is_withdrawn() {
        // The page's next request is told why.
        return br#"{"since":"","views":{}}"#.to_vec();
    }
    let known: Vec<&str> = since.splitn(keys.len(), '.').collect();
    let mut changed = Vec::new();
    for (place, ((_, name), view)) in keys.iter().zip(&views).enumerate() {
        if known.get(place) != Some(&&*view.version) {
            changed.push([format!(r#""{name}":"#).as_bytes(), &view.json].concat());
        }
    }
    [format!(r#"{{"since":"{}","views":{{"#, versions(&views)).as_bytes(), &changed.join(&b','), b"}}"].concat()
}

/// The views as they are now. Only what happens after this is a change.
fn snapshots(subscription: &mut Subscription) -> Vec<Snapshot> {
    subscription.views.iter_mut().map(|view| view.borrow_and_update().clone()).collect()
}

fn versions(views: &[Snapshot]) -> String {
    views.iter().map(|view| &*view.version).collect::<Vec<_>>().join(".")
}

fn has_ended(Subscription { views, seat }: &Subscription) -> bool {
    seat.iter().any(|seat| seat.has_changed().is_err()) || views.iter().any(|view| view.has_changed().is_err())
}

fn changes(subscription: &Subscription) -> impl Stream<Item = Change> + Unpin + use<> {
    let mut sources: Vec<BoxStream<'static, Change>> = Vec::new();
    if let Some(mut seat) = subscription.seat.clone() {
        let ending = async move {
            seat.changed().await.ok();
            Change::Ended
        };
        sources.push(stream::once(ending).boxed());
    }
    for (place, view) in subscription.views.iter().cloned().enumerate() {
        let next = move |mut view: watch::Receiver<Snapshot>| async move {
            let change = match view.changed().await {
                Ok(()) => Change::View(place, view.borrow_and_update().clone()),
                Err(_) => Change::Ended,
            };
            Some((change, view))
        };
        sources.push(stream::unfold(view, next).boxed());
    }
    stream::select_all(sources)
}
