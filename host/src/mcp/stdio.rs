//! The stdio transport: one message a line. It is ours so that calls join their lane in the order they were read.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rmcp::model::{
    CallToolRequestParams, ClientJsonRpcMessage, ClientNotification, ClientRequest, RequestId, ServerJsonRpcMessage,
};
use rmcp::transport::Transport;
use rmcp::transport::io::{StdioReader, StdioWriter, stdio_pipes};
use rmcp::{ErrorData, RoleServer};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use super::incoming::{self, Incoming, MAX_MESSAGE_BYTES};
use super::retries::Retries;
use super::{Admitted, Arrival};
use crate::table::Table;

/// How much is kept of each end of a longer line, to find its id in.
const KEPT_END_BYTES: usize = 1 << 10;
/// With this many answers not yet written, reading waits.
const MAX_PENDING: u32 = 256;
/// How long requests may still take once input has ended, which leaves room for a first compile. rmcp adds 5 s.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(15);

struct Writer {
    stdout: tokio::sync::Mutex<StdioWriter>,
    /// Nobody is listening, so no further call may change anything.
    is_broken: AtomicBool,
}

pub struct Stdio {
    table: Arc<Table>,
    retries: Arc<Retries>,
    reader: BufReader<StdioReader>,
    writer: Arc<Writer>,
    /// The line so far. It lives here because rmcp drops `receive` whenever it has something to send.
    line: Vec<u8>,
    is_oversized: bool,
    unread: VecDeque<Incoming>,
    batches: Vec<Batch>,
    room: Arc<Semaphore>,
    /// The requests with rmcp, each with its share of `room`.
    pending: HashMap<RequestId, OwnedSemaphorePermit>,
    input_ended: Option<Instant>,
}

struct Batch {
    awaited: Vec<Option<RequestId>>,
    answers: Vec<ServerJsonRpcMessage>,
}

impl Stdio {
    pub fn new(table: Arc<Table>) -> Self {
        let (reader, writer) = stdio_pipes();
        Self {
            table,
            retries: Arc::default(),
            reader: BufReader::with_capacity(64 << 10, reader),
            writer: Arc::new(Writer { stdout: writer.into(), is_broken: AtomicBool::new(false) }),
            line: Vec::new(),
            is_oversized: false,
            unread: VecDeque::new(),
            batches: Vec::new(),
            room: Arc::new(Semaphore::new(MAX_PENDING as usize)),
            pending: HashMap::new(),
            input_ended: None,
        }
    }

    /// Queues the next line's messages. Gives nothing at the end of input.
    async fn read_line(&mut self) -> Option<()> {
        loop {
            let available = self.reader.fill_buf().await.ok()?;
            let newline = available.iter().position(|byte| *byte == b'\n');
            let taken = newline.map_or(available.len(), |at| at + 1);
            self.line.extend_from_slice(&available[..taken]);
            self.reader.consume(taken);
            if self.line.len() > MAX_MESSAGE_BYTES {
                self.line.drain(KEPT_END_BYTES..self.line.len() - KEPT_END_BYTES);
                self.is_oversized = true;
            }
            if taken == 0 && self.line.is_empty() {
                return None;
            }
            if newline.is_some() || taken == 0 {
                let line = std::mem::take(&mut self.line);
                self.queue(&line);
                return Some(());
            }
        }
    }

    fn queue(&mut self, line: &[u8]) {
        let (text, is_malformed) = encoding_rs::UTF_8.decode_with_bom_removal(line);
        let (message, is_oversized) = (text.trim(), std::mem::take(&mut self.is_oversized));
        if is_oversized || is_malformed {
            let fault = if is_oversized { incoming::too_large() } else { "The message is not UTF-8.".to_owned() };
            let id = incoming::trailing_id(message).or_else(|| incoming::leading_id(message));
            self.unread.push_back(Incoming::Refuse(id, ErrorData::invalid_request(fault, None)));
        } else if message.starts_with('[') {
            self.queue_batch(message);
        } else if !message.is_empty() {
            self.unread.push_back(incoming::read(message));
        }
    }

    fn queue_batch(&mut self, line: &str) {
        let messages = match incoming::split_batch(line) {
            Ok(messages) => messages,
            Err(error) => return self.unread.push_back(Incoming::Refuse(None, error)),
        };
        let messages: Vec<Incoming> = messages.into_iter().map(|message| incoming::read(message.get())).collect();
        let awaited = messages.iter().filter_map(Incoming::answer_id);
        let batch = Batch { awaited: awaited.collect(), answers: Vec::new() };
        if !batch.awaited.is_empty() {
            self.batches.push(batch);
        }
        self.unread.extend(messages);
    }

    /// The line to write now that a request has its answer, or has been cancelled and gets none.
    fn settle(
        &mut self,
        id: Option<RequestId>,
        answer: Option<ServerJsonRpcMessage>,
    ) -> Option<serde_json::Result<Vec<u8>>> {
        let mut places = self.batches.iter().enumerate();
        let found = places.find_map(|(index, batch)| Some((index, batch.awaited.iter().position(|one| *one == id)?)));
        let Some((index, position)) = found else { return answer.as_ref().map(serde_json::to_vec) };
        let batch = &mut self.batches[index];
        batch.awaited.swap_remove(position);
        batch.answers.extend(answer);
        let answers = batch.awaited.is_empty().then(|| self.batches.remove(index).answers)?;
        (!answers.is_empty()).then(|| serde_json::to_vec(&answers))
    }

    /// Writes from `receive`, which may be dropped at any await.
    fn write_apart(
        &mut self,
        id: Option<RequestId>,
        answer: Option<ServerJsonRpcMessage>,
        share: Option<OwnedSemaphorePermit>,
    ) {
        let line = self.settle(id, answer);
        tokio::spawn(Arc::clone(&self.writer).write(line, share));
    }

    fn admit(&self, id: &RequestId, call: &CallToolRequestParams) -> Option<Admitted> {
        let queued = self.table.enqueue(&call.name).ok()?;
        if queued.is_read() {
            return Some((queued, None));
        }
        let attempt = self.retries.arrive(id, &call.name, call.arguments.as_ref().unwrap_or(&serde_json::Map::new()));
        Some((queued, Some(attempt)))
    }

    /// Does what must be done in the order of arrival, and gives the message if rmcp is to handle it.
    fn accept(&mut self, incoming: Incoming, share: Option<OwnedSemaphorePermit>) -> Option<ClientJsonRpcMessage> {
        let (id, error) = match incoming {
            Incoming::Ignore => return None,
            Incoming::Refuse(id, error) => (id, error),
            Incoming::Deliver(mut message) => match &mut *message {
                // rmcp would run both, and answer one.
                ClientJsonRpcMessage::Request(request) if self.pending.contains_key(&request.id) => (
                    Some(request.id.clone()),
                    ErrorData::invalid_request("A request with this id is still running.", None),
                ),
                ClientJsonRpcMessage::Request(request) => {
                    // A subscription is never answered, and must not keep the server waiting once its input has ended.
                    if let Some(share) = share
                        && request.request.method() != "subscriptions/listen"
                    {
                        self.pending.insert(request.id.clone(), share);
                    }
                    if let ClientRequest::CallToolRequest(call) = &mut request.request {
                        let admitted = self.admit(&request.id, &call.params);
                        call.extensions.insert(Arrival(Arc::new(Mutex::new(admitted))));
                    }
                    return Some(*message);
                }
                ClientJsonRpcMessage::Notification(notice) => {
                    if let ClientNotification::CancelledNotification(cancelled) = &notice.notification
                        && let Some(id) = &cancelled.params.request_id
                    {
                        self.retries.cancel(id);
                        if let Some(share) = self.pending.remove(id) {
                            self.write_apart(Some(id.clone()), None, Some(share));
                        }
                    }
                    return Some(*message);
                }
                _ => return None,
            },
        };
        self.write_apart(id.clone(), Some(ServerJsonRpcMessage::error(error, id)), share);
        None
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        let answered = match &message {
            ServerJsonRpcMessage::Response(response) => Some(response.id.clone()),
            ServerJsonRpcMessage::Error(error) => error.id.clone(),
            _ => None,
        };
        let share = answered.as_ref().and_then(|id| self.pending.remove(id));
        let line =
            if answered.is_some() { self.settle(answered, Some(message)) } else { Some(serde_json::to_vec(&message)) };
        Arc::clone(&self.writer).write(line, share)
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while self.input_ended.is_none() && !self.writer.is_broken.load(Ordering::Relaxed) {
            let Some(next) = self.unread.front() else {
                self.input_ended = self.read_line().await.is_none().then(Instant::now);
                continue;
            };
            let share = match next.answer_id() {
                Some(_) => Arc::clone(&self.room).acquire_owned().await.ok(),
                None => None,
            };
            let next = self.unread.pop_front()?;
            if let Some(message) = self.accept(next, share) {
                return Some(message);
            }
        }
        tokio::time::timeout_at(self.input_ended? + SHUTDOWN_GRACE, self.room.acquire_many(MAX_PENDING)).await.ok();
        None
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Writer {
    async fn write(
        self: Arc<Self>,
        line: Option<serde_json::Result<Vec<u8>>>,
        _share: Option<OwnedSemaphorePermit>,
    ) -> io::Result<()> {
        let Some(mut line) = line.transpose()? else { return Ok(()) };
        line.push(b'\n');
        let mut stdout = self.stdout.lock().await;
        let written = async { stdout.write_all(&line).await.and(stdout.flush().await) }.await;
        self.is_broken.fetch_or(written.is_err(), Ordering::Relaxed);
        written
    }
}
