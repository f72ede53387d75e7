//! What a finished duel pays and costs. It happens in the transaction of the last turn.

use super::{Game, Result};
use crate::character::Rise;
use crate::content::Attribute;
use crate::fight::{Fight, Outcome, Seat};
use crate::store::formats::{Mode, Reward, Settlement, Terms, Verdict};
use crate::store::{FightRow, Reason, Session};
use crate::units::{Currency, Moment};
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
        let experience_rate = session.settings().await?.experience_rate;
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
            let mut reward = if quitter == Some(seat) {
                Reward::default()
            } else {
                self.reward(&row.terms, seat, score)
            };

            let mut character = self.entered(session, entrant).await?;
            if row.terms.mode == Mode::Ranked {
                character.set_energy_share(content, scene.energy_share(seat), now);
                character.rest_talents(content, scene.kit(seat), scene.fighter(seat), now);
                match score {
                    Score::Win => character.record.wins += 1,
                    Score::Draw => character.record.draws += 1,
                    Score::Loss => character.record.losses += 1,
                }
            }
            let raised =
                |amount: f64, by| (amount * (1.0 + scene.modifiers(seat, by).0)).round().max(0.0);
            reward.gems = raised(reward.gems as f64, Attribute::Gems) as i64;
            reward.experience =
                raised(reward.experience as f64 * experience_rate, Attribute::Experience) as u64;
            let league = |glory| &glory::league(&content.duels, glory).id;
            let reached = league(character.purse.glory + reward.glory);
            reward.new_league = (reached != league(character.purse.glory)).then(|| reached.clone());
            for Rise { skill, level, unlocked } in
                character.skills.train(content, reward.experience, character.level)
            {
                reward.skills.push((content.skills.key(skill).to_owned(), level));
                reward.bonuses.extend(
                    unlocked.into_iter().map(|bonus| content.bonuses.key(bonus).to_owned()),
                );
            }
            let before = character.level;
            character.gain_experience(content, reward.experience);
            reward.new_level = (character.level > before).then_some(character.level);
            session.save_character(&character).await?;
            for (currency, amount) in
                [(Currency::Glory, reward.glory), (Currency::Gems, reward.gems)]
            {
                session
                    .credit(&mut character, currency, amount, Reason::Fight(row.id), now)
                    .await?;
            }
            rewards.push(reward);
        }
        Ok(Settlement { verdict, rewards })
    }

    fn reward(&self, terms: &Terms, seat: Seat, score: Score) -> Reward {
        let duels = &self.content.duels;
        let (own, other) = (terms.at(seat), terms.at(Seat(1 - seat.0)));
        let ranked = terms.mode == Mode::Ranked;
        if !terms.paid {
            let glory =
                if ranked && score == Score::Win { duels.unpaid_win_glory.into() } else { 0 };
            return Reward { glory, ..Reward::default() };
        }
        let (pay, points) = match score {
            Score::Win => (duels.pay.win, 1.0),
            Score::Draw => (duels.pay.draw, 0.5),
            Score::Loss => (duels.pay.loss, 0.0),
        };
        let kill = self.content.progression.kill_experience(own.level.min(other.level));
        Reward {
            glory: if ranked {
                glory::gain(&duels.glory, own.glory, other.glory, points)
            } else {
                0
            },
            gems: pay.gems.into(),
            experience: (pay.kills * kill).round() as u64,
            ..Reward::default()
        }
    }
}
