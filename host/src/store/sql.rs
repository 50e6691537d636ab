//! Statements and rows, as both databases take and give them. Parameters are written `$1`.

/// Keeps others who give the same number out until the commit. SQLite has one writer anyway, and skips it.
pub const LOCK: &str = "SELECT pg_advisory_xact_lock($1)";

#[derive(Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Int(i64),
    /// UTF-8, except at the upper end of a range.
    Text(Vec<u8>),
    Blob(Vec<u8>),
}

pub struct Statement {
    pub sql: &'static str,
    pub values: Vec<Value>,
    /// For a read that ends early, once its rows hold this much.
    pub page: Option<Page>,
}

pub struct Page {
    pub bytes: usize,
    /// PostgreSQL sends every row at once, so there the query itself must stop.
    pub postgres: &'static str,
}

pub struct Row(pub Vec<Value>);

macro_rules! statement {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Statement { sql: $sql, values: vec![$($value.into()),*], page: None }
    };
}
pub(super) use statement;

impl Statement {
    pub fn lock(name: &str) -> Self {
        statement!(LOCK, lock_number(name))
    }

    pub fn is_lock(&self) -> bool {
        self.sql == LOCK
    }
}

pub fn lock_number(name: &str) -> i64 {
    use sha2::Digest;
    i64::from_be_bytes(*sha2::Sha256::digest(name).first_chunk().expect("a digest has 32 bytes"))
}

impl Row {
    /// Null counts as 0.
    pub fn int(&self, column: usize) -> i64 {
        if let Some(Value::Int(number)) = self.0.get(column) { *number } else { 0 }
    }

    /// Takes the value out. Null counts as empty.
    pub fn bytes(&mut self, column: usize) -> Vec<u8> {
        match self.0.get_mut(column).map(std::mem::take) {
            Some(Value::Text(bytes) | Value::Blob(bytes)) => bytes,
            _ => Vec::new(),
        }
    }

    pub fn text(&mut self, column: usize) -> String {
        String::from_utf8(self.bytes(column)).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    }

    /// Of its last column, which in a page is the large one.
    pub fn weight(&self) -> usize {
        if let Some(Value::Text(bytes) | Value::Blob(bytes)) = self.0.last() { bytes.len() } else { 0 }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Int(flag.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into_bytes())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
