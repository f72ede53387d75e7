//! The bag, and one item beside the one that it would replace.

use super::{Button, Choice, Press, Screen, Style, Tone, Words, say};
use crate::character::{Character, Piece};
use crate::content::{Bearer, CHARM_SLOT, SourceId};

impl Words<'_> {
    pub fn bag(self, character: &Character) -> Screen {
        let (content, gear, skills) = (self.content, &character.gear, &character.skills);
        let title =
            say!(self, "bag-title", count = gear.pieces.len(), capacity = content.loot.capacity);
        let worn: Vec<_> =
            gear.in_use(content, skills).iter().map(|piece| self.piece_line(piece)).collect();
        let worn = if worn.is_empty() { say!(self, "piece-nothing") } else { worn.join("\n") };
        let choice = |piece: &Piece| Choice {
            icon: piece.quality(content).to_owned(),
            label: say!(
                self,
                "piece-line",
                quality = "",
                name = self.piece_name(piece),
                level = piece.level.0
            )
            .trim()
            .to_owned(),
            description: self.piece_standing(character, piece),
            press: Press::Piece(piece.number),
        };
        let has_better = gear.pieces.iter().any(|piece| gear.is_upgrade(content, skills, piece));
        let best = has_better
            .then(|| Button::new(Style::Go, "⭐", say!(self, "button-wear-best"), Press::WearBest));
        let (count, price) =
            (gear.outclassed().len(), gear.outclassed().iter().map(|it| it.price(content)).sum());
        let sell = (count > 0).then(|| {
            let label = say!(self, "button-sell-junk", count = count, price = price);
            Button::new(Style::Danger, "💰", label, Press::SellOutclassed(gear.found, price))
        });
        Screen::new(
            Tone::Calm,
            title,
            format!("{}\n{}", say!(self, "bag-intro"), self.purse(character)),
        )
        .field(say!(self, "bag-worn"), worn)
        .menu(say!(self, "menu-pieces"), gear.pieces.iter().rev().map(choice).collect())
        .buttons(best.into_iter().chain(sell).chain([self.hunt_button()]))
    }

    pub fn piece(self, character: &Character, piece: &Piece) -> Screen {
        let soulbound = piece.custom.is_none().then(|| say!(self, "piece-soulbound"));
        let body = [self.piece_standing(character, piece), self.piece_effects(character, piece)]
            .join("\n\n");
        let mut screen =
            Screen { footer: soulbound, ..Screen::new(Tone::Calm, self.piece_line(piece), body) };
        let mut buttons = Vec::new();
        if !piece.is_worn {
            let worn = character.gear.worn_at(&piece.slot);
            let worn = worn.map(|worn| {
                format!("{}\n{}", self.piece_line(worn), self.piece_effects(character, worn))
            });
            screen = screen.field(
                say!(self, "piece-compared"),
                worn.unwrap_or_else(|| say!(self, "piece-nothing")),
            );
            buttons.push(Button::new(
                Style::Go,
                "✅",
                say!(self, "button-wear"),
                Press::Wear(piece.number),
            ));
            let sell = say!(self, "button-sell", price = piece.price(self.content));
            buttons.push(Button::new(Style::Danger, "💰", sell, Press::Sell(piece.number)));
        }
        screen.buttons(buttons.into_iter().chain([self.bag_button()]))
    }

    pub(super) fn bag_button(self) -> Button {
        Button::new(Style::Plain, "🎒", say!(self, "button-bag"), Press::Bag)
    }

    pub(super) fn piece_line(self, piece: &Piece) -> String {
        say!(
            self,
            "piece-line",
            quality = piece.quality(self.content),
            name = self.piece_name(piece),
            level = piece.level.0
        )
    }

    fn piece_name(self, piece: &Piece) -> String {
        let slot = match (&piece.custom, piece.bearer(self.content)) {
            (Some(key), _) => return self.name(&format!("item-{key}")),
            (None, Some(Bearer::Weapon)) => self.name(&format!("skill-{}", piece.slot)),
            (None, Some(Bearer::Armour)) => self.name(&format!("slot-{}", piece.slot)),
            (None, None) => self.name(&format!("slot-{CHARM_SLOT}")),
        };
        let Some(material) = &piece.material else { return slot };
        say!(self, "piece-name", slot = slot, material = self.name(&format!("material-{material}")))
    }

    fn piece_standing(self, Character { gear, skills, .. }: &Character, piece: &Piece) -> String {
        match piece.skill(self.content) {
            Some(skill) if !piece.is_usable(self.content, skills) => {
                say!(self, "piece-locked", skill = self.skill_name(skill), level = piece.level.0)
            }
            _ if piece.is_worn => say!(self, "piece-worn"),
            _ if gear.is_upgrade(self.content, skills, piece) => say!(self, "piece-better"),
            _ => say!(self, "piece-price", price = piece.price(self.content)),
        }
    }

    fn piece_effects(self, character: &Character, piece: &Piece) -> String {
        let share = piece.strength(self.content, character.level);
        let base = piece.bearer(self.content).map(|bearer| match bearer {
            Bearer::Weapon => say!(self, "piece-damage", share = share),
            Bearer::Armour => say!(self, "piece-defense", share = share),
        });
        let traits = piece.traits(self.content).into_iter().map(|it| {
            match (it.source, self.help(it.source, it.level)) {
                (SourceId::Enchantment(_), help) => {
                    say!(
                        self,
                        "piece-enchantment",
                        name = self.icon_and_name(&self.content.label(it.source)),
                        level = it.level.0,
                        help = help
                    )
                }
                (_, help) => help,
            }
        });
        base.into_iter().chain(traits).collect::<Vec<_>>().join("\n")
    }
}
