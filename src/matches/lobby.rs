//! A challenge or a call to hunt, while it is open on its public message. It locks nobody.

use super::ending::Ending;
use super::model::{Match, Stage};
use super::spec::{MatchKind, MatchSpec};
use super::store::By;
use super::{MatchRefusal, show, store};
use crate::engine::Seat;
use crate::game::{Call, Reply, Result, Tx};
use crate::units::MatchId;

/// Posts one, in place of its host's last.
pub async fn open(call: Call<'_>, mut tx: Tx<'_>, spec: MatchSpec) -> Result<Reply> {
    let mut replaced = store::lock(&mut tx, By::OpenHost(spec.host.user)).await?;
    if let Some(earlier) = &mut replaced {
        earlier.close(call.content(), Ending::Withdrawn, call.now);
        earlier.save(&mut tx).await?;
    }
    let deadline = Some(call.now.plus_seconds(call.content().duels.challenge_seconds.into()));
    let opened =
        Match { deadline, wake_at: deadline, ..Match::new(&tx, call.caller.channel, spec) };
    let opened = opened.commit(tx).await?;
    let replaced = replaced.filter(|earlier| earlier.message.is_some());
    Ok(show::post(call, &opened).and(replaced.map(|it| show::delivery(call.game, &it, call.now))))
}

/// The answer to a button of a lobby that is closed. It may hide a fight that could not be drawn over it.
pub async fn closed(call: Call<'_>, tx: Tx<'_>, found: Option<Match>) -> Result<Reply> {
    drop(tx);
    let missed = found.filter(|it| !it.is_shown() && it.spec.seat_of(call.user()).is_some());
    show::in_place(call, missed.ok_or(MatchRefusal::Closed)?, None).await
}

/// The host withdraws, the invited player declines, or a hunter leaves the party.
pub async fn decline(call: Call<'_>, id: MatchId) -> Result<Reply> {
    let mut tx = call.write().await?;
    let mut lobby = match store::lock(&mut tx, By::Id(id)).await? {
        Some(lobby) if lobby.stage == Stage::Open => lobby,
        other => return closed(call, tx, other).await,
    };
    match (lobby.spec.seat_of(call.user()), &mut lobby.spec.kind) {
        (None, _) => return Err(MatchRefusal::NotYours.into()),
        (Some(Seat(0)), _) => lobby.close(call.content(), Ending::Withdrawn, call.now),
        (_, MatchKind::Party(_, members)) => {
            members.retain(|member| member.user != call.user());
            lobby.version += 1;
        }
        _ => lobby.close(call.content(), Ending::Declined, call.now),
    }
    show::in_place(call, lobby.commit(tx).await?, None).await
}
