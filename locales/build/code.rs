//! Generates Rust and TypeScript source from the messages.

use crate::catalogue::Catalogue;
use heck::{ToSnakeCase, ToUpperCamelCase};
use std::collections::BTreeSet;

/// An array of each language's code and Fluent source.
pub fn sources(catalogues: &[Catalogue]) -> String {
    let pairs = catalogues.iter().map(|catalogue| (&catalogue.language, &catalogue.source));
    format!("{:?}", Vec::from_iter(pairs))
}

/// A variant of `Plain` for each message that takes no values, and a struct for each other one.
pub fn keys(english: &Catalogue) -> String {
    let (mut variants, mut ids, mut structs) = (String::new(), String::new(), String::new());
    for (id, values) in &english.messages {
        let name = id.to_upper_camel_case();
        if values.is_empty() {
            variants += &format!("    /// `{id}`\n    {name},\n");
            ids += &format!("            Self::{name} => {id:?},\n");
        } else {
            structs += &key_with_values(id, &name, values);
        }
    }
    format!(
        "/// The messages that take no values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plain {{
{variants}}}

impl Message for Plain {{
    fn text(self, messages: &Messages) -> String {{
        let id = match self {{
{ids}        }};
        messages.format(id, &[])
    }}
}}
{structs}"
    )
}

fn key_with_values(id: &str, name: &str, values: &BTreeSet<String>) -> String {
    let each = |write: fn(&str, &str, &str) -> String| {
        let names =
            |value: &String| write(value, &value.to_snake_case(), &value.to_upper_camel_case());
        values.iter().map(names).collect::<String>()
    };
    let types = each(|_, _, kind| format!("{kind}, "));
    let bounds = each(|_, _, kind| format!("{kind}: crate::Value, "));
    let fields =
        each(|value, field, kind| format!("    /// `${value}`\n    pub {field}: {kind},\n"));
    let pairs = each(|value, field, _| format!("({value:?}, &self.{field}), "));
    format!(
        "
/// `{id}`
pub struct {name}<{types}> {{
{fields}}}

impl<{bounds}> Message for {name}<{types}> {{
    fn text(self, messages: &Messages) -> String {{
        messages.format({id:?}, &[{pairs}])
    }}
}}
"
    )
}

/// An interface that gives, for each message's id, the names of its values.
pub fn typescript(english: &Catalogue) -> String {
    let line = |(id, values): (&String, &BTreeSet<String>)| {
        let names = Vec::from_iter(values.iter().map(|name| format!("{name:?}"))).join(" | ");
        format!("  {id:?}: {};\n", if values.is_empty() { "never" } else { &names })
    };
    let lines: String = english.messages.iter().map(line).collect();
    format!(
        "\n/** The names of the values that each message takes. */\nexport interface ValueNames {{\n{lines}}}\n"
    )
}
