//! How keywords and the store's entities are declared.

/// Declares an enum of lower-case keywords, for the save and for tools' arguments. The first is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variants:tt)* }) => {
        dnd5e_rules::keywords!($(#[$doc])* $name { $($variants)* });

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $crate::model::keyword_schema(<Self as dnd5e_rules::serial::Keyword>::WORDS)
            }
        }
    };
}

/// Makes a record an entity of the store: its type, what one is called, and the field that holds its name.
macro_rules! entity {
    ($name:ident, $kind:literal, $title:ident $(, stamps $stamp:ident)?) => {
        impl tablehost_sdk::store::Entity for $name {
            const KIND: &'static str = $kind;

            fn id(&self) -> &str {
                &self.id
            }

            fn name(&self) -> &str {
                &self.$title
            }

            $(fn stamp(&mut self) -> bool {
                self.$stamp = $crate::model::now();
                true
            })?
        }
    };
}
