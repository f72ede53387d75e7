//! What a finished duel pays and costs. It happens in the transaction of the last turn.

use super::{Game, Result};
use crate::character::{Character, Rise};
use crate::content::Attribute;
use crate::engine::{Fight, Outcome, Scene, Seat};
use crate::store::formats::{Mode, Reward, Settlement, Terms, Verdict};
use crate::store::{FightRow, Reason, Session};
use crate::units::{Currency, MatchId, Moment};
use crate::world::glory;

#[derive(Clone, Copy, PartialEq)]
enum Score {
    Win,
    Draw,
    Loss,
}

impl Game {
    pub(super) async fn settle(
        &self,
        session: &mut Session,
        row: &FightRow,
        fight: &Fight,
        outcome: Outcome,
        quitter: Option<Seat>,
        now: Moment,
    ) -> Result<Settlement> {
        let (content, scene) = (&*self.content, fight.scene(&self.content));
        let verdict = match outcome {
            Outcome::Won(side) => Verdict::Won(Seat(side.0)),
            Outcome::DoubleKnockOut => Verdict::DoubleKnockOut,
            Outcome::TurnLimit => Verdict::TurnLimit,
        };
        let mut rewards = Vec::new();
        for (seat, entrant) in (0..).map(Seat).zip(row.terms.entrants()) {
            let score = match verdict {
                Verdict::Won(winner) if winner == seat => Score::Win,
                Verdict::Won(_) => Score::Loss,
                Verdict::DoubleKnockOut | Verdict::TurnLimit => Score::Draw,
            };
            let reward = if quitter == Some(seat) || scene.fighter(seat).field.has_fled {
                Reward::default()
            } else {
                self.reward(&row.terms, seat, score)
            };

            let mut character = self.entered(session, entrant).await?;
            if row.terms.mode.is_ranked() {
                character.set_energy_share(content, scene.energy_share(seat), now);
                character.rest_talents(content, scene.kit(seat), scene.fighter(seat), now);
                character.record.season_duels += 1;
                match score {
                    Score::Win => character.record.wins += 1,
                    Score::Draw => character.record.draws += 1,
                    Score::Loss => character.record.losses += 1,
                }
            }
            rewards.push(
                self.pay(session, row.id, &mut character, (scene, seat), (reward, 1.0), now)
                    .await?,
            );
        }
        Ok(Settlement { verdict, rewards })
    }

    /// Adds the server's rate and the fighter's bonuses to what it earned, pays it, and saves the
    /// character. `weapon_share` of the experience trains weapons.
    pub(super) async fn pay(
        &self,
        session: &mut Session,
        fight: MatchId,
        character: &mut Character,
        (scene, seat): (Scene<'_>, Seat),
        (mut reward, weapon_share): (Reward, f64),
        now: Moment,
    ) -> Result<Reward> {
        let (content, rate) = (&*self.content, session.settings().await?.experience_rate);
        let raised =
            |amount: f64, by| (amount * (1.0 + scene.modifiers(seat, by).0)).round().max(0.0);
        reward.gems = raised(reward.gems as f64, Attribute::Gems) as i64;
        reward.experience = raised(reward.experience as f64 * rate, Attribute::Experience) as u64;
        let league = |glory| &glory::league(&content.duels, glory).id;
        let reached = league(character.wallet.glory + reward.glory);
        reward.new_league = (reached != league(character.wallet.glory)).then(|| reached.clone());

        let before = character.level;
        for Rise { skill, level, unlocked } in
            character.skills.train(content, reward.experience, weapon_share, before)
        {
            reward.skills.push((content.skills.key(skill).to_owned(), level));
            reward
                .bonuses
                .extend(unlocked.into_iter().map(|bonus| content.bonuses.key(bonus).to_owned()));
        }
        character.gain_experience(content, reward.experience);
        reward.new_level = (character.level > before).then_some(character.level);
        session.save_character(character).await?;
        for (currency, amount) in [
            (Currency::Glory, reward.glory),
            (Currency::Gems, reward.gems),
            (Currency::Riozs, reward.riozs),
        ] {
            session.credit(character, currency, amount, Reason::Fight(fight), now).await?;
        }
        Ok(reward)
    }

    fn reward(&self, terms: &Terms, seat: Seat, score: Score) -> Reward {
        let duels = &self.content.duels;
        let (own, other) = (terms.at(seat), terms.at(Seat(1 - seat.0)));
        let share = if terms.mode == Mode::Ghost { duels.ghost_glory } else { 1.0 };
        if !terms.paid {
            let glory = if terms.mode == Mode::Ranked && score == Score::Win {
                duels.unpaid_win_glory.into()
            } else {
                0
            };
            return Reward { glory, ..Reward::default() };
        }
        let (pay, points) = match score {
            Score::Win => (duels.pay.win, 1.0),
            Score::Draw => (duels.pay.draw, 0.5),
            Score::Loss => (duels.pay.loss, 0.0),
        };
        let kill = self.content.progression.kill_experience(own.level.min(other.level));
        let reckoning = terms
            .mode
            .is_ranked()
            .then(|| glory::gain(&duels.glory, own.glory, other.glory, points));
        Reward {
            glory: reckoning.map_or(0, |gain| (gain.total() as f64 * share).round() as i64),
            reckoning,
            gems: pay.gems.into(),
            experience: (pay.kills * kill).round() as u64,
            ..Reward::default()
        }
    }
}
