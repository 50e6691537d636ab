//! Just enough HTTP/1.1 to send a prepared request over a kept connection, and to read its answer.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use crate::Result;

/// Far beyond a first compile on a busy machine: only a hung server meets it.
const SILENCE: Duration = Duration::from_secs(120);

pub struct Connection {
    stream: BufReader<TcpStream>,
    body: Vec<u8>,
}

impl Connection {
    pub fn open(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(SILENCE))?;
        Ok(Self { stream: BufReader::new(stream), body: Vec::new() })
    }

    /// The answer's body. Any status but 200 is an error.
    pub fn exchange(&mut self, request: &str) -> Result<&str> {
        self.stream.get_mut().write_all(request.as_bytes())?;
        read_answer(&mut self.stream, &mut self.body)
    }
}

fn read_answer<'a>(stream: &mut impl BufRead, body: &'a mut Vec<u8>) -> Result<&'a str> {
    let mut buffer = String::new();
    let status: u16 = line(stream, &mut buffer)?.split(' ').nth(1).unwrap_or_default().parse()?;
    let mut length = None;
    while let Some((name, value)) = line(stream, &mut buffer)?.split_once(':') {
        if name.eq_ignore_ascii_case("content-length") {
            length = Some(value.trim().parse()?);
        }
    }
    body.clear();
    match length {
        Some(length) => append(stream, length, body)?,
        None => loop {
            let length = u64::from_str_radix(line(stream, &mut buffer)?, 16)?;
            append(stream, length, body)?;
            line(stream, &mut buffer)?;
            if length == 0 {
                break;
            }
        },
    }
    let body = str::from_utf8(body)?;
    if status == 200 { Ok(body) } else { Err(format!("answered with status {status}: {body}").into()) }
}

fn line<'a>(stream: &mut impl BufRead, buffer: &'a mut String) -> Result<&'a str> {
    buffer.clear();
    if stream.read_line(buffer)? == 0 { Err("closed the connection".into()) } else { Ok(buffer.trim_end()) }
}

fn append(stream: &mut impl BufRead, length: u64, body: &mut Vec<u8>) -> Result<()> {
    let read = stream.take(length).read_to_end(body)?;
    if read as u64 == length { Ok(()) } else { Err("closed the connection in an answer".into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_read_to_its_end_and_no_further() {
        let mut stream = concat!(
            "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\none",
            "HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n2\r\ntw\r\n1\r\no\r\n0\r\n\r\n",
            "HTTP/1.1 429 Too Many Requests\r\ncontent-length: 0\r\n\r\n",
            "HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\ncut",
        )
        .as_bytes();
        for expected in [Some("one"), Some("two"), None, None] {
            assert_eq!(read_answer(&mut stream, &mut Vec::new()).ok(), expected);
        }
    }
}
