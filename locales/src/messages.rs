//! The messages of one language, ready to be filled in.

use crate::{Value, msg, source};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use letrado_languages::Folder;
use letrado_rules::Language;

/// Something that can be put into words: a key from [`msg`], or an outcome of the rules.
pub trait Message {
    /// Its text in the language of `messages`.
    fn text(self, messages: &Messages) -> String;
}

/// The messages of one language.
pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// The messages of `language`, or the English ones if Letrado does not speak it.
    pub fn new(language: Language) -> Self {
        let language = source::spoken(language);
        let locale = Folder::of(language).map_or(language.code(), Folder::locale);
        let mut bundle = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
        // A terminal would show the marks that isolate a value's direction, and scripts would read them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source::of(language).to_owned());
        bundle.add_resource_overriding(resource.expect("the build checks the syntax"));
        let mut messages = Self(bundle);
        // Fluent's own numbers always have a point.
        if messages.get(msg::DialogueDecimalMark) == "," {
            messages.0.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
                _ => None,
            }));
        }
        messages
    }

    /// The text of a message, with its values filled in.
    pub fn get(&self, message: impl Message) -> String {
        message.text(self)
    }

    /// A number to so many places, with the language's decimal mark.
    pub fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.get(msg::DialogueDecimalMark))
    }

    /// The build has checked that every language has the message, and uses only these values.
    pub(crate) fn format(&self, id: &str, values: &[(&str, &dyn Value)]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("the build checks every message");
        let values =
            FluentArgs::from_iter(values.iter().map(|&(name, value)| (name, value.to_fluent())));
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}
