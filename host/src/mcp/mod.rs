//! MCP in every revision that rmcp serves. Only this module imports `rmcp`, and only it writes to stdout while serving.

mod content;
pub mod http;
mod incoming;
mod retries;
mod stdio;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, GetPromptRequestParams, GetPromptResponse,
    GetPromptResult, GetSkillRequestParams, GetSkillResult, Implementation, ListPromptsResult, ListResourcesResult,
    ListSkillsResult, ListToolsResult, PaginatedRequestParams, ReadResourceRequestParams, ReadResourceResponse,
    ReadResourceResult, ServerConfig, SubscriptionFilter, ToolAnnotations,
};
use rmcp::service::{NotificationContext, RequestContext, ServerInitializeError, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::catalog::{self, schema};
use crate::contract::Reply;
use crate::table::{QueuedCall, Table, host_failed};
use crate::util::lock;

/// How long the answer to a call that was given up is kept for its retry: time for a phone to find the network again,
/// and less than a round of a fight.
pub const KEPT_FOR: Duration = Duration::from_secs(120);
const SERVER_INFO: &str = "io.modelcontextprotocol/serverInfo";

/// Serves one table until stdin ends. With `reloads`, clients are told when its tools change.
pub async fn serve_stdio(table: Arc<Table>, reloads: bool) -> anyhow::Result<()> {
    let transport = stdio::Stdio::new(Arc::clone(&table));
    match (Server { table, reloads, runner: None }).serve(transport).await {
        Ok(running) => drop(running.waiting().await?),
        Err(ServerInitializeError::ConnectionClosed(_)) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

/// A reply as a client gets it.
pub fn result_json(reply: Reply) -> serde_json::Result<String> {
    let mut result = tool_result(reply);
    result.result_type = None;
    serde_json::to_string(&result)
}

/// The same for a call and its retry, which has another id.
pub fn fingerprint(tool: &str, arguments: &Map<String, Value>) -> String {
    let mut arguments = Value::Object(arguments.clone());
    arguments.sort_all_objects();
    format!("{:.32x}", Sha256::new().chain_update(tool).chain_update(arguments.to_string()).finalize())
}

/// What the transport attaches to a call as it arrives: rmcp starts its handlers in no particular order.
#[derive(Clone)]
struct Arrival(Arc<Mutex<Option<Admitted>>>);

/// A call's places and, if it may write, its attempt.
type Admitted = (QueuedCall, Option<retries::Attempt>);

struct Server {
    table: Arc<Table>,
    reloads: bool,
    /// Over HTTP, what runs a call. Over stdio each brings its [`Arrival`].
    runner: Option<Arc<dyn http::CallRunner>>,
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let info = ServerConfig::new(content::capabilities(&self.table.plugins().catalog, self.reloads))
            .with_server_info(identity());
        match self.table.plugins().catalog.instructions() {
            instructions if instructions.is_empty() => info,
            instructions => info.with_instructions(instructions),
        }
    }

    /// A client of a revision with `initialize` is simply told.
    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        let mut loaded = self.table.watch_plugins();
        tokio::spawn(async move {
            while loaded.changed().await.is_ok() && context.peer.notify_tool_list_changed().await.is_ok() {}
        });
    }

    fn accepted_subscription_filter(&self, _: &SubscriptionFilter) -> Option<SubscriptionFilter> {
        self.reloads.then(|| SubscriptionFilter::builder().tools_list_changed().build())
    }

    async fn listen(&self, context: SubscriptionContext) -> Result<(), ErrorData> {
        let mut loaded = self.table.watch_plugins();
        loop {
            tokio::select! {
                () = context.cancelled() => return Ok(()),
                // It fails for a client that did not ask for these.
                Ok(()) = loaded.changed() => context.sink().notify_tool_list_changed().await.unwrap_or_default(),
            }
        }
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let mut result =
            ListToolsResult::with_all_items(self.table.plugins().catalog.tools().map(listed_tool).collect());
        if is_stateless(&context) {
            name_server(&mut result.meta);
        }
        Ok(result)
    }

    async fn list_resources(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListResourcesResult, ErrorData> {
        typed(content::resources(&self.table.plugins().catalog), &context)
    }

    async fn read_resource(
        &self,
        request: ReadResourceRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<ReadResourceResponse, ErrorData> {
        typed::<ReadResourceResult>(content::read(&self.table, &request.uri).await?, &context).map(Into::into)
    }

    async fn list_skills(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListSkillsResult, ErrorData> {
        typed(content::skills(&self.table).await, &context)
    }

    async fn get_skill(
        &self,
        request: GetSkillRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<GetSkillResult, ErrorData> {
        typed(content::skill(&self.table, &request.uri).await?, &context)
    }

    async fn list_prompts(
        &self,
        _: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListPromptsResult, ErrorData> {
        typed(content::prompts(&self.table.plugins().catalog), &context)
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<GetPromptResponse, ErrorData> {
        typed::<GetPromptResult>(content::prompt(&self.table.plugins().catalog, &request.name)?, &context)
            .map(Into::into)
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let arguments = request.arguments.unwrap_or_default();
        let reply = match &self.runner {
            Some(runner) => runner.run(http::id_text(&context.id), request.name.into_owned(), arguments).await,
            None => self.run_in_order(&request.name, arguments, &context).await,
        };
        let mut result = tool_result(reply.map_err(|unknown| ErrorData::invalid_params(unknown, None))?);
        if is_stateless(&context) {
            name_server(&mut result.meta);
        }
        Ok(result.into())
    }
}

impl Server {
    /// Fails for a tool that is not offered.
    async fn run_in_order(
        &self,
        tool: &str,
        arguments: Map<String, Value>,
        context: &RequestContext<RoleServer>,
    ) -> Result<Reply, String> {
        let (queued, attempt) = match context.extensions.get::<Arrival>().and_then(|arrival| lock(&arrival.0).take()) {
            Some(admitted) => admitted,
            None => (self.table.enqueue(tool)?, None),
        };
        let (table, cancelled) = (Arc::clone(&self.table), context.ct.clone());
        // On a task of its own: rmcp sends no answer for a handler that panics.
        let call = tokio::spawn(async move {
            match attempt {
                Some(attempt) => attempt.run(&table, queued, arguments, cancelled).await,
                None => table.call(queued, arguments, cancelled).await,
            }
        });
        Ok(call.await.unwrap_or_else(|error| host_failed(&error)))
    }
}

/// A result's JSON as rmcp's type for it.
fn typed<T: serde::de::DeserializeOwned>(
    mut result: serde_json::Value,
    context: &RequestContext<RoleServer>,
) -> Result<T, ErrorData> {
    result["resultType"] = "complete".into();
    if is_stateless(context) {
        result["_meta"] = serde_json::json!({SERVER_INFO: identity()});
    }
    serde_json::from_value(result).map_err(|error| ErrorData::internal_error(error.to_string(), None))
}

fn identity() -> Implementation {
    Implementation::new("tablehost", env!("CARGO_PKG_VERSION"))
}

/// Whether the request is of a revision without `initialize`, whose results each name the server.
fn is_stateless(context: &RequestContext<RoleServer>) -> bool {
    context
        .protocol_version()
        .is_some_and(|version| version.as_str() >= rmcp::model::ProtocolVersion::V_2026_07_28.as_str())
}

fn name_server(meta: &mut Option<rmcp::model::MetaObject>) {
    meta.get_or_insert_default().insert(SERVER_INFO.to_owned(), serde_json::json!(identity()));
}

fn listed_tool(tool: &catalog::Tool) -> rmcp::model::Tool {
    let hints = &tool.annotations;
    let annotations = ToolAnnotations::new()
        .read_only(hints.read_only_hint)
        .destructive(hints.destructive_hint)
        .idempotent(hints.idempotent_hint)
        .open_world(hints.open_world_hint);
    let mut listed =
        rmcp::model::Tool::new(tool.name.clone(), tool.description.clone(), schema::listed(&tool.input_schema.json))
            .with_annotations(annotations);
    listed.meta = tool.meta.clone().map(Into::into);
    listed
}

fn tool_result(Reply { is_error, text, data, extra, .. }: Reply) -> CallToolResult {
    let unreadable = |error| ContentBlock::text(format!("The plugin gave a content block that is malformed: {error}."));
    let blocks = extra.content.into_iter().map(|block| serde_json::from_value(block.0).unwrap_or_else(unreadable));
    let content = [ContentBlock::text(text)].into_iter().chain(blocks).collect();
    let is_flagged = is_error && extra.flags_error != Some(false);
    let mut result = if is_flagged { CallToolResult::error(content) } else { CallToolResult::success(content) };
    result.structured_content = data.map(Value::Object);
    result.meta = extra.meta.map(Into::into);
    result
}
