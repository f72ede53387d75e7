//! The things that a regular player does, each with the time that it takes.

use super::Pace;
use crate::balance::hunts::expeditions::ReturnPolicy;
use crate::content::{Id, Objective, Skill, Zone};
use crate::engine::SeededDice;
use crate::engine::computer::Policy;
use crate::features::discipline::DisciplinePress;
use crate::features::expedition::ExpeditionPress;
use crate::features::forge::rules::{Forge, salvage_worth};
use crate::features::shop::{ShopPress, Ware};
use crate::features::skills::SkillPress;
use crate::features::{discipline, expedition, forge, gear, hunt, raid, shop, skills, talents};
use crate::game::{Call, Error, Result};
use crate::matches::computer;
use crate::matches::step::Move;
use crate::matches::{Ending, HuntEnd, Match, Stage, step};
use crate::player::{Character, Piece, fingerprint};
use crate::units::Rank;
use crate::world::expedition::Run;

/// Reading the board and pressing; then reading the spoils and choosing.
const PRESS_SECONDS: i64 = 10;
const PAUSE_SECONDS: i64 = 30;

pub struct RegularPlayer<'a> {
    pub call: Call<'a>,
    pub pace: &'a mut Pace,
    dice: SeededDice,
    /// That of the quest which they are after.
    pub(super) wanted: Option<&'a Objective>,
}

impl<'a> RegularPlayer<'a> {
    pub fn new(call: Call<'a>, pace: &'a mut Pace) -> Self {
        Self { call, pace, dice: SeededDice::new(call.game.draw_seed()), wanted: None }
    }

    pub(super) fn pause(&mut self) {
        self.call.now = self.call.now.plus_seconds(PAUSE_SECONDS);
    }

    /// Every attempt that they are allowed.
    pub async fn raid(&mut self) -> Result<()> {
        loop {
            let (tx, raider) = self.call.edit_character().await?;
            let board = match raid::set_off(self.call, tx, &raider).await {
                Err(Error::Refused(_)) => return Ok(()),
                board => board?,
            };
            if let Stage::Ended(Ending::Raided(end)) = self.fight(board).await?.0.stage {
                self.pace.raid_points.push(end.points);
            }
        }
    }

    pub(super) async fn hunt(&mut self, zone: Option<Id<Zone>>) -> Result<()> {
        let (tx, hunter) = self.call.edit_character().await?;
        let board = hunt::set_off(self.call, tx, hunter, zone, true).await?;
        let boss = zone.filter(|id| self.call.content().zones[*id].boss.is_some());
        let (board, presses) = self.fight(board).await?;
        self.pace.presses.extend(boss.is_none().then_some(presses));
        self.take_stock(&board, &self.call.character().await?, boss.is_some());
        Ok(())
    }

    /// They take the first boon of each offer, and go home by their energy.
    pub(super) async fn explore(&mut self) -> Result<()> {
        let (content, mut run) = (self.call.content(), Run::new(0, ""));
        self.pace.depths.push(0);
        while let Some(door) = ReturnPolicy::ByEnergy.door(&run)
            && let Some(floor) = expedition::descend(self.call, run.depth, door).await?
        {
            let stage = self.fight(floor).await?.0.stage;
            let Stage::Ended(Ending::Floor(Some(cleared))) = stage else { return Ok(()) };
            run = cleared;
            self.pace.depths.last_mut().into_iter().for_each(|it| *it = run.depth);
            if let Some(boon) = run.offer(content).first() {
                expedition::pick(self.call, run.depth, content.boons.key(*boon)).await?;
            }
        }
        self.pause();
        expedition::press(self.call, ExpeditionPress::GoHome(run.depth)).await.map(drop)
    }

    /// Returns its end, and the number of presses.
    pub async fn fight(&mut self, mut board: Match) -> Result<(Match, u32)> {
        let (content, mut presses) = (self.call.content(), 0);
        loop {
            board = computer::let_computer_play(self.call, board).await?;
            let Some(action) = board.fight.as_ref().and_then(|fight| {
                let for_quest =
                    self.wanted.and_then(|it| super::questing::play_for(content, fight, it));
                for_quest.or_else(|| Policy::SHORT_SEARCH.choose(content, fight, &mut self.dice))
            }) else {
                self.pause();
                return Ok((board, presses));
            };
            let target = board.spec.is_hunt().then_some(action.target);
            let play = Move::Attack(content.attacks.key(action.attack).to_owned(), target);
            (self.call.now, presses) = (self.call.now.plus_seconds(PRESS_SECONDS), presses + 1);
            board = step::play(self.call, board.id, board.version, &play).await?;
        }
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

    pub(super) async fn spend(&mut self, mut character: Character) -> Result<()> {
        let (content, day) = (self.call.content(), forge::today(self.call).await?);
        let before = character.wallet.gems;
        while let Some(quote) = (Forge { content, character: &character, day }).advice() {
            forge::improve(self.call, quote.result.id, quote.work, quote.fingerprint()).await?;
            character = self.call.character().await?;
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
    pub async fn tidy(&self, weapons: &[Id<Skill>]) -> Result<Character> {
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
