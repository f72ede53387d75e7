//! Reading about the disciplines and their spells, and choosing one.

use super::{Button, Press, Screen, Style, Tone, Words, say};
use crate::character::Character;
use crate::content::{Aims, Attack, Discipline, Id, SourceId, Tag};
use crate::units::{Level, Rounds};

impl Words<'_> {
    /// With none named: the character's own, or else the one recommended for its class.
    pub fn discipline(self, character: &Character, named: Option<Id<Discipline>>) -> Screen {
        let (content, disciplines) = (self.content, &self.content.disciplines);
        let (own, class) = (character.discipline(content), character.class(content));
        let listed = content.discipline_list();
        let advised =
            listed.iter().copied().find(|id| disciplines[*id].recommended_for.contains(&class));
        let Some(id) = named.or(own).or(advised).or(listed.first().copied()) else {
            return Screen::note(Tone::Faded, say!(self, "discipline-none"));
        };
        let (label, key) = (disciplines.label(id), disciplines.key(id));
        let standing = match (own == Some(id), advised == Some(id)) {
            (true, _) => Some(say!(self, "discipline-own")),
            (false, true) => Some(say!(self, "discipline-advised", class = self.class_name(class))),
            (false, false) => None,
        };
        let body: Vec<_> =
            [say!(self, &format!("{label}.help"))].into_iter().chain(standing).collect();
        let title = format!("{} {}", disciplines[id].icon, self.name(&label));
        let mut screen = Screen::new(Tone::Calm, title, body.join("\n\n"));
        for (from, source) in disciplines[id].teachings() {
            let name = self.icon_and_name(&content.label(source));
            let name = if from > character.level {
                say!(self, "spell-locked", name = name, level = from.0)
            } else {
                name
            };
            screen = screen.field(name, self.teaching(source, character.level.max(from)));
        }
        screen.footer = Some(say!(self, "discipline-footer", times = content.field.quick_cast));

        let tab = |other| Button {
            enabled: other != id,
            ..Button::new(
                Style::Plain,
                &disciplines[other].icon,
                self.name(&disciplines.label(other)),
                Press::Discipline(Some(disciplines.key(other).to_owned())),
            )
        };
        let next = match own == Some(id) {
            true => self.hunt_button(),
            false => Button::new(
                Style::Go,
                "✅",
                say!(self, "button-follow"),
                Press::Follow(key.to_owned()),
            ),
        };
        screen.buttons(listed.into_iter().map(tab)).buttons([next])
    }

    pub(super) fn discipline_button(self, style: Style) -> Button {
        Button::new(style, "📜", say!(self, "button-discipline"), Press::Discipline(None))
    }

    pub(super) fn teaching(self, source: SourceId, level: Level) -> String {
        let help = self.help(source, level);
        let SourceId::Attack(spell) = source else {
            return format!("*{}*\n{help}", say!(self, "spell-passive"));
        };
        let figures = self.attack_figures(&self.content.attacks[spell], level);
        let lines = [format!("*{}*", self.spell_terms(spell)), help];
        lines.into_iter().chain(figures).collect::<Vec<_>>().join("\n")
    }

    /// Cost, preparation, reach and cooldown, on one line.
    pub(super) fn spell_terms(self, id: Id<Attack>) -> String {
        let spell = &self.content.attacks[id];
        if !spell.is_spell() {
            return self.help(SourceId::Attack(id), Level::FIRST);
        }
        let reach = match spell.aims {
            Aims::Owner => "reach-self",
            Aims::Ally | Aims::Fallen => "reach-ally",
            Aims::Enemy if spell.tags.has(Tag::Melee) => "reach-melee",
            Aims::Enemy => "reach-ranged",
        };
        let Rounds(rounds) = spell.cooldown;
        say!(
            self,
            "spell-terms",
            cost = spell.breath,
            preparation =
                say!(self, if spell.prepared { "spell-prepared" } else { "spell-instant" }),
            reach = say!(self, reach),
            rounds = rounds,
        )
    }
}
