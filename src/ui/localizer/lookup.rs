//! Finding an item from what a player typed: its id, or its name in any language.

use super::Localizer;
use crate::content::{Catalog, Class, CustomItem, Id, Item, Skill, Zone};
use crate::ui::markdown::fold;
use crate::units::Language;

/// Items that a command's option can name.
pub struct Lookup<'a, T> {
    tr: Localizer<'a>,
    catalog: &'a Catalog<T>,
    items: Vec<Id<T>>,
}

impl<'a> Localizer<'a> {
    pub fn class_lookup(self) -> Lookup<'a, Class> {
        Lookup { tr: self, catalog: &self.content.classes, items: self.content.class_list() }
    }

    pub fn zone_lookup(self) -> Lookup<'a, Zone> {
        Lookup { tr: self, catalog: &self.content.zones, items: self.content.zone_list() }
    }

    pub fn item_lookup(self) -> Lookup<'a, CustomItem> {
        let catalog = &self.content.items;
        Lookup { tr: self, catalog, items: catalog.iter().map(|(id, _)| id).collect() }
    }

    pub fn skill_lookup(self) -> Lookup<'a, Skill> {
        Lookup { tr: self, catalog: &self.content.skills, items: self.content.skill_list() }
    }
}

impl<T: Item> Lookup<'_, T> {
    pub fn find(&self, typed: &str) -> Option<Id<T>> {
        let typed = fold(typed);
        // "Épées" is as good as "Épée".
        let matches = |spelling: &String| {
            *spelling == typed || Some(spelling.as_str()) == typed.strip_suffix('s')
        };
        // And "forêt" as good as "La Forêt".
        let ends = |spelling: &String| spelling.rsplit(' ').next() == Some(typed.as_str());
        let first = |test: &dyn Fn(&String) -> bool| {
            self.items.iter().copied().find(|id| self.spellings(*id).iter().any(test))
        };
        first(&matches).or_else(|| first(&ends))
    }

    /// Names and ids of the items that match what has been typed so far.
    pub fn suggest(&self, typed: &str) -> Vec<(String, String)> {
        let typed = fold(typed);
        let found = self
            .items
            .iter()
            .filter(|id| self.spellings(**id).iter().any(|it| it.contains(&typed)));
        found
            .map(|id| (self.tr.name(&self.catalog.label(*id)), self.catalog.key(*id).to_owned()))
            .collect()
    }

    pub fn names(&self) -> String {
        self.suggest("").into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    fn spellings(&self, id: Id<T>) -> Vec<String> {
        let names = Language::ALL
            .map(|language| fold(&self.tr.in_language(language).name(&self.catalog.label(id))));
        names.into_iter().chain([self.catalog.key(id).to_owned()]).collect()
    }
}
