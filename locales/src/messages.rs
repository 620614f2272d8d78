//! The messages of one language, ready to be filled in.

use crate::{Value, msg, source};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use letrado_languages::Folder;
use letrado_rules::Language;

/// Something that can be put into words: a key from [`msg`], or an outcome of the rules.
pub trait Message {
    /// The message's text in the language of `messages`.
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
        // Fluent puts Unicode direction marks around each value by default. A terminal would show
        // them, and they would reach scripts that read the output.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source::of(language).to_owned());
        bundle.add_resource_overriding(resource.expect("the build checks the syntax"));
        let mut messages = Self(bundle);
        // Fluent always writes a decimal point, even for a language that uses a comma.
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

    /// `number` to `places` decimal places, with the language's decimal mark.
    pub fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &self.get(msg::DialogueDecimalMark))
    }

    /// Fills in the message `id`. The build has checked that every language has this message, and
    /// that it uses no values other than these.
    pub(crate) fn format(&self, id: &str, values: &[(&str, &dyn Value)]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("the build checks every message");
        let values =
            FluentArgs::from_iter(values.iter().map(|&(name, value)| (name, value.to_fluent())));
        self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}
