//! What the forge can make of an item, and at what price.

use serde::{Deserialize, Serialize};

use crate::content::{Bearer, Content, Enchantment, Id};
use crate::engine::SeededDice;
use crate::player::{Character, Piece, Purpose};
use crate::units::{Level, Moment};
use crate::world::draw_weighted;

/// The levels that are offered at once, between one and all that the skill allows.
const STRIDE: u16 = 5;

/// Buttons store it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Level(Level),
    Material,
    Enchant,
    /// The place of the enchantment that goes.
    Reroll(u8),
}

#[derive(Debug, Clone)]
pub struct WorkQuote {
    pub work: Work,
    pub result: Piece,
    /// What is left to pay once the scrap is taken off.
    pub gems: i64,
    pub scrap: i64,
    pub draw: Option<Draw>,
}

/// The enchantment that came up today.
#[derive(Debug, Clone)]
pub struct Draw {
    /// Its place on the result.
    pub place: usize,
    pub odds: Odds,
}

/// The chance that each had.
type Odds = Vec<(Id<Enchantment>, f64)>;

/// The forge as one character finds it on one day.
#[derive(Clone, Copy)]
pub struct Forge<'a> {
    pub content: &'a Content,
    pub character: &'a Character,
    /// The start of the day.
    pub day: Moment,
}

impl WorkQuote {
    pub fn fingerprint(&self) -> u32 {
        self.result.fingerprint(self.gems)
    }
}

impl Forge<'_> {
    /// All that can be done to a piece now.
    pub fn quotes(self, piece: &Piece) -> Vec<WorkQuote> {
        let top = self.highest_level(piece);
        let mut levels =
            [1, STRIDE, Level::HIGHEST.0].map(|it| (piece.level.0 + it).min(top.0)).to_vec();
        levels.dedup();
        let rerolls = (0..piece.enchantments.len()).map(|place| Work::Reroll(place as u8));
        let levels = levels.into_iter().map(|it| Work::Level(Level(it)));
        let works = levels.chain([Work::Material, Work::Enchant]).chain(rerolls);
        works.filter_map(|work| self.quote(piece, work)).collect()
    }

    pub fn quote(self, piece: &Piece, work: Work) -> Option<WorkQuote> {
        let (forge, mut result) = (&self.content.economy.forge, piece.clone());
        let mut draw = None;
        let price = match work {
            Work::Level(to) if piece.level < to && to <= self.highest_level(piece) => {
                result.level = to;
                (piece.level.0 + 1..=to.0).map(|it| forge.level.at(Level(it)).round()).sum()
            }
            Work::Level(_) => return None,
            Work::Material => {
                let (step, material) = self.next_material(piece)?;
                result.material = Some(material);
                forge.material.at(step) + f64::from(forge.material_per_level) * piece.level.as_f64()
            }
            Work::Enchant
                if piece.enchantment_levels() < forge.most_enchantments.at(piece.level) =>
            {
                draw = Some(self.enchant(&mut result)?);
                forge.enchantment.at(piece.enchantment_levels() as usize)
            }
            Work::Enchant => return None,
            Work::Reroll(place) => {
                let level = piece.enchantments.get(usize::from(place))?.1;
                draw = Some(self.reroll(&mut result, place.into())?);
                f64::from(forge.reroll) * f64::from(level)
            }
        };
        let price = price.round() as i64;
        let scrap = self.character.gear.scrap.min((price as f64 * forge.most_discount) as i64);
        Some(WorkQuote { work, result, gems: price - scrap, scrap, draw })
    }

    /// Of the works on what either loadout wears that the character can pay for, the one that gives most for a gem.
    pub fn advice(self) -> Option<WorkQuote> {
        let (content, wallet) = (self.content, &self.character.wallet);
        let dressed = Purpose::ALL.map(|it| self.character.dressed_for(content, it));
        let worn = dressed.iter().flat_map(|it| it.gear.in_use(content, &it.skills));
        let rated = worn.filter_map(|it| self.character.gear.piece(it.id).ok()).flat_map(|piece| {
            let stride =
                [STRIDE, 1].map(|it| Level(piece.level.0 + it).min(self.highest_level(piece)));
            let affordable = |work| self.quote(piece, work).filter(|it| it.gems <= wallet.gems);
            let level = stride.into_iter().find_map(|to| affordable(Work::Level(to)));
            let weight = match piece.bearer(content) {
                Some(Bearer::Weapon) => content.loot.weapon_damage,
                _ => content.loot.armour_defense,
            };
            let rate = |it: WorkQuote| {
                let gain = weight * (it.result.merit(content) - piece.merit(content));
                (gain / (it.gems + it.scrap).max(1) as f64, it)
            };
            [level, affordable(Work::Material), affordable(Work::Enchant)].map(|it| it.map(rate))
        });
        rated.flatten().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, quote)| quote)
    }

    /// Its skill's level. A charm has no skill, and follows the character while that changes what it does.
    fn highest_level(self, piece: &Piece) -> Level {
        let (content, definition) = (self.content, piece.definition(self.content));
        let reach = match (piece.skill(content), definition) {
            (Some(skill), _) => self.character.skills.level(content, skill),
            (None, Some(item)) => {
                let levels = (piece.level.0..=self.character.level.0).map(Level);
                let values =
                    |at| item.figures.iter().map(move |(id, _)| item.figures.value(id, at));
                let last = self.character.level;
                levels.into_iter().find(|at| values(*at).eq(values(last))).unwrap_or(piece.level)
            }
            (None, None) => piece.level,
        };
        definition.map_or(reach, |it| it.limited(reach))
    }

    /// The least that is worth more than the piece's, with its step above the lowest.
    fn next_material(self, piece: &Piece) -> Option<(usize, String)> {
        let (loot, kind) = (&self.content.loot, piece.bearer(self.content)?);
        let ids = loot.materials.iter().map(|it| &it.ids[usize::from(kind == Bearer::Armour)]);
        let mut ladder: Vec<_> = ids.map(|id| (loot.worth_of(id), id)).collect();
        ladder.dedup_by(|a, b| a.0 == b.0);
        let place = ladder.iter().position(|it| it.0 > piece.material_worth(self.content))?;
        Some((place.saturating_sub(1), ladder[place].1.clone()))
    }

    /// One more level, of an enchantment that it may already have.
    fn enchant(self, piece: &mut Piece) -> Option<Draw> {
        let (key, odds) = self.draw(piece, Work::Enchant, |it, held| held < it.max_level)?;
        let all = &mut piece.enchantments;
        let place = all.iter().position(|it| it.0 == key).unwrap_or(all.len());
        match all.get_mut(place) {
            Some((_, level)) => *level += 1,
            None => all.push((key, 1)),
        }
        Some(Draw { place, odds })
    }

    /// As many levels of one that it lacks.
    fn reroll(self, piece: &mut Piece, place: usize) -> Option<Draw> {
        let (work, level) = (Work::Reroll(place as u8), piece.enchantments.get(place)?.1);
        let (key, odds) = self.draw(piece, work, |it, held| held == 0 && level <= it.max_level)?;
        piece.enchantments[place].0 = key;
        Some(Draw { place, odds })
    }

    /// It follows from the player, the day and the piece's enchantments, so that it can be shown before
    /// it is paid for, and looking again changes nothing.
    fn draw(
        self,
        piece: &Piece,
        work: Work,
        fits: impl Fn(&Enchantment, u8) -> bool,
    ) -> Option<(String, Odds)> {
        let (all, forge) = (&self.content.enchantments, &self.content.economy.forge);
        let held =
            |id| piece.enchantments.iter().find(|it| it.0 == all.key(id)).map_or(0, |it| it.1);
        let is_open = |(id, it): &(_, &Enchantment)| {
            Some(it.on) == piece.bearer(self.content)
                && forge.odds_of(*id) > 0
                && fits(it, held(*id))
        };
        let (ids, weights): (Vec<_>, Vec<_>) =
            all.iter().filter(is_open).map(|(id, _)| (id, forge.odds_of(id))).unzip();
        if ids.is_empty() {
            return None;
        }
        let terms = (self.character.user, self.day, &piece.slot, &piece.enchantments, work);
        let mut dice = SeededDice::new(crc32fast::hash(format!("{terms:?}").as_bytes()).into());
        let drawn = all.key(ids[draw_weighted(&weights, &mut dice)]).to_owned();
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        Some((
            drawn,
            ids.into_iter().zip(weights.iter().map(|it| f64::from(*it) / total)).collect(),
        ))
    }
}

/// The scrap that these leave.
pub fn salvage_worth(content: &Content, pieces: &[Piece]) -> i64 {
    let prices: i64 = pieces.iter().map(|it| it.price(content)).sum();
    (prices as f64 * content.economy.forge.salvage).round() as i64
}
