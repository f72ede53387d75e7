//! What a finished fight pays and costs. It happens once, in the transaction of the last turn, or for
//! a hunter who flees, in that of the flight.

mod duel;
mod hunt;

use super::{Ending, Match, MatchKind, MatchSpec, Stage};
use crate::content::Attribute;
use crate::engine::{Event, EventKind, Outcome, Scene, Seat};
use crate::game::{GameEvent, Result, Shares, Tx};
use crate::player::Character;
use crate::player::store::Reason;
use crate::units::MatchId;
use crate::world::expedition::floor_result;
use crate::world::reward::Reward;

pub async fn if_over(tx: &mut Tx<'_>, current: &mut Match) -> Result<()> {
    let Match { id, stage: Stage::Running, fight: Some(fight), spec, dice, recent, .. } = current
    else {
        return Ok(());
    };
    hunt::release_runaways(tx, *id, spec, fight.scene(tx.content())).await?;
    let Some(outcome) = fight.state.outcome else { return Ok(()) };
    let over = Finished { id: *id, spec, scene: fight.scene(tx.content()), outcome };
    let ending = match spec.encounter() {
        _ if let MatchKind::Floor(_, run, door) = &spec.kind => {
            let left = floor_result(tx.content(), fight);
            let cleared = left.map(|share| run.cleared(tx.content(), *door, share));
            tx.raise(GameEvent::FloorFought { user: spec.host.user, cleared: cleared.clone() });
            Ending::Floor(cleared)
        }
        Some(encounter) => Ending::Hunted(hunt::settle(tx, over, encounter, dice).await?),
        None => {
            let conceded = |event: &&Event<_>| matches!(event.kind, EventKind::Conceded { .. });
            let quitter = recent.iter().flatten().find(conceded).map(|event| event.who);
            Ending::Settled(duel::settle(tx, over, quitter).await?)
        }
    };
    let paid = spec.players().zip(ending.rewards());
    let rewards = paid.filter_map(|(player, it)| Some((player.user, it?.clone()))).collect();
    tx.raise(GameEvent::MatchFinished { id: *id, is_public: !spec.is_private(), rewards });
    current.stage = Stage::Ended(ending);
    current.wake_at = current.wake_at.filter(|_| !current.spec.is_private());
    Ok(())
}

#[derive(Clone, Copy)]
struct Finished<'a> {
    id: MatchId,
    spec: &'a MatchSpec,
    scene: Scene<'a>,
    outcome: Outcome,
}

/// Adds the server's rate and the fighter's bonuses to what it earned, pays it, and saves the
/// character.
async fn pay(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    (seat, character): (Seat, &mut Character),
    mut reward: Reward,
    shares: Shares<'_>,
) -> Result<Reward> {
    let rate = tx.settings.experience_rate;
    let raised =
        |amount: f64, by| (amount * (1.0 + over.scene.modifiers(seat, by).0)).round().max(0.0);
    reward.gems = raised(reward.gems as f64, Attribute::Gems) as i64;
    reward.experience = raised(reward.experience as f64 * rate, Attribute::Experience) as u64;
    tx.pay(character, reward, shares, Reason::Match(over.id)).await
}
