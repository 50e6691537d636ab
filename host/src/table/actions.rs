//! Actions: what a page or a widget sends back. One runs like a tool that writes, but for the audience whose link was
//! used, and each id runs once. Only the plugin's own words, and nothing of a crash, go back to the page.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::time::{Instant, timeout};
use tracing::Instrument;

use super::call::MAX_WAIT_TO_SEND;
use super::quota::Bucket;
use super::slot::{Places, Purpose};
use super::{CALL_DEADLINE, PluginSlot, READ_ONLY_SERVER, Table};
use crate::catalog::{MAX_ACTION_ID_BYTES, arguments};
use crate::contract::{Audience, Reply};
use crate::services::SentWrites;
use crate::store::{Note, Space, StoreError};
use crate::util::{excerpt, lock, now_ms};

/// An action is a tap, or a few lines of text.
pub const MAX_ACTION_BYTES: usize = 64 << 10;
/// The game master's may hold a picture.
pub const MAX_GM_ACTION_BYTES: usize = 8 << 20;
/// For each seat, and for the table screen and the game master. Aiming a spell or typing a search sends a few a second.
const ACTIONS_A_MINUTE: u32 = 240;
/// Past this many senders' rates, those of senders that have rested are forgotten.
const MAX_RATES: usize = 1_000;
/// A result is kept with its receipt. What changed reaches the page through its views.
const MAX_RESULT_BYTES: usize = 16 << 10;
/// Longer than a phone goes on trying to deliver a tap.
const RECEIPT_KEPT_MS: i64 = 3_600_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionRequest {
    id: String,
    action: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

#[derive(Debug, Deserialize, Serialize, thiserror::Error)]
pub enum ActionError {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Forbidden(String),
    #[error("This id was used for another action. Send a new one.")]
    IdTaken,
    #[error("That is too fast. Try again in {} s.", .0.as_secs())]
    TooFast(Duration),
    /// The plugin refused it, in these words.
    #[error("{0}")]
    Refused(String),
    /// It names no cause, since that may be a secret.
    #[error("The action failed, and the log says why. Look before you repeat it.")]
    Failed,
}

/// What is kept of an action that may have changed something.
#[derive(Deserialize, Serialize)]
struct ActionReceipt {
    /// The digest of the action and its arguments.
    request: String,
    answer: Result<Value, ActionError>,
}

#[derive(Default)]
pub(super) struct Rates(Mutex<BTreeMap<Audience, Bucket>>);

impl Table {
    /// It must be awaited to its end, or nobody would know whether it was kept.
    pub async fn act(
        self: &Arc<Self>,
        slot: Arc<PluginSlot>,
        audience: Audience,
        request: ActionRequest,
    ) -> Result<Value, ActionError> {
        let span = tracing::debug_span!("action", table = self.setup.name, action = excerpt(&request.action, 40));
        let table = Arc::clone(self);
        let work = async move { table.run_logged(&slot, slot.join(), audience, &request).await };
        self.setup.quota.meter(Box::pin(work.instrument(span))).await
    }

    /// The tool through which a widget acts, as the game master.
    pub(super) async fn act_for_widget(
        &self,
        slot: &PluginSlot,
        places: Places,
        request: &str,
    ) -> Result<Reply, String> {
        let request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        let result = self.run_logged(slot, places, Audience::GameMaster, &request).await;
        let data = json!({"ok": true, "result": result.map_err(|error| error.to_string())?});
        Ok(Reply { text: data.to_string(), data: data.as_object().cloned(), ..Reply::default() })
    }

    async fn run_logged(
        &self,
        slot: &PluginSlot,
        places: Places,
        audience: Audience,
        request: &ActionRequest,
    ) -> Result<Value, ActionError> {
        let arguments = self.accept_action(slot, &audience, request)?;
        let logged = self.activity.begin(&slot.plugin, "action", &request.action, &request.arguments);
        let answer = self.run_once(slot, places, audience, request, &arguments).await;
        let said = answer.as_ref().map_or_else(ActionError::to_string, Value::to_string);
        self.activity.end(logged, &said, answer.is_err());
        answer
    }

    /// Gives the arguments as the plugin gets them.
    fn accept_action(
        &self,
        slot: &PluginSlot,
        audience: &Audience,
        request: &ActionRequest,
    ) -> Result<String, ActionError> {
        self.action_rates.count(audience)?;
        if self.setup.read_only {
            return Err(ActionError::Forbidden(READ_ONLY_SERVER.to_owned()));
        }
        if !(1..=MAX_ACTION_ID_BYTES).contains(&request.id.len()) {
            return Err(ActionError::Invalid(format!("An action's id has 1 to {MAX_ACTION_ID_BYTES} bytes.")));
        }
        let Some(action) = slot.plugin.manifest.actions_of(audience.role()).find(|own| own.name == request.action)
        else {
            return Err(ActionError::Forbidden(format!("This page has no action {:?}.", excerpt(&request.action, 60))));
        };
        arguments::accept_within(MAX_GM_ACTION_BYTES, &action.name, &action.input_schema, request.arguments.clone())
            .map_err(ActionError::Invalid)
    }

    /// The receipt is looked for and written within the action's own transaction, so two sendings cannot both run.
    async fn run_once(
        &self,
        slot: &PluginSlot,
        mut places: Places,
        audience: Audience,
        request: &ActionRequest,
        arguments: &String,
    ) -> Result<Value, ActionError> {
        let (deadline, sent, receipts) = (Instant::now() + CALL_DEADLINE, &SentWrites::default(), self.receipts());
        let key = digest(json!([slot.space.name, audience.role().name(), audience.seat(), request.id]));
        let request_digest = digest(json!([request.action, request.arguments]));
        let beginning = async {
            let program = slot.take_turn(self, &mut places).await.map_err(|cause| self.action_failed(&cause))?;
            let admitted = self.setup.quota.admit_guest(slot.limits_until(deadline)).await;
            let (limits, running) = admitted.map_err(|over| ActionError::TooFast(over.wait))?;
            let begun = slot.begin(self, Purpose::Action(audience), limits, Some(&mut places), sent).await;
            Ok((program, begun.map_err(|error| self.action_failed(&error))?, running))
        };
        let begun = timeout(MAX_WAIT_TO_SEND, beginning).await;
        let (program, mut access, _running) = begun.map_err(|_| self.action_failed(&StoreError::Busy))??;

        let earlier = async { access.transaction.get().await?.host_note(&receipts, &key).await };
        if let Some(earlier) = earlier.await.map_err(|error| self.action_failed(&error))? {
            let earlier: ActionReceipt = serde_json::from_str(&earlier).map_err(|error| self.action_failed(&error))?;
            return if earlier.request == request_digest { earlier.answer } else { Err(ActionError::IdTaken) };
        }

        let receipt = |answer, kept_ms| {
            let json = json!(ActionReceipt { request: request_digest.clone(), answer }).to_string();
            Note { json, expires_ms: now_ms() + kept_ms }
        };
        let store_apart = async |note| self.setup.database.set_host_note(&receipts, key.clone(), note).await;
        // What reaches a service cannot be taken back, so from here on the action counts as tried, even after a crash.
        let may_send = !slot.services.is_empty();
        if may_send {
            let tried = receipt(Err(ActionError::Failed), RECEIPT_KEPT_MS);
            store_apart(tried).await.map_err(|error| self.action_failed(&error))?;
        }

        let run = program.act(access, &request.action, arguments).await;
        let (mut answer, mut access) = match slot.finish(self, &request.action, run, sent).await {
            Ok((returned, access)) => (self.parse_result(returned), access),
            Err(_) => (Err(ActionError::Failed), None),
        };
        if let (Ok(result), Some(access)) = (&answer, &mut access) {
            let transaction = access.transaction.get().await.map_err(|error| self.action_failed(&error))?;
            transaction.set_host_note(&receipts, key.clone(), receipt(Ok(result.clone()), RECEIPT_KEPT_MS));
        }
        if slot.commit(self, access, answer.is_ok(), sent).await.is_err() {
            answer = Err(ActionError::Failed);
        } else if may_send && answer.is_err() && sent.is_empty() {
            // Nothing has happened after all, so the id is free again.
            store_apart(receipt(Err(ActionError::Failed), 0)).await.ok();
        }
        answer
    }

    fn parse_result(&self, returned: Result<String, String>) -> Result<Value, ActionError> {
        match returned {
            Ok(json) if json.len() > MAX_RESULT_BYTES => {
                Err(self.action_failed(&format!("Its result is over {MAX_RESULT_BYTES} bytes.")))
            }
            Ok(json) => serde_json::from_str(&json).map_err(|_| self.action_failed(&"Its result is not JSON.")),
            Err(refusal) => Err(ActionError::Refused(excerpt(&refusal, 2_000))),
        }
    }

    fn action_failed(&self, cause: &dyn std::fmt::Display) -> ActionError {
        self.setup.quota.log_error(&format!("An action failed. {cause}"));
        ActionError::Failed
    }

    fn receipts(&self) -> Space {
        Space::new(&self.setup.id, ":actions")
    }
}

impl Rates {
    fn count(&self, audience: &Audience) -> Result<(), ActionError> {
        let mut rates = lock(&self.0);
        if rates.len() > MAX_RATES {
            rates.retain(|_, bucket| bucket.take(0.0).is_ok() && !bucket.is_full());
        }
        let bucket = rates.entry(audience.clone()).or_insert_with(|| Bucket::new(ACTIONS_A_MINUTE));
        bucket.take(1.0).map_err(|wait| ActionError::TooFast(Duration::from_secs(wait.as_secs() + 1)))
    }
}

fn digest(mut value: Value) -> String {
    value.sort_all_objects();
    crate::util::short_digest(&value.to_string())
}
