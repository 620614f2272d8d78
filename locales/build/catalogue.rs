//! Reading the Fluent files of each language.

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// All the messages of one language.
pub struct Catalogue {
    pub language: String,
    /// The text of all its files.
    pub source: String,
    /// The names of each message's values, by the message's id.
    pub messages: BTreeMap<String, BTreeSet<String>>,
}

impl Catalogue {
    /// Reads the messages of each folder that has Fluent files, in the order of the folders' names.
    pub fn all() -> Result<Vec<Self>> {
        let folders = sorted_paths(Path::new("."))?.into_iter().filter(|path| path.is_dir());
        let mut all = folders.map(|folder| Self::read(&folder)).collect::<Result<Vec<_>>>()?;
        all.retain(|catalogue| !catalogue.messages.is_empty());
        Ok(all)
    }

    fn read(folder: &Path) -> Result<Self> {
        let language = folder.file_name().unwrap_or_default().display().to_string();
        let mut catalogue = Self { language, source: String::new(), messages: BTreeMap::new() };
        for file in sorted_paths(folder)? {
            if file.extension().is_some_and(|ending| ending == "ftl") {
                catalogue.add(&file).with_context(|| format!("in locales/{}", file.display()))?;
            }
        }
        Ok(catalogue)
    }

    fn add(&mut self, file: &Path) -> Result<()> {
        let text = fs::read_to_string(file)?;
        let resource = parser::parse_runtime(&*text).unwrap_or_else(|(resource, _)| resource);
        for entry in resource.body {
            let (id, pattern) = match entry {
                Entry::Message(message) => (message.id.name, message.value),
                Entry::Junk { content } => bail!("this is not Fluent:\n{content}"),
                _ => bail!("Letrado uses only messages, and no terms"),
            };
            let pattern = pattern.with_context(|| format!("`{id}` has no text"))?;
            let values = values_in(&pattern).with_context(|| format!("in `{id}`"))?;
            ensure!(self.messages.insert(id.into(), values).is_none(), "`{id}` is there twice");
        }
        self.source.extend([&*text, "\n"]);
        Ok(())
    }
}

/// The names of the values that a pattern shows, or that choose one of its forms.
fn values_in(pattern: &Pattern<&str>) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                names.extend(value_in(inline)?);
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                names.extend(value_in(selector)?);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        ensure!(PLURAL_CATEGORIES.contains(&name), "[{name}] is no plural form");
                    }
                    names.extend(values_in(&variant.value)?);
                }
            }
        }
    }
    Ok(names)
}

/// The name of the value that `expression` uses, if any. A reference to another message is an
/// error, because the page downloads only the messages that it uses itself.
fn value_in(expression: &InlineExpression<&str>) -> Result<Option<String>> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(Some(id.name.into())),
        InlineExpression::StringLiteral { .. } => Ok(None),
        _ => bail!("braces may hold only a $value, a quoted text or a choice of forms"),
    }
}

fn sorted_paths(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}
