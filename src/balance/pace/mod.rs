//! A regular player, run through the real use cases on a fake clock.
//!
//! Each day they do their quests and attack the raid, make the expedition that pays, try their two
//! highest bosses, spend their trails on the highest, and hunt alone for the rest of their time. They
//! press once a turn as the search advises, and follow every recommendation. They salvage what they don't
//! wear, and end the day at the forge, whose advice they take for as long as they can pay. They save what
//! is left up to the price of a branch reset, and buy trails with the rest.

mod player;
mod questing;

use std::collections::BTreeMap;

use crate::app::App;
use crate::content::{Class, Id, Skill, Zone};
use crate::features::classes::ClassPress;
use crate::features::skills::SkillPress;
use crate::features::{classes, skills};
use crate::game::{Call, Caller, Person, Result};
use crate::player::Character;
use crate::units::{ChannelId, Language, Level, Moment, ServerId, UserId};

pub use player::RegularPlayer;

const DAY: i64 = 86_400;
const BOSSES_A_DAY: usize = 2;

#[derive(Debug, Default)]
pub struct Pace {
    /// For each level, from 2 up: the day on which it came, and the minutes played by then.
    pub levels: Vec<(u32, i64)>,
    pub minutes_to_first_bonus: Option<i64>,
    pub gems_earned: i64,
    pub gems_spent: i64,
    /// Those on which they paid for something.
    pub days_with_purchase: u32,
    pub riozs: i64,
    /// The presses of each hunt outside bosses, sorted.
    pub presses: Vec<u32>,
    pub deaths: u32,
    /// For each fight with a boss, whether it fell.
    pub bosses: Vec<bool>,
    /// The floors of each expedition.
    pub depths: Vec<u16>,
    /// How far each elite stood above the character's level, sorted.
    pub elite_gaps: Vec<i32>,
    /// For each item from a hunt with an elite or a boss, whether it could be worn at once.
    pub wearable: Vec<bool>,
    /// What a day's quests took together, from their start, sorted.
    pub quest_seconds: Vec<i64>,
    /// The days on which they ran out of time for them.
    pub quests_unfinished: u32,
    /// By key, how often each quest was done.
    pub quests_done: BTreeMap<String, u32>,
    /// Of each attempt, sorted.
    pub raid_points: Vec<u32>,
}

impl Pace {
    pub fn reached(&self, level: Level) -> Option<(u32, i64)> {
        self.levels.get(usize::from(level.0).checked_sub(2)?).copied()
    }

    fn note_gems(&mut self, character: &Character) {
        let change = character.wallet.gems - (self.gems_earned - self.gems_spent);
        self.gems_earned += change.max(0);
        self.gems_spent -= change.min(0);
    }
}

/// The player takes each of `weapons` in turn, a day at a time. `app` must have an empty game.
pub async fn follow(
    app: &App,
    class: Id<Class>,
    weapons: &[Id<Skill>],
    (days, minutes): (u32, u32),
) -> Result<Pace> {
    let (game, person) = (&app.game, Person { id: UserId(1), name: String::new(), is_bot: false });
    let caller = Caller::new(ServerId(1), ChannelId(1), person);
    let (content, tr) = (&*game.content, game.locales.speak(Language::French));
    let (session, mut pace) = (i64::from(minutes) * 60, Pace::default());
    let call = Call { game, caller: &caller, tr, now: Moment(0) };
    let mut player = RegularPlayer::new(call, &mut pace);
    classes::press(call, ClassPress::PickClass(content.classes.key(class).to_owned())).await?;
    for (day, weapon) in (0..days).zip(weapons.iter().cycle()) {
        // An hour into the server's day, so that the longest play stays within it.
        let start = Moment(0).plus_seconds(i64::from(day) * DAY);
        let end = start.plus_seconds(session);
        player.call.now = start;
        while app.run_jobs(start, |_| true).await {}
        let hold = SkillPress::Hold(content.skills.key(*weapon).to_owned());
        let mut character = skills::choose(player.call, hold).await?.0;
        let (level, runs) = (character.level, player.pace.depths.len());
        let is_open_boss = |id: &Id<Zone>| {
            content.zones[*id].boss.is_some() && content.zones[*id].min_level <= level
        };
        let open: Vec<_> = content.zone_list().into_iter().rev().filter(is_open_boss).collect();
        let (mut bosses, mut has_goals) =
            (open.iter().copied().take(BOSSES_A_DAY), level >= content.economy.invited_from);
        while player.call.now < end {
            let tracked = open.first().copied().filter(|_| character.hunting.trails > 0);
            let is_free = |id: &Id<Zone>| {
                character
                    .hunting
                    .bosses_beaten
                    .get(content.zones.key(*id))
                    .is_none_or(|at| *at < start)
            };
            if std::mem::take(&mut has_goals) {
                player.do_quests(end).await?;
                player.raid().await?;
            } else if level >= content.expeditions.min_level && player.pace.depths.len() == runs {
                player.explore().await?;
            } else {
                player.hunt(bosses.find(is_free).or(tracked)).await?;
            }
            character = player.tidy(weapons).await?;
            let pace = &mut *player.pace;
            let minutes =
                (i64::from(day) * session + player.call.now.seconds_since(start) as i64) / 60;
            pace.levels.resize(usize::from(character.level.0) - 1, (day + 1, minutes));
            if !character.skills.chosen.is_empty() {
                pace.minutes_to_first_bonus.get_or_insert(minutes);
            }
            pace.note_gems(&character);
            pace.riozs = character.wallet.riozs;
        }
        player.spend(character).await?;
    }
    pace.presses.sort_unstable();
    pace.depths.sort_unstable();
    pace.elite_gaps.sort_unstable();
    pace.quest_seconds.sort_unstable();
    pace.raid_points.sort_unstable();
    Ok(pace)
}
