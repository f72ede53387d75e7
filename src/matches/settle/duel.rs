//! A duel's glory, experience and energy. Whoever gives up is paid nothing.

use super::{Finished, pay};
use crate::content::Content;
use crate::engine::{Outcome, Seat};
use crate::game::{Result, Tx};
use crate::matches::{MatchKind, MatchSpec, Settlement, Verdict};
use crate::world::glory;
use crate::world::reward::Reward;

#[derive(Clone, Copy, PartialEq)]
enum Score {
    Win,
    Draw,
    Loss,
}

pub(super) async fn settle(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    quitter: Option<Seat>,
) -> Result<Settlement> {
    let (content, Finished { spec, scene, .. }) = (tx.content(), over);
    let verdict = match over.outcome {
        Outcome::Won(side) => Verdict::Won(Seat(side.0)),
        Outcome::DoubleKnockOut => Verdict::DoubleKnockOut,
        Outcome::TurnLimit => Verdict::TurnLimit,
    };
    let mut rewards = Vec::new();
    for (seat, player) in (0..).map(Seat).zip(spec.players()) {
        let score = match verdict {
            Verdict::Won(winner) if winner == seat => Score::Win,
            Verdict::Won(_) => Score::Loss,
            Verdict::DoubleKnockOut | Verdict::TurnLimit => Score::Draw,
        };
        let has_quit = quitter == Some(seat) || scene.fighter(seat).field.has_fled;
        let reward = if has_quit { Reward::default() } else { earned(content, spec, seat, score) };
        let mut character = player.character(tx).await?;
        if spec.is_ranked() {
            character.set_energy_share(content, scene.energy_share(seat), tx.now);
            character.record.season_duels += 1;
            match score {
                Score::Win => character.record.wins += 1,
                Score::Draw => character.record.draws += 1,
                Score::Loss => character.record.losses += 1,
            }
        }
        rewards.push(pay(tx, over, (seat, &mut character), reward, |_| 1.0).await?);
    }
    Ok(Settlement { verdict, rewards })
}

fn earned(content: &Content, spec: &MatchSpec, seat: Seat, score: Score) -> Reward {
    let (duels, own, other) = (&content.duels, spec.at(seat), spec.at(Seat(1 - seat.0)));
    let share = match spec.kind {
        MatchKind::Duel { is_paid: true, .. } => 1.0,
        MatchKind::Ghost { is_paid: true, .. } => duels.ghost_glory,
        MatchKind::Duel { .. } if spec.is_ranked() && score == Score::Win => {
            return Reward { glory: duels.unpaid_win_glory.into(), ..Reward::default() };
        }
        _ => return Reward::default(),
    };
    let (pay, points) = match score {
        Score::Win => (duels.pay.win, 1.0),
        Score::Draw => (duels.pay.draw, 0.5),
        Score::Loss => (duels.pay.loss, 0.0),
    };
    let kill = content.progression.kill_experience(own.level.min(other.level));
    let gain = spec.is_ranked().then(|| glory::gain(&duels.glory, own.glory, other.glory, points));
    Reward {
        glory: gain.map_or(0, |gain| (gain.total() as f64 * share).round() as i64),
        glory_steps: gain,
        gems: pay.gems.into(),
        experience: (pay.kills * kill).round() as u64,
        ..Reward::default()
    }
}
