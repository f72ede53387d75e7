//! A duel's glory, rating, experience and energy. Whoever gives up is paid nothing.

use super::{Finished, pay};
use crate::content::Content;
use crate::engine::{Outcome, Seat};
use crate::game::{GameEvent, Result, Shares, Tx};
use crate::matches::store::meetings::{self, Pair};
use crate::matches::{MatchKind, MatchSpec, Settlement, Verdict};
use crate::player::{Character, Purpose};
use crate::world::pay::duel_pay::{DuelResult, RankedStakes, Score};
use crate::world::pay::rating;
use crate::world::pay::reward::Reward;

/// Adds each player's character to `players`.
pub(super) async fn settle(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    quitter: Option<Seat>,
    players: &mut Vec<Character>,
) -> Result<Settlement> {
    let (content, Finished { spec, scene, .. }) = (tx.content(), over);
    let verdict = match over.outcome {
        Outcome::Won(side) => Verdict::Won(Seat(side.0)),
        Outcome::DoubleKnockOut => Verdict::DoubleKnockOut,
        Outcome::TurnLimit => Verdict::TurnLimit,
    };
    if let Some(pair) = Pair::of(spec) {
        meetings::add(tx, pair).await?;
    }
    let has_quit = |seat| quitter == Some(seat) || scene.fighter(seat).field.has_fled;
    let mut rewards = Vec::new();
    for (seat, player) in (0..).map(Seat).zip(spec.players()) {
        let score = match verdict {
            Verdict::Won(winner) if winner == seat => Score::Win,
            Verdict::Won(_) => Score::Loss,
            Verdict::DoubleKnockOut | Verdict::TurnLimit => Score::Draw,
        };
        let rival = Seat(1 - seat.0);
        let mut reward = match has_quit(seat) {
            true => Reward::default(),
            false => {
                earned(content, spec, seat, score, has_quit(rival).then_some(scene.state.turn))
            }
        };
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
        if spec.is_ranked() && !spec.is_over_limit() {
            let pair = [character.rating, spec.at(rival).rating];
            character.rating = rating::after(&content.duels.rating, pair, score, tx.now);
            reward.rating = Some([pair[0].points, character.rating.points]);
        }
        rewards.push(
            pay(tx, over, (seat, &mut character), reward, Shares::whole(Purpose::Duel)).await?,
        );
        players.push(character);
    }
    if let MatchKind::Ghost { owner, is_house: false, .. } = &spec.kind {
        let has_won = verdict == Verdict::Won(Seat(1));
        tx.raise(GameEvent::GhostFought { owner: owner.user, has_won });
    }
    Ok(Settlement { verdict, rewards })
}

fn earned(
    content: &Content,
    spec: &MatchSpec,
    seat: Seat,
    score: Score,
    given_up_on: Option<u16>,
) -> Reward {
    let (duels, own, other) = (&content.duels, spec.at(seat), spec.at(Seat(1 - seat.0)));
    let share = match spec.kind {
        MatchKind::Duel { is_paid: true, .. } => 1.0,
        MatchKind::Ghost { is_paid: true, .. } => duels.ghost_glory,
        MatchKind::Duel { .. } if spec.is_ranked() && score == Score::Win => {
            return Reward { glory: duels.unpaid_win_glory.into(), ..Reward::default() };
        }
        _ => return Reward::default(),
    };
    let lead = own.rating.points - other.rating.points;
    let ranked = spec.is_ranked().then_some(RankedStakes { glory: own.glory, lead, share });
    DuelResult { score, level: own.level.min(other.level), given_up_on, ranked }.reward(content)
}
