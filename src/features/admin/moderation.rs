//! Against cheating: barring a player, and starting them over.

use super::{AdminPress, AdminRefusal, screens};
use crate::db::marks::{self, Mark};
use crate::game::commands::Rights;
use crate::game::journal::{self, AdminAction};
use crate::game::{CONFIRM_SECONDS, Call, CommonRefusal, GameEvent, Person, Reply, Result, Tx};
use crate::matches::store::By;
use crate::matches::{self, Void, Whom, require_free};
use crate::player::store::Reason;
use crate::player::{self, Character};
use crate::ui::markdown::bold_name;
use crate::ui::{Look, Screen, Tone, say};
use crate::units::{Currency, Moment, UserId};

/// Who is an admin is not for a game master to decide, and a bar would.
pub async fn may_act_on(call: Call<'_>, target: &Rights) -> Result<bool> {
    let is_master = call.settings().await?.game_master.is_some_and(|it| target.roles.contains(&it));
    Ok(call.caller.manages_server || !(is_master || target.manages_server))
}

pub async fn bar(call: Call<'_>, of: &Person, is_barred: bool) -> Result<Reply> {
    let mut tx = call.write().await?;
    let mut character = Character { is_barred, ..tx.character_of(of).await? };
    if !marks::set(&mut tx, Mark::Barred(of.id), is_barred).await? {
        return Err(AdminRefusal::AlreadySo(of.name.clone(), is_barred).into());
    }
    if is_barred {
        call_off_fights(&mut tx, of.id).await?;
        let offered = std::mem::take(&mut character.gear.offers);
        character.gear.pieces.extend(offered.into_iter().map(|it| it.piece));
        tx.raise(GameEvent::PersonBarred(of.id));
    }
    tx.raise(GameEvent::StandingChanged(of.id));
    let action = AdminAction::Barred(is_barred);
    journal::log(&mut tx, call.user(), Some(of.id), &action).await?;
    Ok(screens::done(call.tr, &tx.commit_with(character).await?.name, &action, 0).into())
}

async fn call_off_fights(tx: &mut Tx<'_>, user: UserId) -> Result<()> {
    for by in [By::Player(user), By::OpenHost(user)] {
        if let Some(mut own) = matches::store::lock(tx, by).await? {
            own.call_off(tx, Void::Admin).await?;
        }
    }
    Ok(())
}

pub async fn ask_reset(call: Call<'_>, of: &Person) -> Result<Reply> {
    let found = player::store::find(&mut call.read().await?, of.id).await?;
    let (tr, Character { level, wallet, .. }) =
        (call.tr, found.ok_or_else(|| CommonRefusal::NoCharacter(of.name.clone()))?);
    let body = say!(
        tr,
        "reset-question",
        name = bold_name(&of.name),
        level = level.0,
        glory = wallet.glory
    );
    let confirm =
        tr.button(Look::Danger, "", "button-confirm", AdminPress::StartOver(of.id, call.now));
    Ok(Screen::new(Tone::Warning, say!(tr, "reset-question.title"), body).buttons([confirm]).into())
}

/// The ledger keeps its rows, and gains those that empty the purse. A bar stays.
pub async fn reset(call: Call<'_>, user: UserId, offered_at: Moment) -> Result<Reply> {
    let mut tx = call.write().await?;
    let found = player::store::find(&mut tx, user).await?;
    let is_fresh = call.now <= offered_at.plus_seconds(CONFIRM_SECONDS);
    let mut old = found.filter(|_| is_fresh).ok_or(CommonRefusal::Outdated)?;
    require_free(call.game, &mut tx, user, Whom::Other(old.name.clone())).await?;
    for currency in [Currency::Glory, Currency::Gems, Currency::Riozs, Currency::TalentPoints] {
        let balance = old.wallet.balance(currency);
        tx.credit(&mut old, (currency, -balance), Reason::Admin(call.user())).await?;
    }
    let new =
        tx.settings.newcomer(call.content(), &Person { id: user, name: old.name, is_bot: false });
    tx.raise(GameEvent::CharacterReset(user));
    tx.raise(GameEvent::StandingChanged(user));
    journal::log(&mut tx, call.user(), Some(user), &AdminAction::Reset).await?;
    let new = tx.commit_with(Character { is_barred: old.is_barred, ..new }).await?;
    Ok(screens::done(call.tr, &new.name, &AdminAction::Reset, 0).into())
}
