//! What a finished fight pays and costs. It happens once, in the transaction of the last turn, or for
//! a hunter who flees, in that of the flight.

mod duel;
mod hunt;

use std::sync::Arc;

use super::{Ending, Match, MatchKind, MatchSpec, Stage};
use crate::content::Attribute;
use crate::engine::{Event, EventKind, Outcome, Scene, Seat};
use crate::game::{GameEvent, Result, Shares, Tx};
use crate::player::store::Reason;
use crate::player::{self, Character, Purpose};
use crate::units::MatchId;
use crate::world::activity::Advance;
use crate::world::expedition::floor_result;
use crate::world::pay::reward::Reward;
use crate::world::raid;

pub async fn if_over(tx: &mut Tx<'_>, current: &mut Match) -> Result<()> {
    let Match {
        id, stage: Stage::Running, fight: Some(fight), spec, dice, recent, channel, ..
    } = current
    else {
        return Ok(());
    };
    hunt::release_runaways(tx, *id, spec, fight.scene(tx.content())).await?;
    let Some(outcome) = fight.state.outcome else { return Ok(()) };
    let over = Finished { id: *id, spec, scene: fight.scene(tx.content()), outcome };
    let (mut players, mut advances) = (Vec::new(), Vec::new());
    let ending = match spec.encounter() {
        _ if let MatchKind::Floor(_, run, door) = &spec.kind => {
            let left = floor_result(tx.content(), fight);
            let cleared = left.map(|share| run.cleared(tx.content(), *door, share));
            tx.raise(GameEvent::FloorFought { user: spec.host.user, cleared: cleared.clone() });
            Ending::Floor(cleared)
        }
        _ if let MatchKind::Raid(_, attempt) = spec.kind => {
            let (user, points) = (spec.host.user, raid::points(tx.content(), fight));
            let end = hunt::settle_raid(tx, over, points).await?;
            advances =
                tx.ask(GameEvent::RaidFought { user, attempt, points, channel: *channel }).await?;
            Ending::Raided(end)
        }
        Some(encounter) => Ending::Hunted(hunt::settle(tx, over, encounter, dice).await?),
        None => {
            let conceded = |event: &&Event<_>| matches!(event.kind, EventKind::Conceded { .. });
            let quitter = recent.iter().flatten().find(conceded).map(|event| event.who);
            Ending::Settled(duel::settle(tx, over, quitter, &mut players).await?)
        }
    };
    let paid = spec.players().zip(ending.rewards());
    let rewards = paid.filter_map(|(player, it)| Some((player.user, it?.clone()))).collect();
    let (is_public, is_bout) = (!spec.is_private(), spec.is_bout());
    tx.raise(GameEvent::MatchFinished { id: *id, is_public, is_bout, rewards });
    current.stage = Stage::Ended(ending);
    current.wake_at = current.wake_at.filter(|_| !current.spec.is_private());
    tell_features(tx, current, players, advances).await
}

/// Keeps their answers with the match, for its last board. `players` are the characters that are in hand
/// already, and `advances` what the host has to be told already.
async fn tell_features(
    tx: &mut Tx<'_>,
    ended: &mut Match,
    players: Vec<Character>,
    mut advances: Vec<Advance>,
) -> Result<()> {
    let (content, whole) = (tx.content(), ended.read_whole(tx).await?);
    let purpose = if ended.spec.is_hunt() { Purpose::Hunt } else { Purpose::Duel };
    let (mut players, mut all) = (players.into_iter(), Vec::new());
    for (seat, player) in (0..).map(Seat).zip(ended.spec.players()) {
        let character = match players.next() {
            Some(character) => Some(character),
            None => player::store::find(tx, player.user).await?,
        };
        // Whoever has fled a party may have deleted their data since.
        if let Some(character) = character {
            let weapon = character.weapon_for(content, purpose);
            let activity = ended.activity(content, &whole, seat, Some(weapon));
            advances.extend(tx.ask(GameEvent::Acted(Arc::new(character), activity)).await?);
        }
        all.push(std::mem::take(&mut advances));
    }
    ended.spec.advances = all;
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
