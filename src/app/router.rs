//! Which use case a request goes to, and which screen shows its result.

use super::{Answer, Call, Reply};
use crate::content::{Class, Discipline, Id};
use crate::engine::Seat;
use crate::game::{GearChoice, HuntMove, Refusal, Result, Sheet, SkillChoice, Sparring};
use crate::screen::{Press, Request, Screen, Topic};

impl Call<'_> {
    pub async fn route(&self, request: Request) -> Result<Reply> {
        let screen = match request {
            Request::Challenge { opponent, options } => {
                return self.challenge(opponent.as_ref(), options).await;
            }
            Request::CheckMark(message) => return self.check_mark(message).await,
            Request::Press(press) => return self.press(press).await,
            Request::UnknownPress => return Err(Refusal::UnknownButton.into()),
            Request::ReadClasses { class: None } | Request::ChooseClass { class: None } => {
                self.classes().await?
            }
            Request::ReadClasses { class: Some(typed) } => self.read_class(&typed).await?,
            Request::ChooseClass { class: Some(typed) } => self.choose_class(&typed).await?,
            Request::Profile { of } => {
                self.profile(of.as_ref().unwrap_or(&self.caller.person)).await?
            }
            Request::Ladder => self.ladder(0).await?,
            Request::Replays => self.replays().await?,
            Request::Help => self.words.topic(Topic::Start),
            Request::Account => self.account().await?,
            Request::Hunt { zone, party: true } => return self.gather(zone.as_deref()).await,
            Request::Hunt { zone, .. } => {
                return self.hunt(zone.as_deref(), false, Answer::Private).await;
            }
            Request::Bag => self.bag().await?,
            Request::Practice { class, strength } => {
                self.practice(class.as_deref(), strength).await?
            }
            Request::Ghost => self.spar(Sparring::Ghost).await?,
            Request::Discipline => self.read_discipline(None).await?,
            Request::Skills { skill } => self.read_skill(skill.as_deref()).await?,
            Request::Admin(request) => return self.admin(request).await,
            Request::Tree(Press::Branch(key)) => self.read_branch(&key).await?,
            Request::Tree(Press::TalentStats) => self.talent_stats().await?,
            Request::Tree(_) => self.tree().await?,
        };
        Ok(Reply::private(screen))
    }

    async fn press(&self, press: Press) -> Result<Reply> {
        let (game, caller, now) = (self.game, self.caller, self.now);
        let replace = |screen| Answer::Replace(screen).into();
        Ok(match press {
            Press::Accept(fight) => self.accept(fight).await?,
            Press::Decline(fight) => self.decline(fight).await?,
            Press::Attack(fight, version, attack) => {
                self.played(game.attack(caller, fight, version, &attack, now).await?).await?
            }
            Press::Forfeit(fight) => self.played(game.forfeit(caller, fight, now).await?).await?,
            Press::Why(fight, version) => {
                Reply::private(self.words.why(&game.explain(caller, fight, version).await?))
            }
            Press::Rematch(fight) => self.rematch(fight).await?,
            Press::Classes => replace(self.classes().await?),
            Press::Weapons => replace(self.words.weapons(&self.own_sheet().await?.character)),
            Press::ReadClass(key) => replace(self.read_class(&key).await?),
            Press::PickClass(key) => replace(self.choose_class(&key).await?),
            Press::Skill(key) => replace(self.read_skill(Some(&key)).await?),
            Press::Hold(key) => {
                replace(self.choose_skill(SkillChoice::Hold(self.skill(&key)?)).await?)
            }
            Press::Activate(key) => replace(self.switch_bonus(&key, true).await?),
            Press::Deactivate(key) => replace(self.switch_bonus(&key, false).await?),
            Press::AdviseBonuses(key) => {
                replace(self.choose_skill(SkillChoice::Recommended(self.skill(&key)?)).await?)
            }
            Press::Hunt(zone) => self.hunt(zone.as_deref(), false, Answer::Replace).await?,
            Press::Again(zone) => self.hunt(Some(&zone), true, Answer::Replace).await?,
            Press::HuntAttack(hunt, version, key, target) => {
                self.hunt_move(hunt, version, HuntMove::Attack(key, Seat(target)), None).await?
            }
            Press::HuntAuto(hunt, version, target) => {
                self.hunt_move(hunt, version, HuntMove::Auto(Seat(target)), None).await?
            }
            Press::HuntTarget(hunt, version, target) => {
                self.hunt_move(hunt, version, HuntMove::Look, Some(Seat(target))).await?
            }
            Press::Gather(zone) => self.gather(Some(&zone)).await?,
            Press::Join(hunt) => {
                self.party_changed(hunt, game.join(caller, hunt, now).await).await?
            }
            Press::Depart(hunt) => {
                self.party_changed(hunt, game.depart(caller, hunt, now).await).await?
            }
            Press::Duel => self.challenge(None, Default::default()).await?,
            Press::Discipline(key) => replace(self.read_discipline(key.as_deref()).await?),
            Press::Follow(key) => replace(
                self.words.discipline(&game.follow(caller, self.discipline(&key)?).await?, None),
            ),
            Press::Gauges(fight) => {
                let (terms, fight, seat) = game.look(caller, fight).await?;
                Reply::private(self.words.own_gauges(&terms, &fight, seat))
            }
            Press::Practice(class, strength) => {
                replace(self.practice(class.as_deref(), strength).await?)
            }
            Press::Ghost => replace(self.spar(Sparring::Ghost).await?),
            Press::Bag => replace(self.bag().await?),
            Press::Piece(number) => replace(self.read_piece(number).await?),
            Press::Wear(number) => replace(self.choose_gear(GearChoice::Wear(number)).await?),
            Press::WearBest => replace(self.choose_gear(GearChoice::WearBest).await?),
            Press::Sell(number) => replace(self.choose_gear(GearChoice::Sell(number)).await?),
            Press::SellOutclassed(found, price) => {
                replace(self.choose_gear(GearChoice::SellOutclassed { found, price }).await?)
            }
            Press::Tree => replace(self.tree().await?),
            Press::TalentStats => replace(self.talent_stats().await?),
            Press::Branch(key) => replace(self.read_branch(&key).await?),
            Press::Talent(key) => replace(self.read_talent(&key).await?),
            Press::Learn(key, rank) => replace(self.learn(&key, rank).await?),
            Press::AdviseTalents(key, unspent) => {
                replace(self.advise_talents(key.as_deref(), unspent).await?)
            }
            Press::QuoteReset(key) => replace(self.quote_reset(&key).await?),
            Press::Reset(key, price, refund, before) => {
                replace(self.reset(&key, price, refund, before).await?)
            }
            Press::Reminders(on) => {
                replace(self.words.tree(&game.set_reminders(caller, on).await?, now))
            }
            Press::Profile => replace(self.profile(&caller.person).await?),
            Press::Ladder(page) => replace(self.ladder(page).await?),
            Press::Replays => replace(self.replays().await?),
            Press::Replay(fight) => Reply::private(self.replay(fight, 0).await?),
            Press::ReplayTurn(fight, turn) => replace(self.replay(fight, turn).await?),
            Press::Help(topic) => replace(self.words.topic(topic)),
            Press::Account => replace(self.account().await?),
            Press::AccountReminders(on) => {
                replace(self.words.account(&game.set_reminders(caller, on).await?))
            }
            Press::Export => Reply::private(self.words.exported(game.export(caller).await?)),
            Press::AskDeletion => {
                replace(self.words.deletion_offer(&self.own_sheet().await?.character, now))
            }
            Press::Delete(everywhere, offered_at) => {
                replace(self.delete_account(everywhere, offered_at).await?)
            }
        })
    }

    pub async fn own_sheet(&self) -> Result<Sheet> {
        self.game.profile(self.caller.server, &self.caller.person).await
    }

    pub fn class(&self, typed: &str) -> Result<Id<Class>> {
        Ok(self
            .words
            .class_lookup()
            .find(typed)
            .ok_or_else(|| Refusal::UnknownClass { typed: typed.to_owned() })?)
    }

    fn discipline(&self, key: &str) -> Result<Id<Discipline>> {
        Ok(self.game.content.disciplines.find(key).ok_or(Refusal::UnknownButton)?)
    }

    async fn read_discipline(&self, key: Option<&str>) -> Result<Screen> {
        let named = key.map(|key| self.discipline(key)).transpose()?;
        Ok(self.words.discipline(&self.own_sheet().await?.character, named))
    }

    async fn classes(&self) -> Result<Screen> {
        Ok(self.words.classes(&self.own_sheet().await?.character))
    }

    async fn read_class(&self, typed: &str) -> Result<Screen> {
        Ok(self.words.class(&self.own_sheet().await?.character, self.class(typed)?))
    }

    async fn choose_class(&self, typed: &str) -> Result<Screen> {
        Ok(self.words.class_chosen(
            &self.game.choose_class(self.caller, self.class(typed)?, self.now).await?,
        ))
    }
}
