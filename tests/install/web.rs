//! A web server on loopback that gives fixed replies, and keeps what it was asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use rustls::pki_types::PrivateKeyDer;

pub struct Site {
    pub url: String,
    /// For `SSL_CERT_FILE`, if it speaks TLS.
    pub certificate: String,
    requests: Arc<Mutex<Vec<String>>>,
}

pub fn reply(status: u16, headers: &str, body: &[u8]) -> Vec<u8> {
    let head = format!("HTTP/1.1 {status} X\r\nconnection: close\r\n{headers}content-length: {}\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

impl Site {
    /// `answer` gets a request's path.
    pub fn start(tls: bool, answer: impl Fn(&str) -> Vec<u8> + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("{}://{}", if tls { "https" } else { "http" }, listener.local_addr().unwrap());
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(own.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring has no post-quantum key exchange, which a test on loopback does not need")]
        let config = rustls::ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config = Arc::new(config.with_single_cert(vec![own.cert.der().clone()], key).unwrap());
        let requests = Arc::<Mutex<Vec<String>>>::default();
        let heard = Arc::clone(&requests);
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map_while(Result::ok) {
                let mut session = rustls::ServerConnection::new(Arc::clone(&config)).unwrap();
                match tls {
                    true => exchange(rustls::Stream::new(&mut session, &mut stream), &heard, &answer),
                    false => exchange(stream, &heard, &answer),
                };
            }
        });
        Self { url, certificate: own.cert.pem(), requests }
    }

    /// Each one's head, in lower case.
    pub fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

fn exchange(
    mut stream: impl Read + Write,
    heard: &Mutex<Vec<String>>,
    answer: &impl Fn(&str) -> Vec<u8>,
) -> Option<()> {
    let lines = BufReader::new(&mut stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = lines.collect::<Vec<_>>().join("\n");
    heard.lock().unwrap().push(head.to_lowercase());
    stream.write_all(&answer(head.split([' ', '?']).nth(1)?)).and_then(|()| stream.flush()).ok()
}
