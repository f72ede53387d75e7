//! What a finished fight pays and costs. It happens once, in the transaction of the last turn.

mod duel;
mod hunt;

use super::{Ending, Match, MatchSpec, Stage};
use crate::content::Attribute;
use crate::engine::{Event, EventKind, Outcome, Scene, Seat};
use crate::game::{GameEvent, Result, Tx};
use crate::player::store::Reason;
use crate::player::{self, Character, Rise};
use crate::units::{Currency, Level, MatchId};
use crate::world::glory;
use crate::world::reward::Reward;

pub async fn if_over(tx: &mut Tx<'_>, current: &mut Match) -> Result<()> {
    let Match { id, stage: Stage::Running, fight: Some(fight), spec, dice, recent, .. } = current
    else {
        return Ok(());
    };
    let Some(outcome) = fight.state.outcome else { return Ok(()) };
    let over = Finished { id: *id, spec, scene: fight.scene(tx.content()), outcome };
    let ending = match spec.encounter() {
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
/// character. `weapon_share` of the experience trains a weapon of a given skill.
async fn pay(
    tx: &mut Tx<'_>,
    over: Finished<'_>,
    (seat, character): (Seat, &mut Character),
    mut reward: Reward,
    weapon_share: impl Fn(Level) -> f64,
) -> Result<Reward> {
    let (content, rate) = (tx.content(), tx.settings.experience_rate);
    let raised =
        |amount: f64, by| (amount * (1.0 + over.scene.modifiers(seat, by).0)).round().max(0.0);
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
        reward.bonuses.extend(unlocked.into_iter().map(|it| content.bonuses.key(it).to_owned()));
    }
    character.gain_experience(content, reward.experience);
    reward.new_level = (character.level > before).then_some(character.level);
    player::store::save(tx, character).await?;
    let Reward { glory, gems, riozs, .. } = reward;
    for sum in [(Currency::Glory, glory), (Currency::Gems, gems), (Currency::Riozs, riozs)] {
        tx.credit(character, sum, Reason::Match(over.id)).await?;
    }
    Ok(reward)
}
