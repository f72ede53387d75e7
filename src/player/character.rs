//! A character, and what follows from its level, class and rest.

use super::formats::{
    SavedGear, SavedHunting, SavedLoadout, SavedPurchases, SavedSkills, SavedTalents,
};
use super::{Build, Gear, Inbox, Loadout, News, Purpose, Ranks, Skills, Talents};
use crate::content::{Class, Content, Discipline, Id, SourceId};
use crate::db::{Flag, Stored};
use crate::engine::{Fighter, Kit};
use crate::units::{Currency, Energy, Level, MatchId, Moment, UserId};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use std::collections::BTreeMap;

#[derive(Debug, Clone, PartialEq, FromRow)]
pub struct Character {
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    pub name: String,
    /// A key rather than an index, so that a class missing from the data for a while is not lost.
    /// Empty until the player picks one.
    pub class: String,
    /// The last change of class that counts against the daily limit.
    pub class_changed_at: Option<Moment>,
    /// A key too. `None` until the player picks one.
    pub discipline: Option<String>,
    pub level: Level,
    /// Toward the next level.
    #[sqlx(try_from = "i64")]
    pub experience: u64,
    /// When energy is full again. Energy at any moment follows from it, so nothing has to tick.
    pub rested_at: Moment,
    #[sqlx(try_from = "Stored<SavedSkills>")]
    pub skills: Skills,
    #[sqlx(try_from = "Stored<SavedTalents>")]
    pub talents: Talents,
    #[sqlx(try_from = "Stored<SavedHunting>")]
    pub hunting: Hunting,
    /// Its row has all but the items, which `store` adds.
    #[sqlx(try_from = "Stored<SavedGear>")]
    pub gear: Gear,
    #[sqlx(rename = "loadout", try_from = "Stored<Option<SavedLoadout>>")]
    pub put_away: Option<Loadout>,
    #[sqlx(try_from = "Stored<SavedPurchases>")]
    pub purchases: Purchases,
    #[sqlx(try_from = "Stored<Vec<News>>")]
    pub news: Inbox,
    /// An achievement's key. `None` until its first, and empty once it is taken off.
    pub title: Option<String>,
    /// An admin keeps its player out of the game.
    #[sqlx(try_from = "Flag")]
    pub is_barred: bool,
    #[sqlx(flatten)]
    pub wallet: Wallet,
    #[sqlx(flatten)]
    pub record: Record,
    #[sqlx(flatten)]
    pub rating: Rating,
}

/// What hunts leave behind.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hunting {
    /// The wild elites of the last hour.
    pub elite_kills: Vec<Moment>,
    pub blocked_until: Option<Moment>,
    pub wounded_until: Option<Moment>,
    pub riozs_paid_at: Option<Moment>,
    /// The last solo hunt, if it was won: Encore carries its kills' stacks over.
    pub last_won: Option<MatchId>,
    /// A hunt that ended while its player was away.
    pub untold: Option<MatchId>,
    pub trails: u8,
    /// By zone, when its boss last fell.
    pub bosses_beaten: BTreeMap<String, Moment>,
    /// The start of the last day of hunting, and the time at full pay that it left.
    pub minutes_left: Option<(Moment, f64)>,
}

/// What it has bought in the shop.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Purchases {
    pub bag_extensions: u8,
    pub frames: Vec<String>,
    /// The one on its card.
    pub frame: Option<String>,
    /// When it last bought a trail, and how many it bought that day.
    pub trails: Option<(Moment, u8)>,
}

/// Balances. They change only through the ledger.
#[derive(Debug, Clone, Copy, Default, PartialEq, FromRow)]
pub struct Wallet {
    pub glory: i64,
    pub gems: i64,
    pub riozs: i64,
    pub talent_points: i64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, FromRow)]
pub struct Record {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// The ranked duels of this season. One is enough for its reward.
    pub season_duels: i64,
}

/// Its strength in ranked duels. Matches store it: add to it, never rename.
#[derive(Debug, Clone, Copy, PartialEq, FromRow, Serialize, Deserialize)]
pub struct Rating {
    #[sqlx(rename = "rating")]
    pub points: i64,
    /// In millionths, as is the volatility.
    #[sqlx(rename = "rating_deviation")]
    pub deviation: i64,
    #[sqlx(rename = "rating_volatility")]
    pub volatility: i64,
    /// 0 until its first rated duel.
    #[sqlx(rename = "rated_at")]
    pub changed_at: Moment,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 1500, deviation: 0, volatility: 0, changed_at: Moment(0) }
    }
}

impl Rating {
    pub fn is_measured(&self) -> bool {
        self.changed_at > Moment(0)
    }
}

impl Wallet {
    pub fn balance(mut self, currency: Currency) -> i64 {
        *self.balance_mut(currency)
    }

    pub fn balance_mut(&mut self, currency: Currency) -> &mut i64 {
        match currency {
            Currency::Glory => &mut self.glory,
            Currency::Gems => &mut self.gems,
            Currency::Riozs => &mut self.riozs,
            Currency::TalentPoints => &mut self.talent_points,
        }
    }
}

impl Character {
    pub fn new(user: UserId, name: &str) -> Self {
        Self {
            user,
            name: name.to_owned(),
            class: String::new(),
            class_changed_at: None,
            discipline: None,
            level: Level::FIRST,
            experience: 0,
            rested_at: Moment(0),
            skills: Skills::default(),
            talents: Talents::default(),
            hunting: Hunting::default(),
            gear: Gear::default(),
            put_away: None,
            purchases: Purchases::default(),
            news: Inbox::default(),
            title: None,
            is_barred: false,
            wallet: Wallet::default(),
            record: Record::default(),
            rating: Rating::default(),
        }
    }

    /// It has not earned anything yet.
    pub fn is_brand_new(&self) -> bool {
        self.level == Level::FIRST && self.experience == 0
    }

    /// It may duel, has not yet, and is still new enough to be led there.
    pub fn awaits_first_duel(&self, content: &Content) -> bool {
        (content.duels.min_level..content.first_steps.last).contains(&self.level)
            && self.record == Record::default()
    }

    pub fn worn_title(&self) -> Option<&str> {
        self.title.as_deref().filter(|key| !key.is_empty())
    }

    pub fn has_chosen_class(&self) -> bool {
        !self.class.is_empty()
    }

    /// How far it is toward the next level.
    pub fn level_share(&self, content: &Content) -> f64 {
        self.experience as f64 / content.progression.level_cost(self.level) as f64
    }

    pub fn can_spend_points(&self, content: &Content) -> bool {
        let ranks = self.ranks(content);
        ranks.unspent > 0 && content.talents.iter().any(|(id, _)| ranks.can_raise(content, id))
    }

    pub fn class(&self, content: &Content) -> Id<Class> {
        content.classes.find(&self.class).unwrap_or(content.progression.first_class)
    }

    pub fn discipline(&self, content: &Content) -> Option<Id<Discipline>> {
        content.disciplines.find(self.discipline.as_deref()?)
    }

    /// Of the loadout in hand.
    pub fn build(&self, content: &Content) -> Build {
        Build {
            class: self.class(content),
            level: self.level,
            skills: Some(self.skills.clone()),
            talent_points: self.talent_points(),
            talents: self.ranks(content).iter().collect(),
            gear: self.gear.in_use(content, &self.skills),
            discipline: self.discipline(content),
        }
    }

    pub fn energy_share(&self, content: &Content, now: Moment) -> f64 {
        (1.0 - self.rested_at.seconds_since(now) / refill_seconds(content)).clamp(0.0, 1.0)
    }

    /// When it has the energy for a ranked duel.
    pub fn fit_at(&self, content: &Content) -> Moment {
        let missing = 1.0 - content.duels.ranked_energy;
        Moment(self.rested_at.0 - (missing * refill_seconds(content) * 1000.0) as i64)
    }

    pub fn set_energy_share(&mut self, content: &Content, share: f64, now: Moment) {
        self.rested_at = Moment(now.0 + ((1.0 - share) * refill_seconds(content) * 1000.0) as i64);
    }

    pub fn energy(&self, content: &Content, now: Moment) -> Energy {
        Energy::rounded(
            self.build(content).max_energy(content).as_f64() * self.energy_share(content, now),
        )
    }

    /// The build that it would hunt with now, without the talents that are resting.
    pub fn ready_build(&self, content: &Content, now: Moment) -> Build {
        let mut build = self.build_for(content, Purpose::Hunt);
        build
            .talents
            .retain(|(talent, _)| self.talents.resting_until(content, *talent, now).is_none());
        build
    }

    /// Starts the real-time cooldowns of the talents that this fighter has used.
    pub fn rest_talents(&mut self, content: &Content, kit: &Kit, fighter: &Fighter, now: Moment) {
        for (carried, cooldown) in kit.traits.iter().zip(&fighter.cooldowns) {
            if let SourceId::Talent(id) = carried.source
                && let Some(figure) = content.talents[id].rests.filter(|_| !cooldown.is_zero())
            {
                let seconds = content.talents[id].figures.value(figure, carried.level);
                self.talents
                    .rests
                    .insert(content.talents.key(id).to_owned(), now.plus_seconds(seconds as i64));
            }
        }
    }

    /// A point for each level after the first, and the admins' bonus points.
    fn talent_points(&self) -> u32 {
        u32::try_from(i64::from(self.level.0) - 1 + self.wallet.talent_points).unwrap_or(u32::MAX)
    }

    pub fn ranks(&self, content: &Content) -> Ranks {
        Ranks::within(content, &self.talents.ranks, self.talent_points())
    }

    /// Surplus carries over, through several levels if need be.
    pub fn gain_experience(&mut self, content: &Content, gained: u64) {
        self.experience += gained;
        while self.level < Level::HIGHEST
            && self.experience >= content.progression.level_cost(self.level)
        {
            self.experience -= content.progression.level_cost(self.level);
            self.level.0 += 1;
        }
    }

    /// Skills rise to match, or a character given a level would fight without bonuses.
    pub fn set_level(&mut self, content: &Content, level: Level) {
        self.skills.raise_all(content, level);
        self.level = level;
        self.experience = 0;
    }
}

fn refill_seconds(content: &Content) -> f64 {
    f64::from(content.duels.refill_minutes) * 60.0
}
