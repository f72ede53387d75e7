//! A regular player, run through the real use cases on a fake clock.
//!
//! They hunt alone for half an hour a day, fight one boss a day, press their class's first attack,
//! and follow every recommendation.

use crate::character::Character;
use crate::content::{Aims, Id, Skill, Zone};
use crate::engine::Action;
use crate::engine::computer;
use crate::game::{Caller, Game, GearChoice, HuntMove, Person, Result, SkillChoice};
use crate::store::Stage;
use crate::store::formats::{Ending, HuntEnd};
use crate::units::{ChannelId, Level, MatchId, Moment, ServerId, UserId};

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
    game: &'a Game,
    caller: Caller,
    now: Moment,
    hunts: u64,
}

/// The player takes each of `weapons` in turn, a day at a time. `game` must be an empty one.
pub async fn follow(game: &Game, weapons: &[Id<Skill>], days: u32) -> Result<Pace> {
    let person = Person { id: UserId(1), name: String::new(), is_bot: false };
    let caller = Caller {
        server: ServerId(1),
        channel: ChannelId(1),
        parent_channel: None,
        person,
        manages_server: false,
        roles: Vec::new(),
    };
    let (content, mut pace) = (&*game.content, Pace::default());
    let mut player = Player { game, caller, now: Moment(0), hunts: 0 };
    for (day, weapon) in (0..days).zip(weapons.iter().cycle()) {
        let start = Moment(0).plus_seconds(i64::from(day) * DAY + DAY / 2);
        let mut character = game.choose_skill(&player.caller, SkillChoice::Hold(*weapon)).await?;
        let is_open_boss = |id: &Id<Zone>| {
            content.zones[*id].boss.is_some() && content.zones[*id].min_level <= character.level
        };
        let mut boss = content.zone_list().into_iter().find(is_open_boss);
        player.now = start;
        while player.now < start.plus_seconds(SESSION_SECONDS) {
            let zone = boss.take();
            let (presses, has_died) = player.hunt(zone).await?;
            pace.presses.extend(zone.is_none().then_some(presses));
            pace.deaths += u32::from(has_died && zone.is_none());
            character = player.tidy().await?;
            let minutes =
                (i64::from(day) * SESSION_SECONDS + player.now.seconds_since(start) as i64) / 60;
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
        self.hunts += 1;
        let (game, id, mut presses) = (self.game, MatchId(self.hunts), 0);
        let mut board = game.hunt(&self.caller, id, zone, true, self.now).await?.board;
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
            let play = HuntMove::Attack(game.content.attacks.key(attack).to_owned(), target);
            (self.now, presses) = (self.now.plus_seconds(PRESS_SECONDS), presses + 1);
            board = game
                .hunt_move(&self.caller, id, board.receipt.version, play, self.now)
                .await?
                .board;
        }
        self.now = self.now.plus_seconds(PAUSE_SECONDS);
        Ok((
            presses,
            matches!(&board.stage, Stage::Ended(Ending::Hunted(ends)) if matches!(ends[..], [HuntEnd::Died { .. }])),
        ))
    }

    async fn tidy(&self) -> Result<Character> {
        let (game, caller, content) = (self.game, &self.caller, &self.game.content);
        let mut character = game.choose_gear(caller, GearChoice::WearBest, self.now).await?;
        for piece in character.gear.clone().pieces {
            if !piece.is_worn && piece.is_usable(content, &character.skills) {
                character =
                    game.choose_gear(caller, GearChoice::Sell(piece.number), self.now).await?;
            }
        }
        for skill in character.skills.in_use(content) {
            game.choose_skill(caller, SkillChoice::Recommended(skill)).await?;
        }
        game.advise_talents(caller, &content.branch_list(), character.ranks(content).unspent).await
    }
}
