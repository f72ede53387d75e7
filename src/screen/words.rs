//! The game's texts in one language. Every screen is a method of `Words`.

use fluent_bundle::FluentArgs;

use super::text::fold;
use super::texts::{self, Bundle, Texts};
use crate::content::{Class, Content, Id, SourceId};
use crate::units::{Language, Level};

/// `say!(words, "message-id", name = value, …)`. An id may name an attribute: `"id.help"`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &fluent_bundle::FluentArgs::from_iter(
            [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*]
                as [(&str, fluent_bundle::FluentValue<'_>); _],
        ))
    };
}
pub(crate) use say;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    texts: &'a Texts,
    language: Language,
    pub(super) content: &'a Content,
}

impl<'a> Words<'a> {
    pub(super) fn new(texts: &'a Texts, language: Language) -> Self {
        Self { texts, language, content: &texts.content }
    }

    /// A faulty text shows its id rather than stopping a fight; in tests it fails.
    pub fn say(self, id: &str, args: &FluentArgs<'_>) -> String {
        self.try_say(id, args).unwrap_or_else(|cause| {
            if cfg!(test) {
                panic!("{cause}");
            }
            tracing::warn!("{cause}");
            id.to_owned()
        })
    }

    /// A text that English lacks is said in French.
    pub(super) fn try_say(self, id: &str, args: &FluentArgs<'_>) -> Result<String, String> {
        let english = (self.language == Language::English).then_some(&self.texts.english);
        let mut bundles = english.into_iter().chain([&self.texts.french]);
        let said = bundles.find_map(|bundle| format(bundle, id, args));
        said.unwrap_or_else(|| Err(format!("the text `{id}` is missing")))
    }

    pub(super) fn number(self, value: f64) -> String {
        texts::number(self.language, value, 0)
    }

    pub(super) fn percent(self, share: f64) -> String {
        texts::percent(self.language, share)
    }

    /// The name of a source. Stored events may name one that the data has since lost.
    pub(super) fn name(self, label: &str) -> String {
        let key = || label.split_once('-').map_or(label, |(_, key)| key).replace('_', " ");
        self.try_say(label, &FluentArgs::new()).unwrap_or_else(|_| key())
    }

    pub(super) fn icon(self, label: &str) -> &'a str {
        self.content.find_label(label).map_or("▫️", |source| self.content.source(source).icon)
    }

    pub(super) fn icon_and_name(self, label: &str) -> String {
        format!("{} {}", self.icon(label), self.name(label))
    }

    /// A source's figures, as the placeholders of its help text.
    pub(super) fn figures(self, source: SourceId, level: Level) -> FluentArgs<'a> {
        let figures = self.content.source(source).figures;
        figures.iter().map(|(id, name)| (name, figures.value(id, level))).collect()
    }

    pub(super) fn help(self, source: SourceId, level: Level) -> String {
        self.say(&format!("{}.help", self.content.label(source)), &self.figures(source, level))
    }

    pub fn class_name(self, class: Id<Class>) -> String {
        self.name(&self.content.classes.label(class))
    }

    /// What a class is called at a level.
    pub(super) fn rank_name(self, class: Id<Class>, level: Level) -> String {
        let rank = self.content.progression.rank(level);
        say!(self, &format!("{}.rank-{rank}", self.content.classes.label(class)))
    }

    /// The class with this id, or with this name in any language.
    pub fn find_class(self, typed: &str) -> Option<Id<Class>> {
        let typed = fold(typed);
        self.content
            .class_list()
            .into_iter()
            .find(|class| self.class_spellings(*class).contains(&typed))
    }

    /// Names and ids of the classes that match what has been typed so far.
    pub fn suggest_classes(self, typed: &str) -> Vec<(String, String)> {
        let typed = fold(typed);
        let classes = self.content.class_list().into_iter();
        classes
            .filter(|class| self.class_spellings(*class).iter().any(|name| name.contains(&typed)))
            .map(|class| (self.class_name(class), self.content.classes.key(class).to_owned()))
            .collect()
    }

    fn class_spellings(self, class: Id<Class>) -> Vec<String> {
        let names =
            Language::ALL.map(|language| fold(&self.texts.speak(language).class_name(class)));
        names.into_iter().chain([self.content.classes.key(class).to_owned()]).collect()
    }
}

fn format(bundle: &Bundle, id: &str, args: &FluentArgs<'_>) -> Option<Result<String, String>> {
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => {
            bundle.get_message(message)?.get_attribute(attribute)?.value()
        }
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
    Some(
        errors.first().map_or(Ok(text), |error| Err(format!("the text `{id}` is faulty: {error}"))),
    )
}
