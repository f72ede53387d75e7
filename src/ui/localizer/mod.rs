//! The game's texts in one language. Screens take it as `tr`.
//! It knows no screen.

mod locales;
mod lookup;
pub mod numbers;

use fluent_bundle::FluentArgs;

use self::locales::Bundle;
use crate::content::{Branch, Class, Content, Id, Skill, SourceId};
use crate::units::{Language, Level};

pub use locales::Locales;

/// `say!(tr, "message-id", name = value, other)`. An id may name an attribute: `"id.help"`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($tr:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $tr.say($id, &fluent_bundle::FluentArgs::from_iter(
            [$((stringify!($name), fluent_bundle::FluentValue::from(say!(@value $name $($value)?)))),*]
                as [(&str, fluent_bundle::FluentValue<'_>); _],
        ))
    };
}
pub(crate) use say;

#[derive(Clone, Copy)]
pub struct Localizer<'a> {
    locales: &'a Locales,
    language: Language,
    pub content: &'a Content,
}

impl<'a> Localizer<'a> {
    pub(super) fn new(locales: &'a Locales, language: Language) -> Self {
        Self { locales, language, content: &locales.content }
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
    pub fn try_say(self, id: &str, args: &FluentArgs<'_>) -> Result<String, String> {
        let said = self.bundles().find_map(|bundle| format(bundle, id, args));
        said.unwrap_or_else(|| Err(format!("the text `{id}` is missing")))
    }

    fn bundles(self) -> impl Iterator<Item = &'a Bundle> {
        let english = (self.language == Language::English).then_some(&self.locales.english);
        english.into_iter().chain([&self.locales.french])
    }

    pub fn number(self, value: f64) -> String {
        numbers::number(self.language, value, 0)
    }

    pub fn percent(self, share: f64) -> String {
        numbers::percent(self.language, share)
    }

    /// The name of a source. Stored events may name one that the data has since lost.
    pub fn name(self, label: &str) -> String {
        if let Some(own) = self
            .content
            .bonuses
            .find_label(label)
            .and_then(|id| self.content.bonuses[id].name.clone())
        {
            return own;
        }
        let key = || label.split_once('-').map_or(label, |(_, key)| key).replace('_', " ");
        self.try_say(label, &FluentArgs::new()).unwrap_or_else(|_| key())
    }

    pub fn icon(self, label: &str) -> &'a str {
        self.content.find_label(label).map_or("▫️", |source| self.content.source(source).icon)
    }

    pub fn icon_and_name(self, label: &str) -> String {
        format!("{} {}", self.icon(label), self.name(label))
    }

    pub fn icon_and_bold_name(self, label: &str) -> String {
        format!("{} **{}**", self.icon(label), self.name(label))
    }

    /// An attack's name on a button.
    pub fn short_name(self, label: &str) -> String {
        self.attribute(label, "short").unwrap_or_else(|| self.name(label))
    }

    /// A text that an item may do without.
    pub fn attribute(self, label: &str, attribute: &str) -> Option<String> {
        self.attribute_with(label, attribute, &FluentArgs::new())
    }

    /// The way that an attack or a status has of telling what `name` does or undergoes, if it has one.
    pub fn own_phrase(self, label: &str, attribute: &str, name: &str) -> Option<String> {
        self.attribute_with(label, attribute, &FluentArgs::from_iter([("name", name)]))
    }

    /// In the language of the item's name: English that lacks it doesn't borrow the French one.
    fn attribute_with(self, label: &str, attribute: &str, args: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundles().find(|bundle| bundle.has_message(label))?;
        format(bundle, &format!("{label}.{attribute}"), args)?.ok()
    }

    /// A source's figures, as the placeholders of its help text: `$x` at `weight`, and `$x_duel`
    /// between players.
    pub fn figures(self, source: SourceId, level: Level, weight: f64) -> FluentArgs<'a> {
        let (content, figures) = (self.content, self.content.source(source).figures);
        let duel_weight = match source {
            SourceId::Bonus(id) => content.training.duel_weight(id, &content.bonuses[id]),
            _ => 1.0,
        };
        let both = |(id, name): (_, &str)| {
            [
                (name.to_owned(), figures.weighted(id, level, weight)),
                (format!("{name}_duel"), figures.weighted(id, level, duel_weight)),
            ]
        };
        figures.iter().flat_map(both).collect()
    }

    pub fn help(self, source: SourceId, level: Level) -> String {
        self.weighted_help(source, level, 1.0)
    }

    /// A figure may add a sentence of its own, so that one text suits files with and without it.
    pub fn weighted_help(self, source: SourceId, level: Level, weight: f64) -> String {
        let (label, args) = (self.content.label(source), self.figures(source, level, weight));
        let figures = self.content.source(source).figures.iter();
        let added =
            figures.filter_map(|(_, name)| self.try_say(&format!("{label}-{name}"), &args).ok());
        added.fold(self.say(&format!("{label}.help"), &args), |help, more| format!("{help} {more}"))
    }

    pub fn league_name(self, key: &str) -> String {
        self.name(&format!("league-{key}"))
    }

    pub fn class_name(self, class: Id<Class>) -> String {
        self.name(&self.content.classes.label(class))
    }

    pub fn skill_name(self, skill: Id<Skill>) -> String {
        self.name(&self.content.skills.label(skill))
    }

    pub fn branch_name(self, branch: Id<Branch>) -> String {
        self.name(&self.content.branches.label(branch))
    }

    /// What a class is called at a level.
    pub fn rank_name(self, class: Id<Class>, level: Level) -> String {
        let rank = self.content.progression.rank(level);
        say!(self, &format!("{}.rank-{rank}", self.content.classes.label(class)))
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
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
