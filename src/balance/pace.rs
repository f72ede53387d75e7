//! A regular player, run through the real use cases on a fake clock.
//!
//! Each day they make the expedition that pays, try their two highest bosses, spend their trails on the
//! highest, and hunt alone for the rest of their time. They press once a turn as the search advises,
//! and follow every recommendation. They salvage what they don't wear, and end the day at the forge,
//! whose advice they take for as long as they can pay. They save what is left up to the price of a branch
//! reset, and buy trails with the rest.

use super::hunts::expeditions::Nerve;
use crate::content::{Class, Id, Skill, Zone};
use crate::engine::computer::Policy;
use crate::engine::{Action, SeededDice};
use crate::features::classes::ClassPress;
use crate::features::discipline::DisciplinePress;
use crate::features::expedition::ExpeditionPress;
use crate::features::forge::rules::{Smith, salvage_worth};
use crate::features::shop::{ShopPress, Ware};
use crate::features::skills::SkillPress;
use crate::features::{classes, discipline, expedition, forge, gear, hunt, shop, skills, talents};
use crate::game::{Call, Caller, Game, Person, Result};
use crate::matches::step::Move;
use crate::matches::{Ending, HuntEnd, Match, Stage, step};
use crate::player::{Character, Piece, fingerprint};
use crate::units::{ChannelId, Language, Level, Moment, Rank, ServerId, UserId};
use crate::world::expedition::Run;

const DAY: i64 = 86_400;
const BOSSES_A_DAY: usize = 2;
/// Reading the board and pressing; then reading the spoils and choosing.
const PRESS_SECONDS: i64 = 10;
const PAUSE_SECONDS: i64 = 30;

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

struct Player<'a> {
    call: Call<'a>,
    dice: SeededDice,
    pace: Pace,
}

/// The player takes each of `weapons` in turn, a day at a time. `game` must be an empty one.
pub async fn follow(
    game: &Game,
    class: Id<Class>,
    weapons: &[Id<Skill>],
    (days, minutes): (u32, u32),
) -> Result<Pace> {
    let person = Person { id: UserId(1), name: String::new(), is_bot: false };
    let caller = Caller::new(ServerId(1), ChannelId(1), person);
    let (content, tr) = (&*game.content, game.locales.speak(Language::French));
    let session = i64::from(minutes) * 60;
    let call = Call { game, caller: &caller, tr, now: Moment(0) };
    let mut player =
        Player { call, dice: SeededDice::new(game.draw_seed()), pace: Pace::default() };
    classes::press(call, ClassPress::PickClass(content.classes.key(class).to_owned())).await?;
    for (day, weapon) in (0..days).zip(weapons.iter().cycle()) {
        // An hour into the server's day, so that the longest play stays within it.
        let start = Moment(0).plus_seconds(i64::from(day) * DAY);
        let hold = SkillPress::Hold(content.skills.key(*weapon).to_owned());
        let mut character = skills::choose(player.call, hold).await?.0;
        let level = character.level;
        let is_open_boss = |id: &Id<Zone>| {
            content.zones[*id].boss.is_some() && content.zones[*id].min_level <= level
        };
        let open: Vec<_> = content.zone_list().into_iter().rev().filter(is_open_boss).collect();
        let (mut bosses, mut explores) =
            (open.iter().copied().take(BOSSES_A_DAY), level >= content.expeditions.min_level);
        player.call.now = start;
        while player.call.now < start.plus_seconds(session) {
            let tracked = open.first().copied().filter(|_| character.hunting.trails > 0);
            match std::mem::take(&mut explores) {
                true => player.explore().await?,
                false => player.hunt(bosses.next().or(tracked)).await?,
            }
            character = player.tidy(weapons).await?;
            let pace = &mut player.pace;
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
    player.pace.presses.sort_unstable();
    player.pace.depths.sort_unstable();
    player.pace.elite_gaps.sort_unstable();
    Ok(player.pace)
}

impl Player<'_> {
    async fn hunt(&mut self, boss: Option<Id<Zone>>) -> Result<()> {
        let (tx, hunter) = self.call.edit_character().await?;
        let board = hunt::set_off(self.call, tx, hunter, boss, true).await?;
        let (board, presses) = self.fight(board).await?;
        self.call.now = self.call.now.plus_seconds(PAUSE_SECONDS);
        self.pace.presses.extend(boss.is_none().then_some(presses));
        self.take_stock(&board, &self.call.character().await?, boss.is_some());
        Ok(())
    }

    /// They take the first boon of each offer, and go home by their energy.
    async fn explore(&mut self) -> Result<()> {
        let (content, mut run) = (self.call.content(), Run::new(0, ""));
        self.pace.depths.push(0);
        while let Some(door) = Nerve::ByEnergy.door(&run)
            && let Some(floor) = expedition::descend(self.call, run.depth, door).await?
        {
            let stage = self.fight(floor).await?.0.stage;
            self.call.now = self.call.now.plus_seconds(PAUSE_SECONDS);
            let Stage::Ended(Ending::Floor(Some(cleared))) = stage else { return Ok(()) };
            run = cleared;
            self.pace.depths.last_mut().into_iter().for_each(|it| *it = run.depth);
            if let Some(boon) = run.offer(content).first() {
                expedition::pick(self.call, run.depth, content.boons.key(*boon)).await?;
            }
        }
        expedition::press(self.call, ExpeditionPress::GoHome(run.depth)).await.map(drop)
    }

    /// Returns its end, and the number of presses.
    async fn fight(&mut self, mut board: Match) -> Result<(Match, u32)> {
        let (content, mut presses) = (self.call.content(), 0);
        while let Some(Action { attack, target }) = board
            .fight
            .as_ref()
            .and_then(|it| Policy::SHORT_SEARCH.choose(content, it, &mut self.dice))
        {
            let play = Move::Attack(content.attacks.key(attack).to_owned(), Some(target));
            (self.call.now, presses) = (self.call.now.plus_seconds(PRESS_SECONDS), presses + 1);
            board = step::play(self.call, board.id, board.version, &play).await?;
        }
        Ok((board, presses))
    }

    fn take_stock(&mut self, board: &Match, hunter: &Character, was_boss: bool) {
        let (content, pace) = (self.call.content(), &mut self.pace);
        let foes = board.spec.encounter().into_iter().flat_map(|it| &it.foes);
        let elites = foes.filter(|it| it.rank == Rank::Elite);
        let gaps: Vec<_> =
            elites.map(|it| i32::from(it.level.0) - i32::from(board.spec.host.level.0)).collect();
        let Stage::Ended(Ending::Hunted(ends)) = &board.stage else { return };
        let is_slain = matches!(&ends[..], [HuntEnd::Won { reward, .. }] if reward.experience > 0);
        pace.bosses.extend(was_boss.then_some(is_slain));
        match &ends[..] {
            [HuntEnd::Died { .. }] => pace.deaths += u32::from(!was_boss),
            [HuntEnd::Won { drops, .. }] if was_boss || !gaps.is_empty() => {
                let pieces =
                    drops.iter().filter(|it| it.1.is_none()).map(|it| Piece::from(it.0.clone()));
                pace.wearable.extend(pieces.map(|it| it.is_usable(content, &hunter.skills)));
            }
            _ => {}
        }
        pace.elite_gaps.extend(gaps);
    }

    async fn spend(&mut self, mut character: Character) -> Result<()> {
        let (content, day) = (self.call.content(), forge::today(self.call).await?);
        let before = character.wallet.gems;
        while let Some(quote) = (Smith { content, character: &character, day }).advice() {
            character =
                forge::improve(self.call, quote.result.id, quote.work, quote.fingerprint()).await?;
        }
        let (trails, savings) = (&content.economy.shop.trails, content.tree.resets.branch_gems);
        for bought in 0..trails.daily {
            let price = i64::from(trails.price);
            if character.wallet.gems - price < savings.into()
                || character.hunting.trails >= content.hunts.trails.most
            {
                break;
            }
            shop::press(self.call, ShopPress::BuyWare(Ware::Trail(bought), price)).await?;
            character = self.call.character().await?;
        }
        self.pace.days_with_purchase += u32::from(character.wallet.gems < before);
        self.pace.note_gems(&character);
        Ok(())
    }

    /// Salvages all that it doesn't wear and won't soon.
    async fn tidy(&self, weapons: &[Id<Skill>]) -> Result<Character> {
        let (call, content) = (self.call, self.call.content());
        let mut character = gear::wear_best(call).await?;
        for piece in character.gear.clone().pieces {
            let skills = &character.skills;
            if !piece.is_worn
                && (piece.is_usable(content, skills) || piece.is_other_weapon(content, skills))
            {
                let (id, pieces) = (piece.id, [piece]);
                let shown = fingerprint(&pieces, salvage_worth(content, &pieces));
                character = forge::salvage(call, Some(id), shown).await?;
            }
        }
        for skill in character.skills.in_use(content) {
            skills::choose(call, SkillPress::AdviseBonuses(content.skills.key(skill).to_owned()))
                .await?;
        }
        self.take_lessons(&character, weapons).await?;
        talents::advise(call, &content.branch_list(), character.ranks(content).unspent).await
    }

    async fn take_lessons(&self, character: &Character, weapons: &[Id<Skill>]) -> Result<()> {
        let (content, Character { level, skills, .. }) = (self.call.content(), character);
        if *level >= content.first_steps.discipline
            && character.discipline.is_none()
            && let Some(advised) = content.discipline_for(character.class(content))
        {
            let key = content.disciplines.key(advised).to_owned();
            discipline::press(self.call, DisciplinePress::Follow(key)).await?;
        }
        let other = weapons.iter().copied().find(|it| *it != skills.weapon(content));
        if *level >= content.first_steps.second_weapon
            && skills.second(content).is_none()
            && let Some(second) = other.or(skills.advised_second(content))
        {
            let key = content.skills.key(second).to_owned();
            skills::choose(self.call, SkillPress::NameSecond(key)).await?;
        }
        Ok(())
    }
}
