//! Gathering a party. Like a challenge it locks nobody: each member is checked again at the start.

use super::{HuntRefusal, find_zone, open_zone, require_trail, screens};
use crate::db::outbox::Notice;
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
    let (zone, mut encounter) = open_zone(call.content(), &host, zone)?;
    encounter.takes_trails = tx.settings.limits.trails && zone.boss.is_some();
    require_trail(&tx, &host, &encounter.zone)?;
    let kind = MatchKind::Party(encounter, Vec::new());
    lobby::open(call, tx, MatchSpec::new(kind, Participant::of(call.content(), &host, call.now)))
        .await
}

/// Joining twice is joining once.
pub async fn join(call: Call<'_>, id: MatchId) -> Result<Reply> {
    change(call, id, false).await
}

/// Those who have started another fight meanwhile, or used their last trail, stay behind.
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
    require_trail(&tx, &caller, &encounter.zone)?;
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
                let hunter = member.character(&mut tx).await?;
                if matches::store::lock(&mut tx, By::Player(member.user)).await?.is_none()
                    && require_trail(&tx, &hunter, &encounter.zone).is_ok()
                    && !hunter.is_barred
                {
                    hunters.push(hunter);
                }
            }
            (party.spec.host, *members) =
                (enter(&hunters[0]), hunters[1..].iter().map(enter).collect());
            party.start_hunt(&tx, zone, &hunters, &[]);
            // The host has just pressed, and needs no ping.
            let names: Vec<_> = hunters[1..].iter().map(|it| it.user).collect();
            let (key, text) = (("departs", id), screens::departure(tx.tr(), &names));
            let expires_at = call.now.plus_seconds(content.duels.turn_seconds.into());
            if !names.is_empty() {
                let channel = party.channel;
                tx.notify(Notice { key, channel, text, names, is_ping: true, expires_at }).await?;
            }
        }
        (true, _) => return Err(HuntRefusal::HostOnly.into()),
    }
    show::in_place(call, party.commit(tx).await?, None).await
}
