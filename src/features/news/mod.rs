//! What happened meanwhile: told after a player's next command or on their home screen, or to the whole
//! server in its announcement channel.

mod screens;
#[cfg(test)]
mod tests;

use crate::game::{Call, GameEvent, Home, Result, Tx, Urgency, optional};
use crate::player::{self, News};
use crate::ui::Screen;

pub async fn home(call: Call<'_>, home: &mut Home) -> Result<()> {
    let is_for_home = |news: &News| matches!(news, News::Ghost { .. } | News::Sold(..));
    if home.character.news.0.iter().any(is_for_home) {
        let news = optional("news was not told", take(call, is_for_home)).await;
        home.lines.extend(screens::home_lines(call.tr, &news.unwrap_or_default()));
    }
    Ok(())
}

/// What follows a command.
pub async fn pressing(call: Call<'_>) -> Result<Option<Screen>> {
    let news = take(call, News::is_pressing).await?;
    Ok((!news.is_empty()).then(|| screens::note(call.tr, news)))
}

/// It is told once.
async fn take(call: Call<'_>, is_wanted: fn(&News) -> bool) -> Result<Vec<News>> {
    let mut tx = call.game.write(call.caller.server, call.now).await?;
    let mut character = tx.character_of(&call.caller.person).await?;
    let news = character.news.take(is_wanted);
    tx.commit_with(character).await.map(|_| news)
}

pub async fn event(tx: &mut Tx<'_>, event: &GameEvent) -> Result<()> {
    match event {
        GameEvent::GhostFought { owner, has_won } => {
            if let Some(mut owner) = player::store::find(tx, *owner).await? {
                owner.news.count_ghost_duel(*has_won);
                player::store::save(tx, &owner).await?;
            }
        }
        GameEvent::ItemFound(user, piece) if piece.is_unique(tx.content()) => {
            let text = screens::unique_found(tx.tr(), *user, piece);
            tx.announce(Urgency::Passing, ("unique", piece.id), text, vec![*user]).await?;
        }
        _ => {}
    }
    Ok(())
}
