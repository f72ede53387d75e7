//! The Fluent files of `data/locales/`, compiled and checked against the content.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::{Localizer, numbers};
use crate::content::{Content, Fault, Files};
use crate::units::{Language, Level};

pub type Bundle = FluentBundle<FluentResource>;

pub struct Locales {
    pub content: Arc<Content>,
    pub french: Bundle,
    pub english: Bundle,
}

impl Locales {
    pub fn load(files: &Files, content: Arc<Content>) -> Result<Self, Fault> {
        let (french, english) =
            (bundle(files, Language::French)?, bundle(files, Language::English)?);
        let texts = Self { content, french, english };
        Language::ALL.into_iter().try_for_each(|language| texts.check(language))?;
        Ok(texts)
    }

    pub fn speak(&self, language: Language) -> Localizer<'_> {
        Localizer::new(self, language)
    }

    /// Every item needs its name, and a help text whose placeholders are its figures.
    fn check(&self, language: Language) -> Result<(), Fault> {
        let (content, tr) = (&self.content, self.speak(language));
        let check = |id: String, args: &FluentArgs<'_>| {
            let place = format!("locales/{}/", language.code());
            tr.try_say(&id, args).map(drop).map_err(|cause| Fault::new(place, cause))
        };
        let none = FluentArgs::new();
        for source in content.sources() {
            let label = content.label(source);
            check(format!("{label}.help"), &tr.figures(source, Level::FIRST, 1.0))?;
            check(label, &none)?;
        }
        for (class, _) in content.classes.iter() {
            let label = content.classes.label(class);
            (1..=5).try_for_each(|rank| check(format!("{label}.rank-{rank}"), &none))?;
            check(format!("{label}.help"), &none)?;
            check(label, &none)?;
        }
        for (branch, _) in content.branches.iter() {
            check(format!("{}.help", content.branches.label(branch)), &none)?;
            check(content.branches.label(branch), &none)?;
        }
        for (discipline, _) in content.disciplines.iter() {
            check(format!("{}.help", content.disciplines.label(discipline)), &none)?;
            check(content.disciplines.label(discipline), &none)?;
        }
        let counting = |count: u32| FluentArgs::from_iter([("count", count)]);
        for (id, quest) in content.quests.iter() {
            check(content.quests.label(id), &counting(quest.objective.count))?;
        }
        for (id, achievement) in content.achievements.iter() {
            let label = content.achievements.label(id);
            check(format!("{label}.help"), &counting(achievement.count()))?;
            check(label, &none)?;
        }
        content.zones.iter().try_for_each(|(zone, _)| check(content.zones.label(zone), &none))?;
        content
            .monsters
            .iter()
            .try_for_each(|(monster, _)| check(content.monsters.label(monster), &none))?;
        content
            .loot
            .materials
            .iter()
            .flat_map(|it| &it.ids)
            .try_for_each(|id| check(format!("material-{id}"), &none))?;
        content
            .skills
            .iter()
            .try_for_each(|(skill, _)| check(content.skills.label(skill), &none))?;
        content
            .arenas
            .iter()
            .try_for_each(|(arena, _)| check(content.arenas.label(arena), &none))?;
        let frames = &content.economy.shop.frames;
        frames.iter().try_for_each(|frame| check(format!("frame-{}", frame.id), &none))?;
        content
            .duels
            .leagues
            .iter()
            .try_for_each(|league| check(format!("league-{}", league.id), &none))
    }
}

/// The built-in texts come first, and an operator's override them message by message. So a copy
/// made from an older version never hides a message that a newer one needs.
fn bundle(files: &Files, language: Language) -> Result<Bundle, Fault> {
    let locale: LanguageIdentifier = language.code().parse().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    bundle.set_use_isolating(false);
    let (folder, built_in) = (format!("locales/{}", language.code()), Files::built_in());
    let own = files.in_folder(&folder, ".ftl").into_iter().filter(|(_, file)| !file.is_built_in);
    for (_, file) in built_in.in_folder(&folder, ".ftl").into_iter().chain(own) {
        let text = bind_marks(&file.text, language);
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let before = resource.source().as_bytes().iter().take(errors[0].pos.start);
            let line = 1 + before.filter(|byte| **byte == b'\n').count();
            Fault::new(&file.location, format!("{} at line {line}", errors[0]))
        })?;
        bundle.add_resource_overriding(resource);
    }
    numbers::add_formats(&mut bundle, language);
    Ok(bundle)
}

/// On a phone, neither the icon of a figure nor a French mark may wrap away from what it goes with.
fn bind_marks(text: &str, language: Language) -> String {
    let text = ["💎", "✨", "⚡", "🌬️"].iter().fold(text.to_owned(), |text, icon| {
        text.replace(&format!("}} {icon}"), &format!("}}\u{a0}{icon}"))
    });
    let text = text.replace("💚 +", "💚\u{a0}+").replace("🩸 −", "🩸\u{a0}−");
    if language != Language::French {
        return text;
    }
    let bound = ['!', '?', ':', ';', '%', '»']
        .iter()
        .fold(text, |text, mark| text.replace(&format!(" {mark}"), &format!("\u{a0}{mark}")));
    bound.replace("« ", "«\u{a0}")
}
