//! What the MCP conformance suite asks a server to have, as far as a plugin can supply it.
//!
//! It is written against the WIT, since the Rust SDK makes neither pictures nor resources with any address.

#![cfg(target_family = "wasm")]
#![allow(unsafe_code, reason = "the generated bindings have it")]

use data_encoding::BASE64;
use exports::tablehost::plugin::resources;
use exports::tablehost::plugin::tools::{self, Outcome};
use serde_json::{Value, json};

wit_bindgen::generate!({
    path: "../../../wit",
    inline: "package tablehost:specimens;
        world specimens { export tablehost:plugin/tools@1.0.0; export tablehost:plugin/resources@1.0.0; }",
    generate_all,
});

/// One red pixel.
const PNG: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";
/// Two samples of silence.
const WAV: &str = "UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQIAAACAgA==";

const FAILING: &str = "test_error_handling";
const TEXT_URI: &str = "test://static-text";
const BINARY_URI: &str = "test://static-binary";

struct Specimens;

/// Each tool, with the blocks that follow its text.
fn answers() -> [(&'static str, Value); 6] {
    let image = json!({"type": "image", "data": PNG, "mimeType": "image/png"});
    let note = json!({"uri": "test://embedded-resource", "mimeType": "text/plain", "text": "A note."});
    let resource = json!({"type": "resource", "resource": note});
    [
        ("test_simple_text", json!([])),
        ("test_image_content", json!([image])),
        ("test_audio_content", json!([{"type": "audio", "data": WAV, "mimeType": "audio/wav"}])),
        ("test_embedded_resource", json!([resource])),
        ("test_multiple_content_types", json!([image, resource])),
        (FAILING, json!([])),
    ]
}

impl tools::Guest for Specimens {
    fn describe() -> String {
        let tools = answers().map(|(name, _)| {
            json!({
                "name": name,
                "description": "Give the same answer every time.",
                "inputSchema": {"type": "object", "properties": {}},
                "annotations": {
                    "readOnlyHint": true, "destructiveHint": false, "idempotentHint": true, "openWorldHint": false,
                },
            })
        });
        let manifest = json!({
            "name": "specimens",
            "version": "1.0.0",
            "tools": tools,
            "resources": [
                {"uri": TEXT_URI, "name": "text", "mimeType": "text/plain", "description": "A sentence."},
                {"uri": BINARY_URI, "name": "pixel", "mimeType": "image/png", "description": "A red pixel."},
            ],
            "prompts": [{"name": "test_simple_prompt", "description": "A greeting.", "text": "Say hello."}],
        });
        manifest.to_string()
    }

    fn call(tool: String, _: String, _: String) -> Result<Outcome, Outcome> {
        let content = answers().into_iter().find(|(name, _)| *name == tool).map(|(_, content)| content);
        let extra = content.map(|content| json!({"content": content}).to_string());
        let outcome = Outcome { text: format!("This is {tool}."), data: None, extra };
        if tool == FAILING { Err(outcome) } else { Ok(outcome) }
    }
}

impl resources::Guest for Specimens {
    fn read(uri: String) -> Option<Vec<u8>> {
        match uri.as_str() {
            TEXT_URI => Some(b"This text never changes.".to_vec()),
            BINARY_URI => BASE64.decode(PNG.as_bytes()).ok(),
            _ => None,
        }
    }
}

export!(Specimens);
