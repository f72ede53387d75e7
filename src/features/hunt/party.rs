//! Gathering a party. Like a challenge it locks nobody: each member is checked again at the start.

use super::{HuntRefusal, find_zone, open_zone};
use crate::engine::Seat;
use crate::game::{Call, CommonRefusal, Reply, Result};
use crate::matches::store::By;
use crate::matches::{
    self, MatchKind, MatchRefusal, MatchSpec, PARTY_SIZE, Participant, Whom, lobby, require_free,
    show,
};
use crate::units::MatchId;

pub async fn gather(call: Call<'_>, zone: Option<&str>) -> Result<Reply> {
    let (mut tx, host) = call.edit_character().await?;
    tx.settings.require_game_channel(call.caller)?;
    let zone = find_zone(call, zone)?;
    require_free(call.game, &mut tx, host.user, Whom::You).await?;
    let kind = MatchKind::Party(open_zone(call.content(), &host, zone)?.1, Vec::new());
    lobby::open(call, tx, MatchSpec::new(kind, Participant::of(call.content(), &host, call.now)))
        .await
}

/// Joining twice is joining once.
pub async fn join(call: Call<'_>, id: MatchId) -> Result<Reply> {
    change(call, id, false).await
}

/// Those who have started another fight meanwhile stay behind.
pub async fn depart(call: Call<'_>, id: MatchId) -> Result<Reply> {
    change(call, id, true).await
}

async fn change(call: Call<'_>, id: MatchId, departs: bool) -> Result<Reply> {
    let (content, (mut tx, caller)) = (call.content(), call.edit_character().await?);
    let mut party = match matches::store::lock(&mut tx, By::Id(id)).await? {
        Some(party) if party.spec.is_hunt() && party.is_open(call.now) => party,
        other => return lobby::closed(call, tx, other).await,
    };
    require_free(call.game, &mut tx, caller.user, Whom::You).await?;
    let (seat, enter) =
        (party.spec.seat_of(caller.user), |it: &_| Participant::of(content, it, call.now));
    let MatchKind::Party(encounter, members) = &mut party.spec.kind else {
        return Err(MatchRefusal::Closed.into());
    };
    let zone = &content.zones[content.zones.find(&encounter.zone).ok_or(CommonRefusal::Unknown)?];
    match (departs, seat) {
        (false, Some(_)) => {}
        (false, None) if members.len() + 1 >= PARTY_SIZE => {
            return Err(HuntRefusal::PartyFull.into());
        }
        (false, None) if caller.level < zone.min_level => {
            return Err(HuntRefusal::ZoneLocked(zone.min_level).into());
        }
        (false, None) => {
            members.push(enter(&caller));
            party.version += 1;
        }
        (true, Some(Seat(0))) => {
            let mut hunters = vec![caller];
            for member in &*members {
                if matches::store::lock(&mut tx, By::Player(member.user)).await?.is_none() {
                    hunters.push(member.character(&mut tx).await?);
                }
            }
            (party.spec.host, *members) =
                (enter(&hunters[0]), hunters[1..].iter().map(enter).collect());
            party.start_hunt(&tx, zone, &hunters, &[]);
        }
        (true, _) => return Err(HuntRefusal::HostOnly.into()),
    }
    show::in_place(call, party.commit(tx).await?, None).await
}
