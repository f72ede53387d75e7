//! What a duel pays one of its players.

use super::glory;
use super::reward::Reward;
use crate::content::Content;
use crate::units::Level;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

/// A paid duel, for a player who did not give up.
pub struct DuelResult {
    pub score: Score,
    /// The lower player's.
    pub level: Level,
    /// The turn on which the rival gave up.
    pub given_up_on: Option<u16>,
    pub ranked: Option<RankedStakes>,
}

pub struct RankedStakes {
    pub glory: i64,
    /// Their rating, less the rival's.
    pub lead: i64,
    /// Of the glory.
    pub share: f64,
}

impl DuelResult {
    pub fn reward(&self, content: &Content) -> Reward {
        let duels = &content.duels;
        let (pay, points) = match self.score {
            Score::Win => (duels.pay.win, 1.0),
            Score::Draw => (duels.pay.draw, 0.5),
            Score::Loss => (duels.pay.loss, 0.0),
        };
        let full = f64::from(duels.full_pay_turn);
        let played = self.given_up_on.map_or(1.0, |turn| (f64::from(turn) / full).min(1.0));
        let experience = pay.kills * content.progression.kill_experience(self.level);
        let mut reward = Reward {
            gems: (f64::from(pay.gems) * played).round() as i64,
            experience: (experience * played).round() as u64,
            ..Reward::default()
        };
        if let Some(RankedStakes { glory, lead, share }) = self.ranked {
            let gain = glory::gain(&duels.glory, glory, lead, points);
            let is_sure = gain.expected >= duels.glory.sure_odds;
            reward.glory =
                if is_sure { 0 } else { (gain.total() as f64 * share * played).round() as i64 };
            reward.glory_steps = Some(gain);
        }
        reward
    }
}
