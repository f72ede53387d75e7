//! `/admin cadeau`: gems that each member, or each holder of a role, claims once.

mod store;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::db::marks::{self, Mark};
use crate::game::commands::{Access, Command, Input, Invocation};
use crate::game::journal::{self, AdminAction};
use crate::game::{Answer, Call, CommonRefusal, LARGEST_GRANT, Refusal, Reply, Result};
use crate::player;
use crate::player::store::Reason;
use crate::ui::markdown::role_mention;
use crate::ui::{Localizer, Look, Press, Screen, Tone, say};
use crate::units::{Currency, RoleId};

pub const COMMANDS: &[Command] = &[Command::new(
    "admin cadeau",
    Access::Admins,
    &[Input::Integer.required("gemmes"), Input::Role.optional("role")],
)];

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GiftPress {
    Claim(u64),
}

impl Press for GiftPress {}

#[derive(Debug)]
enum GiftRefusal {
    Amount,
    LacksRole(RoleId),
    Claimed,
}

pub async fn command(call: Call<'_>, input: &Invocation) -> Result<Reply> {
    let gems = input.integer("gemmes").filter(|it| (1..=LARGEST_GRANT).contains(it));
    let (gems, id) = (gems.ok_or(GiftRefusal::Amount)?, call.game.mint_id(call.now));
    // The role that everyone has bears the server's own id, and is in nobody's list.
    let role = input.role("role").map(|it| it.id).filter(|it| it.0 != call.caller.server.0);
    let mut tx = call.write().await?;
    store::add(&mut tx, id, gems, role).await?;
    journal::log(&mut tx, call.user(), None, &AdminAction::Gift { gems, role }).await?;
    let tr = tx.tr();
    tx.commit().await?;
    let body = match role {
        Some(role) => say!(tr, "gift-text.role", gems, role = role_mention(role)),
        None => say!(tr, "gift-text", gems),
    };
    let claim = tr.button(Look::Go, "🎁", "button-claim", GiftPress::Claim(id));
    Ok(Answer::Public(
        Screen::new(Tone::Success, say!(tr, "gift-text.title"), body).buttons([claim]),
    )
    .into())
}

pub async fn press(call: Call<'_>, GiftPress::Claim(id): GiftPress) -> Result<Reply> {
    let (mut tx, mut character) = call.edit_character().await?;
    let (gems, role) = store::find(&mut tx, id).await?.ok_or(CommonRefusal::Unknown)?;
    if let Some(role) = role.filter(|it| !call.caller.roles.contains(it)) {
        return Err(GiftRefusal::LacksRole(role).into());
    } else if !marks::set(&mut tx, Mark::Claimed(character.user, id), true).await? {
        return Err(GiftRefusal::Claimed.into());
    }
    player::store::save(&mut tx, &character).await?;
    tx.credit(&mut character, (Currency::Gems, gems), Reason::Gift(id)).await?;
    tx.commit().await?;
    let text = say!(call.tr, "gift-claimed", gems, balance = character.wallet.gems);
    Ok(Reply::private(Screen::note(Tone::Success, text)))
}

impl Refusal for GiftRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::Amount => say!(tr, "refusal-out-of-range", low = 1, high = LARGEST_GRANT),
            Self::LacksRole(role) => say!(tr, "refusal-gift-role", role = role_mention(*role)),
            Self::Claimed => say!(tr, "refusal-gift-claimed"),
        }
    }
}
