//! A regular player's quests: they go where the screen's buttons lead, and do what a quest asks.

use super::RegularPlayer;
use crate::content::{Content, FeatKind, Objective};
use crate::engine::{Action, Fight};
use crate::features::forge::rules::Forge;
use crate::features::quests::rules::QuestGiver;
use crate::features::quests::store::{DrawnQuest, QuestLog};
use crate::features::quests::ways::QuestRoute;
use crate::features::skills::SkillPress;
use crate::features::sparring::Rival;
use crate::features::{forge, quests, skills, sparring};
use crate::game::{Error, Result};
use crate::matches::store::{self, By};
use crate::ui::Link;
use crate::units::Moment;

impl<'a> RegularPlayer<'a> {
    /// The day's, until they are done or the time is up; then one step toward the week's. Returns the
    /// quests as they then stand.
    pub async fn do_quests(&mut self, until: Moment) -> Result<QuestLog> {
        let (start, first) = (self.call.now, self.read_quests().await?);
        let mut log = first.clone();
        while let Some(next) =
            log.daily.iter().find(|it| !it.is_paid).filter(|_| self.call.now < until)
        {
            self.pursue(next).await?;
            log = self.read_quests().await?;
        }
        match log.daily.iter().all(|it| it.is_paid) {
            true if first.daily.iter().any(|it| it.done > 0) => {}
            true => self.pace.quest_seconds.push(self.call.now.seconds_since(start) as i64),
            false => self.pace.quests_unfinished += 1,
        }
        if let Some(weekly) = log.weekly.as_ref().filter(|it| !it.is_paid && self.call.now < until)
        {
            self.pursue(weekly).await?;
            log = self.read_quests().await?;
        }
        let is_new =
            |it: &&DrawnQuest| it.is_paid && (first.day != log.day || !first.daily.contains(it));
        for done in log.all().filter(is_new) {
            *self.pace.quests_done.entry(done.key.clone()).or_default() += 1;
        }
        Ok(log)
    }

    async fn read_quests(&self) -> Result<QuestLog> {
        let (call, settings) = (self.call, self.call.settings().await?);
        let (character, place) = (call.character().await?, (call.caller.server, &settings));
        quests::look(call, QuestGiver::new(call.content(), &character, place, call.now)).await
    }

    /// One fight, run or work. Where that can't be had just now, they hunt.
    async fn pursue(&mut self, drawn: &DrawnQuest) -> Result<()> {
        let (call, content) = (self.call, self.call.content());
        let (character, settings) = (call.character().await?, call.settings().await?);
        let giver = QuestGiver::new(content, &character, (call.caller.server, &settings), call.now);
        let quest = drawn.quest(content);
        let Some(QuestRoute { link, weapon }) = quest.and_then(|it| giver.reach.way(it)) else {
            return self.hunt(None).await;
        };
        let hold = |weapon| SkillPress::Hold(content.skills.key(weapon).to_owned());
        if let Some((weapon, _)) = weapon {
            skills::choose(call, hold(weapon)).await?;
            self.pause();
        }
        self.wanted = quest.map(|it| &it.objective);
        let went = self.go(link).await;
        self.wanted = None;
        if weapon.is_some() {
            skills::choose(self.call, hold(character.skills.weapon(content))).await?;
            self.pause();
        }
        match went {
            Ok(false) | Err(Error::Refused(_)) => self.hunt(None).await,
            went => went.map(drop),
        }
    }

    /// False if there was nothing to do there.
    async fn go(&mut self, link: Link) -> Result<bool> {
        let (call, content) = (self.call, self.call.content());
        match link {
            Link::Hunt(zone) => self.hunt(zone.and_then(|it| content.zones.find(&it))).await?,
            Link::Expedition => self.explore().await?,
            Link::Ghost => self.spar(Rival::Ghost).await?,
            Link::Practice(_, difficulty) => self.spar(Rival::Practice(None, difficulty)).await?,
            _ => {
                let (character, day) = (call.character().await?, forge::today(call).await?);
                let forge = Forge { content, character: &character, day };
                let quotes = character.gear.pieces.iter().flat_map(|it| forge.quotes(it));
                let Some(quote) = forge.advice().or(quotes.min_by_key(|it| it.gems)) else {
                    return Ok(false);
                };
                self.pace.note_gems(&character);
                forge::improve(call, quote.result.id, quote.work, quote.fingerprint()).await?;
                self.pace.note_gems(&call.character().await?);
                self.pause();
            }
        }
        Ok(true)
    }

    async fn spar(&mut self, rival: Rival<'_>) -> Result<()> {
        sparring::spar(self.call, rival).await?;
        match store::read(self.call, By::Player(self.call.user())).await? {
            Some(board) => self.fight(board).await.map(drop),
            None => Ok(()),
        }
    }
}

/// The answer, the spell or the attack that an objective asks for, if it can be played now.
pub(super) fn play_for(content: &Content, fight: &Fight, wanted: &Objective) -> Option<Action> {
    let (scene, actor) = (fight.scene(content), fight.actor()?);
    if scene.must_answer(actor) {
        let answer = scene.answers(actor).first().copied();
        return answer.filter(|_| wanted.feat == FeatKind::Answer);
    }
    let is_wanted = |id: &_| match (wanted.feat, &content.attacks[*id]) {
        (FeatKind::Spell, attack) => attack.is_spell() && attack.strike.is_some(),
        (FeatKind::Attack, attack) => {
            !attack.is_spell()
                && attack.strike.is_some()
                && u32::from(attack.breath) >= wanted.at_least.max(1)
        }
        _ => false,
    };
    let known = scene.kit(actor).attacks.iter().copied().filter(is_wanted);
    let ready = known.filter(|id| scene.can_afford(actor, *id) && !scene.is_spent(actor, *id));
    ready
        .map(|id| scene.aim(actor, id, scene.focus(actor)))
        .find(|it| scene.check(actor, *it).is_ok())
}
