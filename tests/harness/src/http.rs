//! An HTTP/1.1 client for servers on this computer.
//!
//! It is not a library's, because tests send requests that a library would refuse and break connections at chosen
//! moments, and because the load generator shares its cores with the server that it measures.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Instant;
use std::{fmt, iter};

use serde_json::Value;

use crate::PATIENCE;

/// Room for a usual response's head, so that reading one allocates once.
const USUAL_HEAD_BYTES: usize = 512;

/// The bytes of a request, which can be sent any number of times.
pub struct Request {
    port: u16,
    bytes: Vec<u8>,
}

/// A connection that is kept for one request after another.
pub struct Connection(BufReader<TcpStream>);

/// A response that has been read to its end.
pub struct Response {
    pub status: u16,
    /// The status line and the headers, as they came.
    pub head: String,
    pub body: Vec<u8>,
}

/// A response whose body is still to be read, and may be a feed of events that never ends.
pub struct OpenResponse {
    pub status: u16,
    /// The status line and the headers, as they came.
    pub head: String,
    body: BufReader<Body<BufReader<TcpStream>>>,
}

/// Reads one body, and nothing after it. A body that is cut short is an error.
struct Body<R> {
    reader: R,
    /// The bytes left in the body, or in the current chunk.
    left: u64,
    has_more_chunks: bool,
}

impl Request {
    /// `line` is a method and a path, such as `GET /health`. `Host` and `Content-Length` are added.
    /// A header replaces any earlier one of its name, those two included, and one with an empty value is not sent.
    pub fn new(port: u16, line: &str, headers: &[(&str, &str)], body: impl AsRef<[u8]>) -> Self {
        let (host, length) = (format!("127.0.0.1:{port}"), body.as_ref().len().to_string());
        let headers = [&[("Host", &*host), ("Content-Length", &length)], headers].concat();
        let mut head = format!("{line} HTTP/1.1\r\n");
        for (index, (name, value)) in headers.iter().enumerate() {
            let is_replaced = headers[index + 1..].iter().any(|(later, _)| later.eq_ignore_ascii_case(name));
            if !is_replaced && !value.is_empty() {
                head += &format!("{name}: {value}\r\n");
            }
        }
        Self { port, bytes: [head.as_bytes(), b"\r\n", body.as_ref()].concat() }
    }

    /// Sends it on a connection of its own, and does not wait for the response.
    pub fn send(&self) -> io::Result<TcpStream> {
        let mut stream = connect(self.port)?;
        // A server may answer and hang up before it has read a body that it refuses.
        stream.write_all(&self.bytes).ok();
        Ok(stream)
    }

    /// Sends it, and waits for the whole response.
    #[track_caller]
    pub fn fetch(&self) -> Response {
        self.send().and_then(Response::read).unwrap()
    }

    /// Sends it, and waits only for the response's head.
    #[track_caller]
    pub fn open(&self) -> OpenResponse {
        let (status, head, body) = self.send().and_then(|stream| read_head(BufReader::new(stream))).unwrap();
        OpenResponse { status, head, body: BufReader::new(body) }
    }
}

impl Connection {
    pub fn open(port: u16) -> io::Result<Self> {
        Ok(Self(BufReader::new(connect(port)?)))
    }

    pub fn exchange(&mut self, request: &Request) -> io::Result<Response> {
        self.0.get_mut().write_all(&request.bytes)?;
        read_response(&mut self.0)
    }
}

impl Response {
    /// Reads all of it before closing, since unread bytes would make the close a reset.
    pub fn read(stream: TcpStream) -> io::Result<Self> {
        read_response(BufReader::new(stream))
    }

    /// The header's value, which is empty if there is no such header.
    pub fn header(&self, name: &str) -> &str {
        header(&self.head, name)
    }

    #[track_caller]
    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    /// The body, or the last event of a stream.
    #[track_caller]
    pub fn json(&self) -> Value {
        let event = self.text().lines().filter_map(|line| line.strip_prefix("data:")).next_back();
        let parsed = serde_json::from_str(event.unwrap_or(self.text()));
        assert!(parsed.is_ok(), "{self:?}");
        parsed.unwrap()
    }

    /// The structured content of an MCP call that must have succeeded.
    #[track_caller]
    pub fn success(&self) -> Value {
        let mut answer = self.json();
        assert!(self.status == 200 && answer["result"]["isError"] == false, "{self:?}");
        answer["result"]["structuredContent"].take()
    }
}

impl fmt::Debug for Response {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.head, String::from_utf8_lossy(&self.body))
    }
}

impl OpenResponse {
    /// The header's value, which is empty if there is no such header.
    pub fn header(&self, name: &str) -> &str {
        header(&self.head, name)
    }

    /// Reads the rest of the body.
    #[track_caller]
    pub fn finish(mut self) -> Response {
        let mut body = Vec::new();
        self.body.read_to_end(&mut body).unwrap();
        Response { status: self.status, head: self.head, body }
    }

    /// The body's next line, or none at its end.
    #[track_caller]
    pub fn line(&mut self) -> Option<String> {
        (&mut self.body).lines().next().transpose().unwrap()
    }

    /// The next event's name and data, or none once the feed has ended.
    #[track_caller]
    pub fn event(&mut self) -> Option<(String, Value)> {
        assert_eq!(self.status, 200);
        let started = Instant::now();
        loop {
            // A feed's comments keep the socket from timing out.
            assert!(started.elapsed() < PATIENCE, "no event came");
            if let Some(name) = self.line()?.strip_prefix("event: ") {
                let data = serde_json::from_str(self.line()?.strip_prefix("data: ").unwrap()).unwrap();
                return Some((name.to_owned(), data));
            }
        }
    }

    /// Waits until the server ends the feed.
    pub fn end(mut self) {
        while self.event().is_some() {}
    }

    /// Reads events until one holds the text, and gives its data.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> Value {
        let found = iter::from_fn(|| self.event()).find(|(_, data)| data.to_string().contains(text));
        found.expect("the feed ended").1
    }
}

impl<R: BufRead> Body<R> {
    fn begin_chunk(&mut self) -> io::Result<()> {
        let mut size = String::new();
        // The chunk before this one ends with a line break.
        while size.trim().is_empty() {
            append_line(&mut self.reader, &mut size)?;
        }
        self.left = u64::from_str_radix(size.trim(), 16).map_err(io::Error::other)?;
        if self.left == 0 {
            self.has_more_chunks = false;
            append_line(&mut self.reader, &mut size)?;
        }
        Ok(())
    }
}

impl<R: BufRead> Read for Body<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 && self.has_more_chunks {
            self.begin_chunk()?;
        }
        if self.left == 0 || buffer.is_empty() {
            return Ok(0);
        }
        let count = (&mut self.reader).take(self.left).read(buffer)?;
        if count == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.left -= count as u64;
        Ok(count)
    }
}

fn connect(port: u16) -> io::Result<TcpStream> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}

fn read_response(reader: impl BufRead) -> io::Result<Response> {
    let (status, head, mut rest) = read_head(reader)?;
    let mut body = Vec::with_capacity(rest.left as usize);
    rest.read_to_end(&mut body)?;
    Ok(Response { status, head, body })
}

/// Gives the status, the head's text, and a reader of the body that follows.
fn read_head<R: BufRead>(reader: R) -> io::Result<(u16, String, Body<R>)> {
    let mut body = Body { reader, left: 0, has_more_chunks: false };
    let mut head = String::with_capacity(USUAL_HEAD_BYTES);
    let status_line = append_line(&mut body.reader, &mut head)?;
    let status = status_line.split(' ').nth(1).unwrap_or_default().parse().map_err(io::Error::other)?;
    while let Some((name, value)) = append_line(&mut body.reader, &mut head)?.split_once(':') {
        if name.eq_ignore_ascii_case("content-length") {
            body.left = value.trim().parse().map_err(io::Error::other)?;
        } else if name.eq_ignore_ascii_case("transfer-encoding") {
            body.has_more_chunks = true;
        }
    }
    Ok((status, head, body))
}

/// Adds a whole line to the text, and gives that line.
fn append_line<'a>(reader: &mut impl BufRead, text: &'a mut String) -> io::Result<&'a str> {
    let start = text.len();
    reader.read_line(text)?;
    let line = &text[start..];
    if line.ends_with('\n') { Ok(line) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

fn header<'a>(head: &'a str, name: &str) -> &'a str {
    let mut headers = head.lines().filter_map(|line| line.split_once(':'));
    headers.find(|(own, _)| own.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_response_is_read_to_its_end_and_no_further() {
        let mut stream = concat!(
            "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\none",
            "HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n2\r\ntw\r\n1\r\no\r\n0\r\n\r\n",
            "HTTP/1.1 429 Too Many Requests\r\ncontent-length: 0\r\n\r\n",
        )
        .as_bytes();
        for expected in [(200, "one"), (200, "two"), (429, "")] {
            let response = read_response(&mut stream).unwrap();
            assert_eq!((response.status, response.text()), expected);
        }
        assert!(stream.is_empty());
    }

    #[test]
    fn a_response_that_is_cut_short_is_an_error() {
        for cut in [
            "",
            "HTTP/1.1 200 OK\r\ncontent-le",
            "HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\ncut",
            "HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n3\r\ncut\r\n",
        ] {
            assert!(read_response(cut.as_bytes()).is_err(), "{cut}");
        }
    }

    #[test]
    fn a_header_replaces_or_removes_an_earlier_one() {
        let request = Request::new(1, "POST /", &[("A", "1"), ("host", "b"), ("Content-Length", ""), ("A", "2")], "x");
        assert_eq!(str::from_utf8(&request.bytes), Ok("POST / HTTP/1.1\r\nhost: b\r\nA: 2\r\n\r\nx"));
    }
}
