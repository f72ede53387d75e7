//! `/chasse`: setting off alone, in private, or gathering a party in the channel.

#[cfg(test)]
mod boss_tests;
mod party;
#[cfg(test)]
mod party_tests;
mod screens;
#[cfg(test)]
mod tests;

use crate::content::{Content, Id, Zone};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::{Call, CommonRefusal, Home, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{self, Encounter, Match, MatchKind, MatchSpec, Participant, Whom, show};
use crate::player::Character;
use crate::ui::Link;
use crate::units::{Level, Moment};
use crate::world::time::calendar::Day;

pub use party::{depart, gather, join};

const ZONE: Input = Input::Text(|tr, typed| tr.zone_lookup().suggest(typed));
pub const COMMANDS: &[Command] = &[Command::new(
    "chasse",
    Access::Play,
    &[ZONE.optional("zone"), Input::Flag.optional("groupe")],
)];

#[derive(Debug)]
enum HuntRefusal {
    UnknownZone(String),
    ZoneLocked(Level),
    /// Until when.
    NoTrail(Moment),
    PartyFull,
    HostOnly,
}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let zone = input.text("zone");
    if input.flag("groupe") { gather(call, zone).await } else { solo(call, zone, false).await }
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.places.push(call.tr.choice("🗺️", "home-zones", Link::Zones));
    Ok(())
}

pub async fn zones(call: Call<'_>) -> Result<Reply> {
    let hunter = call.character().await?;
    let (usual, settings) =
        (open_zone(call.content(), &hunter, None)?.1.zone, call.settings().await?);
    let today = Day::around(call.now, &settings.time_zone);
    Ok(screens::zones(call.tr, &hunter, usual, (settings.limits, today)).into())
}

/// Starts a solo hunt, or gives back the hunt in progress. `is_encore` carries kills' stacks over.
pub async fn solo(call: Call<'_>, zone: Option<&str>, is_encore: bool) -> Result<Reply> {
    let (mut tx, hunter) = call.edit_character().await?;
    tx.settings.require_game_channel(call.caller)?;
    let zone = find_zone(call, zone)?;
    match matches::store::lock(&mut tx, By::Player(hunter.user)).await? {
        None => show::in_place(call, set_off(call, tx, hunter, zone, is_encore).await?, None).await,
        Some(own) if own.spec.is_hunt() && own.can_resume_in(call.caller.channel) => {
            show::resume(call, tx, own).await
        }
        Some(own) => Err(own.keeps_busy(Whom::You).into()),
    }
}

pub async fn set_off(
    call: Call<'_>,
    mut tx: Tx<'_>,
    hunter: Character,
    zone: Option<Id<Zone>>,
    is_encore: bool,
) -> Result<Match> {
    let (zone, mut encounter) = open_zone(call.content(), &hunter, zone)?;
    require_trail(&tx, &hunter, &encounter.zone)?;
    encounter.takes_trails =
        tx.settings.limits.needs_trail(&hunter.hunting, &encounter.zone, tx.today());
    let mut stacks = Vec::new();
    if let Some(last) = hunter.hunting.last_won.filter(|_| is_encore)
        && let Some(fight) =
            matches::store::lock(&mut tx, By::Id(last)).await?.and_then(|it| it.fight)
    {
        stacks.extend(fight.state.fighters[0].statuses.iter().filter(|held| held.is_on()));
    }
    let host = Participant::of(call.content(), &hunter, call.now);
    let mut hunt =
        Match::new(&tx, call.caller.channel, MatchSpec::new(MatchKind::Hunt(encounter), host));
    hunt.start_hunt(&tx, zone, &[hunter], &stacks);
    hunt.commit(tx).await
}

fn require_trail(tx: &Tx<'_>, Character { hunting, .. }: &Character, zone: &str) -> Result<()> {
    match hunting.trails == 0 && tx.settings.limits.needs_trail(hunting, zone, tx.today()) {
        true => Err(HuntRefusal::NoTrail(tx.today().end).into()),
        false => Ok(()),
    }
}

fn find_zone(call: Call<'_>, typed: Option<&str>) -> Result<Option<Id<Zone>>> {
    let find = |typed: &str| {
        call.tr.zone_lookup().find(typed).ok_or_else(|| HuntRefusal::UnknownZone(typed.to_owned()))
    };
    Ok(typed.map(find).transpose()?)
}

/// With no zone, the last wild one that is open to the host.
fn open_zone<'a>(
    content: &'a Content,
    host: &Character,
    zone: Option<Id<Zone>>,
) -> Result<(&'a Zone, Encounter)> {
    let (zones, first) = (&content.zones, content.zone_list().first().copied());
    let zone = zone.or_else(|| content.furthest_wild(host.level)).or(first);
    let zone = zone.ok_or(CommonRefusal::Unknown)?;
    if host.level < zones[zone].min_level {
        return Err(HuntRefusal::ZoneLocked(zones[zone].min_level).into());
    }
    Ok((&zones[zone], Encounter { zone: zones.key(zone).to_owned(), ..Encounter::default() }))
}
