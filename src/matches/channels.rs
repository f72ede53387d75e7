//! What becomes of public matches when their channel changes under them. A private one goes on
//! wherever its player asks for it.

use super::model::Stage;
use super::store::By;
use super::{show, store};
use crate::game::{Delivery, Game, Result};
use crate::units::{ChannelId, Moment, ServerId};

/// Nobody can play there any more, so they are called off at no cost.
pub async fn closed(game: &Game, server: ServerId, channel: ChannelId, now: Moment) -> Result<()> {
    let unfinished = store::unfinished(&mut game.db.read(server).await?, Some(channel)).await?;
    for id in unfinished {
        let mut tx = game.write(server, now).await?;
        let found = store::lock(&mut tx, By::Id(id)).await?;
        if let Some(mut public) = found.filter(|it| !it.spec.is_private()) {
            public.call_off_unseen(&game.content, now);
            public.commit(tx).await?;
        }
    }
    Ok(())
}

/// A new message reopens an archived thread. Any member may archive their own, so it buys no time.
pub async fn archived(
    game: &Game,
    server: ServerId,
    thread: ChannelId,
    now: Moment,
) -> Result<Vec<Delivery>> {
    let (mut session, mut boards) = (game.db.read(server).await?, Vec::new());
    for id in store::unfinished(&mut session, Some(thread)).await? {
        let found = store::load(game, &mut session, By::Id(id)).await?;
        if let Some(mut it) = found.filter(|it| it.stage == Stage::Running && !it.spec.is_private())
        {
            (it.message, it.unshown_since) = (None, Some(now));
            boards.push(show::delivery(game, &it, now));
        }
    }
    Ok(boards)
}
