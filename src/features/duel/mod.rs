//! `/combat`: challenging someone, and accepting. The fight that follows is a match like any other.

mod screens;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::db::outbox::Notice;
use crate::engine::Seat;
use crate::game::commands::{Access, Command, Input, Invocation, Parameter};
use crate::game::{Call, CommonRefusal, Error, Home, Person, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::store::meetings::{self, MeetingJob, Pair};
use crate::matches::{
    self, DuelFormat, DuelMode, Match, MatchKind, MatchRefusal, MatchSpec, Participant, Whom,
    lobby, show, start,
};
use crate::player::{self, Build, Character, Purpose};
use crate::ui::markdown::mention;
use crate::ui::{Link, Press};
use crate::units::{ChannelId, MatchId, MessageId, UserId};

const OPTIONS: [Parameter; 5] = [
    Input::User.optional("utilisateur"),
    Input::Flag.optional("amical"),
    Input::Flag.optional("egalise"),
    Input::Flag.optional("terrain"),
    Input::Flag.optional("integral"),
];
pub const COMMANDS: &[Command] =
    &[Command { user_menu: Some("Défier"), ..Command::new("combat", Access::Play, &OPTIONS) }];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelPress {
    /// A challenge to anyone.
    Offer(DuelFormat),
}

impl Press for DuelPress {}

/// How long the word of a refused ✅ is worth sending.
const REFUSAL_SECONDS: i64 = 30;

#[derive(Debug)]
enum DuelRefusal {
    SelfChallenge,
    OwnChallenge,
    NotInvited,
    ChannelBusy,
    RivalGone,
    LevelledAndIntegral,
}

/// With no flag the duel is ranked, and any of them makes it friendly.
pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let on_field = input.flag("terrain");
    let mode = match (input.flag("egalise"), input.flag("integral")) {
        (true, true) => return Err(DuelRefusal::LevelledAndIntegral.into()),
        (true, false) => DuelMode::Levelled,
        (false, true) => DuelMode::Integral,
        (false, false) if input.flag("amical") || on_field => DuelMode::Friendly,
        (false, false) => DuelMode::Ranked,
    };
    challenge(call, input.user("utilisateur"), DuelFormat { mode, on_field }).await
}

pub async fn press(call: Call<'_>, DuelPress::Offer(format): DuelPress) -> Result<Reply> {
    challenge(call, None, format).await
}

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    home.lines.push(screens::readiness(call.tr, &home.character, call.now));
    home.places.push(call.tr.choice("⚔️", "home-duels", Link::Duels));
    Ok(())
}

/// The kinds of duel.
pub async fn open(call: Call<'_>) -> Result<Reply> {
    Ok(screens::kinds(call.tr, &call.character().await?, call.now).into())
}

pub async fn job(tx: &mut Tx<'_>, MeetingJob::ForgetMeetings: MeetingJob) -> Result<()> {
    meetings::forget(tx).await
}

/// With no rival, anyone.
pub async fn defy(call: Call<'_>, rival: Option<UserId>, mode: DuelMode) -> Result<Reply> {
    // Only the command brings a running duel's board back.
    let own = matches::store::read(call, By::Player(call.user())).await?;
    if let Some(own) = own.filter(|it| it.spec.is_private()) {
        return Err(own.keeps_busy(Whom::You).into());
    }
    let mut person = None;
    if let Some(id) = rival {
        let found = player::store::find(&mut call.read().await?, id).await?;
        person =
            Some(Person { id, name: found.ok_or(DuelRefusal::RivalGone)?.name, is_bot: false });
    }
    challenge(call, person.as_ref(), DuelFormat { mode, on_field: false }).await
}

/// Whoever is duelling in this channel, or against the computer, gets their board again.
async fn challenge(call: Call<'_>, opponent: Option<&Person>, format: DuelFormat) -> Result<Reply> {
    let mut tx = call.write().await?;
    tx.settings.require_game_channel(call.caller)?;
    if let Some(own) = matches::store::lock(&mut tx, By::Player(call.user())).await?
        && !own.spec.is_hunt()
        && own.can_resume_in(call.caller.channel)
    {
        return show::resume(call, tx, own).await;
    }
    let guest = match opponent {
        Some(person) if person.id == call.user() => return Err(DuelRefusal::SelfChallenge.into()),
        Some(person) => Some(tx.character_of(person).await?),
        None => None,
    };
    offer(call, tx, guest, format).await
}

/// If the other player has asked first, this accepts.
pub async fn rematch(call: Call<'_>, past: MatchId) -> Result<Reply> {
    let mut tx = call.write().await?;
    tx.settings.require_game_channel(call.caller)?;
    let spec =
        matches::store::lock(&mut tx, By::Id(past)).await?.ok_or(CommonRefusal::Unknown)?.spec;
    let (Some(format), Some(_), Some(seat)) =
        (spec.format(), spec.guest(), spec.seat_of(call.user()))
    else {
        return Err(MatchRefusal::NotYours.into());
    };
    let other = spec.at(Seat(1 - seat.0));
    if other.user == UserId::NOBODY {
        return Err(DuelRefusal::RivalGone.into());
    }
    if let Some(theirs) = matches::store::lock(&mut tx, By::OpenHost(other.user)).await?
        && theirs.spec.guest().is_some_and(|guest| guest.user == call.user())
        && (theirs.channel, theirs.spec.format()) == (call.caller.channel, Some(format))
        && theirs.is_open(call.now)
    {
        let board = show::delivery(call.game, &start(call, tx, theirs).await?, call.now);
        return Ok(Reply::private(screens::rematch_met(call.tr)).and([board]));
    }
    let guest = other.character(&mut tx).await?;
    offer(call, tx, Some(guest), format).await
}

async fn offer(
    call: Call<'_>,
    mut tx: Tx<'_>,
    guest: Option<Character>,
    format: DuelFormat,
) -> Result<Reply> {
    if matches!(format.mode, DuelMode::Bout | DuelMode::LevelledBout) {
        return Err(CommonRefusal::Unknown.into());
    }
    let host = tx.character_of(&call.caller.person).await?;
    let spec =
        check_players(call, &mut tx, &host, guest.as_ref(), format, call.caller.channel).await?;
    lobby::open(call, tx, MatchSpec { arena: start::draw_arena(call.game), ..spec }).await
}

/// Checks that these players may duel in `channel` now. Runs at the challenge, and again at acceptance.
async fn check_players(
    call: Call<'_>,
    tx: &mut Tx<'_>,
    host: &Character,
    guest: Option<&Character>,
    format: DuelFormat,
    channel: ChannelId,
) -> Result<MatchSpec> {
    let players = || std::iter::once(host).chain(guest);
    let rival = players().map(|it| it.user).find(|it| *it != call.user());
    for player in players() {
        let whom =
            if player.user == call.user() { Whom::You } else { Whom::Other(player.name.clone()) };
        start::require_fit(tx, player, whom, format.mode == DuelMode::Ranked, rival).await?;
    }
    if matches::store::lock(tx, By::Channel(channel)).await?.is_some() {
        return Err(DuelRefusal::ChannelBusy.into());
    }
    let is_paid = match guest {
        Some(guest) => meetings::is_paid(tx, Pair::Players(host.user, guest.user)).await?,
        None => true,
    };
    let enter = |player| Participant::of(call.content(), player, call.now);
    Ok(MatchSpec::new(MatchKind::Duel { format, guest: guest.map(enter), is_paid }, enter(host)))
}

pub async fn accept(call: Call<'_>, id: MatchId) -> Result<Reply> {
    let mut tx = call.write().await?;
    match matches::store::lock(&mut tx, By::Id(id)).await? {
        Some(open) if open.is_open(call.now) && !open.spec.is_hunt() => {
            require_invited(&open, call.user())?;
            show::in_place(call, start(call, tx, open).await?, None).await
        }
        other => lobby::closed(call, tx, other).await,
    }
}

/// The ✅ reaction. It can't be answered in private, so a refusal is said in the channel, and only when
/// the player could not have guessed it.
pub async fn check_mark(call: Call<'_>, message: MessageId) -> Result<Reply> {
    let (user, channel) = (call.user(), call.caller.channel);
    let may_accept = |it: &Match| {
        it.is_open(call.now) && !it.spec.is_hunt() && require_invited(it, user).is_ok()
    };
    // Most reactions concern no challenge, and take no lock.
    if matches::store::read(call, By::Message(message)).await?.is_none_or(|it| !may_accept(&it)) {
        return Ok(Reply::default());
    }
    let mut tx = call.write().await?;
    let found = matches::store::lock(&mut tx, By::Message(message)).await?;
    let Some(open) = found.filter(may_accept) else { return Ok(Reply::default()) };
    let key = ("refused", open.id, user);
    let text = match start(call, tx, open).await {
        Ok(duel) => return Ok(Reply::default().and([show::delivery(call.game, &duel, call.now)])),
        Err(Error::Refused(refusal)) => format!("{} {}", mention(user), refusal.text(call.tr)),
        Err(error) => return Err(error),
    };
    let (mut tx, expires_at) = (call.write().await?, call.now.plus_seconds(REFUSAL_SECONDS));
    tx.notify(Notice { key, channel, text, names: vec![user], is_ping: true, expires_at }).await?;
    tx.commit().await.map(|()| Reply::default())
}

fn require_invited(open: &Match, user: UserId) -> Result<()> {
    if open.spec.host.user == user {
        Err(DuelRefusal::OwnChallenge.into())
    } else if open.spec.guest().is_some_and(|guest| guest.user != user) {
        Err(DuelRefusal::NotInvited.into())
    } else {
        Ok(())
    }
}

async fn start(call: Call<'_>, mut tx: Tx<'_>, mut duel: Match) -> Result<Match> {
    let (content, format) = (call.content(), duel.spec.format().ok_or(MatchRefusal::Closed)?);
    let host = duel.spec.host.character(&mut tx).await?;
    let guest = tx.character_of(&call.caller.person).await?;
    // A reaction may be their first deed on this server.
    player::store::save(&mut tx, &guest).await?;
    let spec = check_players(call, &mut tx, &host, Some(&guest), format, duel.channel).await?;
    duel.spec = MatchSpec { arena: duel.spec.arena, ..spec };
    let players = [&host, &guest].map(|it| it.dressed_for(content, Purpose::Duel));
    let builds = players.map(|player| match format.mode {
        DuelMode::Levelled => Build {
            discipline: player.discipline(content),
            ..Build::bare(player.class(content), host.level.min(guest.level))
        },
        _ => player.build(content),
    });
    duel.start_duel(&tx, builds, &[&host, &guest]);
    duel.ping_start(&mut tx).await?;
    duel.commit(tx).await
}
