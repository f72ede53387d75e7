//! A regular player, run through the real use cases on a fake clock.
//!
//! They hunt alone for half an hour a day, fight one boss a day, press their class's first attack,
//! and follow every recommendation.

use crate::content::{Aims, Id, Skill, Zone};
use crate::engine::{Action, computer};
use crate::features::gear::GearPress;
use crate::features::skills::SkillPress;
use crate::features::{gear, hunt, skills, talents};
use crate::game::{Call, Caller, Game, Person, Result};
use crate::matches::step::Move;
use crate::matches::{Ending, HuntEnd, Stage, step};
use crate::player::Character;
use crate::units::{ChannelId, Language, Level, Moment, ServerId, UserId};

const DAY: i64 = 86_400;
const SESSION_SECONDS: i64 = 1800;
/// Reading the board and pressing; then reading the spoils and choosing.
const PRESS_SECONDS: i64 = 10;
const PAUSE_SECONDS: i64 = 30;

#[derive(Debug, Default)]
pub struct Pace {
    /// For each level, from 2 up: the day on which it came, and the minutes played by then.
    pub levels: Vec<(u32, i64)>,
    pub minutes_to_first_bonus: Option<i64>,
    pub gems: i64,
    pub riozs: i64,
    /// The presses of each hunt outside bosses, sorted.
    pub presses: Vec<u32>,
    pub deaths: u32,
}

impl Pace {
    pub fn reached(&self, level: Level) -> Option<(u32, i64)> {
        self.levels.get(usize::from(level.0).checked_sub(2)?).copied()
    }
}

struct Player<'a> {
    call: Call<'a>,
}

/// The player takes each of `weapons` in turn, a day at a time. `game` must be an empty one.
pub async fn follow(game: &Game, weapons: &[Id<Skill>], days: u32) -> Result<Pace> {
    let person = Person { id: UserId(1), name: String::new(), is_bot: false };
    let caller = Caller::new(ServerId(1), ChannelId(1), person);
    let (content, tr, mut pace) =
        (&*game.content, game.locales.speak(Language::French), Pace::default());
    let mut player = Player { call: Call { game, caller: &caller, tr, now: Moment(0) } };
    for (day, weapon) in (0..days).zip(weapons.iter().cycle()) {
        let start = Moment(0).plus_seconds(i64::from(day) * DAY + DAY / 2);
        let hold = SkillPress::Hold(content.skills.key(*weapon).to_owned());
        let mut character = skills::choose(player.call, hold).await?.0;
        let is_open_boss = |id: &Id<Zone>| {
            content.zones[*id].boss.is_some() && content.zones[*id].min_level <= character.level
        };
        let mut boss = content.zone_list().into_iter().find(is_open_boss);
        player.call.now = start;
        while player.call.now < start.plus_seconds(SESSION_SECONDS) {
            let zone = boss.take();
            let (presses, has_died) = player.hunt(zone).await?;
            pace.presses.extend(zone.is_none().then_some(presses));
            pace.deaths += u32::from(has_died && zone.is_none());
            character = player.tidy().await?;
            let minutes = (i64::from(day) * SESSION_SECONDS
                + player.call.now.seconds_since(start) as i64)
                / 60;
            pace.levels.resize(usize::from(character.level.0) - 1, (day + 1, minutes));
            if !character.skills.chosen.is_empty() {
                pace.minutes_to_first_bonus.get_or_insert(minutes);
            }
        }
        (pace.gems, pace.riozs) = (character.wallet.gems, character.wallet.riozs);
    }
    pace.presses.sort_unstable();
    Ok(pace)
}

impl Player<'_> {
    /// Returns the presses that it took, and whether the player died.
    async fn hunt(&mut self, zone: Option<Id<Zone>>) -> Result<(u32, bool)> {
        let (game, (tx, hunter), mut presses) =
            (self.call.game, self.call.edit_character().await?, 0);
        let mut board = hunt::set_off(self.call, tx, hunter, zone, true).await?;
        while let Some((fight, actor)) =
            board.fight.as_ref().and_then(|fight| Some((fight, fight.actor()?)))
        {
            let scene = fight.scene(&game.content);
            let is_usable = |attack: &_| {
                scene.can_afford(actor, *attack)
                    && game.content.attacks[*attack].aims == Aims::Enemy
            };
            let attack =
                scene.choices(actor).into_iter().find(is_usable).unwrap_or(game.content.field.wait);
            let Action { attack, target } =
                computer::press_on(scene, actor, attack, scene.focus(actor));
            let play = Move::Attack(game.content.attacks.key(attack).to_owned(), Some(target));
            (self.call.now, presses) = (self.call.now.plus_seconds(PRESS_SECONDS), presses + 1);
            board = step::play(self.call, board.id, board.version, &play).await?;
        }
        self.call.now = self.call.now.plus_seconds(PAUSE_SECONDS);
        Ok((
            presses,
            matches!(&board.stage, Stage::Ended(Ending::Hunted(ends)) if matches!(ends[..], [HuntEnd::Died { .. }])),
        ))
    }

    async fn tidy(&self) -> Result<Character> {
        let (call, content) = (self.call, self.call.content());
        let mut character = gear::choose(call, GearPress::WearBest).await?;
        for piece in character.gear.clone().pieces {
            if !piece.is_worn && piece.is_usable(content, &character.skills) {
                character = gear::choose(call, GearPress::Sell(piece.number)).await?;
            }
        }
        for skill in character.skills.in_use(content) {
            skills::choose(call, SkillPress::AdviseBonuses(content.skills.key(skill).to_owned()))
                .await?;
        }
        talents::advise(call, &content.branch_list(), character.ranks(content).unspent).await
    }
}
