//! One token's addition, change or removal, and whether a map shows it.

use cozyvtt::prelude::*;

/// Each costs a request, of the 300 a minute that the players share.
pub const MAX_TOKENS: usize = 50;

pub struct TokenWrite {
    kind: Kind,
    /// The server's, once it has been sent.
    pub reply: Value,
    pub is_saved: bool,
}

enum Kind {
    Add(Value),
    Update { id: String, patch: Value },
    Delete { id: String },
}

impl TokenWrite {
    pub fn add(token: Value) -> Self {
        Self::new(Kind::Add(check::given(token)))
    }

    pub fn update(id: &str, patch: Value) -> Self {
        Self::new(Kind::Update { id: id.to_owned(), patch })
    }

    pub fn delete(id: &str) -> Self {
        Self::new(Kind::Delete { id: id.to_owned() })
    }

    fn new(kind: Kind) -> Self {
        Self { kind, reply: Value::Null, is_saved: false }
    }

    pub fn check_distinct(writes: &[Self]) -> Result<()> {
        let ids: Vec<&str> = writes.iter().filter(|write| !matches!(write.kind, Kind::Add(_))).map(Self::id).collect();
        let is_repeated = ids.iter().enumerate().any(|(index, id)| ids[..index].contains(id));
        ensure!(!is_repeated, "The same token is given twice. Give each once.");
        Ok(())
    }

    /// For a token that is not added yet, its name.
    pub fn id(&self) -> &str {
        match &self.kind {
            Kind::Add(_) if self.is_saved => text(&self.reply["token"], "id"),
            Kind::Add(token) => text(token, "name"),
            Kind::Update { id, .. } | Kind::Delete { id } => id,
        }
    }

    pub fn send(&mut self, api: &Api, map_id: &str) -> Result<()> {
        self.reply = match &self.kind {
            Kind::Add(token) => api.write("POST", &["maps", map_id, "tokens"], token),
            Kind::Update { id, patch } => api.write("PUT", &["maps", map_id, "tokens", id], patch),
            Kind::Delete { id } => api.delete(&["maps", map_id, "tokens", id]),
        }?;
        self.is_saved = true;
        Ok(())
    }

    /// It compares with the server's reply, since the server may have corrected what was sent.
    pub fn is_shown_by(&self, map: &Value) -> bool {
        let token = items(&map["tokens"]).iter().find(|token| token["id"] == self.id());
        match &self.kind {
            Kind::Add(_) => token.is_some(),
            Kind::Delete { .. } => token.is_none(),
            Kind::Update { patch, .. } => token.is_some_and(|token| {
                patch.as_object().into_iter().flatten().all(|(field, _)| token[field] == self.reply["token"][field])
            }),
        }
    }

    /// Whether these `token.moved` explain its loss. Someone's own move of the token that it moved is to stand.
    pub fn may_be_undone_by(&self, moves: &[Value]) -> bool {
        let is_overruled = self.moved_token().is_some() && moves.iter().any(|moved| moved["tokenId"] == self.id());
        !moves.is_empty() && !is_overruled
    }

    pub fn moved_token(&self) -> Option<&Value> {
        match &self.kind {
            Kind::Update { patch, .. } if patch.get("position").is_some() => Some(&self.reply["token"]),
            _ => None,
        }
    }
}
