//! What is one tap away from a board: why each hit was what it was, the fighters' sheets, and the
//! question before a forfeit. None of it changes the fight.

use super::store::By;
use super::{Match, MatchRefusal, Span, Stage, screens, show, store};
use crate::engine::Seat;
use crate::game::{Call, CommonRefusal, Reply, Result};
use crate::ui::Screen;
use crate::units::MatchId;

/// With no page, it opens from the board.
pub async fn why(call: Call<'_>, id: MatchId, span: Span, page: Option<u16>) -> Result<Reply> {
    let found = open(call, id).await?;
    let passage = found.read_passage(call, span).await?;
    let screen = screens::why(call.tr, &found, (span, &passage), page.unwrap_or(0).into());
    Ok(beside(&found, screen.ok_or(MatchRefusal::NoHitYet)?, page.is_none()))
}

/// With no seat and page, it opens from the board, on the reader's own fighter.
pub async fn sheet(call: Call<'_>, id: MatchId, at: Option<(Seat, u8)>) -> Result<Reply> {
    let found = open(call, id).await?;
    let fight = found.fight.as_ref().ok_or(MatchRefusal::Over)?;
    let (scene, reader) = (fight.scene(call.content()), found.spec.seat_of(call.user()));
    let (seat, page) = at.unwrap_or((reader.unwrap_or(Seat(0)), 0));
    let seat = scene.seats().find(|it| *it == seat).ok_or(CommonRefusal::Unknown)?;
    let screen = screens::sheet(call.tr, &found, scene, (seat, reader), page.into());
    Ok(beside(&found, screen, at.is_none()))
}

/// `None` unless the caller has a duel to lose.
pub async fn ask_forfeit(call: Call<'_>, id: MatchId) -> Result<Option<Reply>> {
    let found = open(call, id).await?;
    let goes_on = found.stage == Stage::Running && found.fight.is_some() && !found.spec.is_hunt();
    let may_forfeit = goes_on && found.spec.seat_of(call.user()).is_some();
    Ok(may_forfeit.then(|| beside(&found, screens::forfeit_question(call.tr, &found), true)))
}

/// A private fight's board, back in place of one of these pages.
pub async fn back(call: Call<'_>, id: MatchId) -> Result<Reply> {
    let found = Some(open(call, id).await?).filter(|it| it.spec.is_private());
    show::in_place(call, found.ok_or(CommonRefusal::Unknown)?, None).await
}

/// A public fight opens for anyone, and a private one for its player.
async fn open(call: Call<'_>, id: MatchId) -> Result<Match> {
    let found = store::read(call, By::Id(id)).await?.ok_or(CommonRefusal::Unknown)?;
    let is_foreign = found.spec.is_private() && found.spec.seat_of(call.user()).is_none();
    if is_foreign { Err(MatchRefusal::NotYours.into()) } else { Ok(found) }
}

/// A private board gives its place, so that it is never pushed off the screen. A shared one stays.
fn beside(found: &Match, screen: Screen, is_from_board: bool) -> Reply {
    if is_from_board && !found.spec.is_private() { Reply::private(screen) } else { screen.into() }
}
