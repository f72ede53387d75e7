//! The end of a duel, and the question before leaving one.

use super::rewards::settlement_text;
use crate::matches::screens::gauges::gauges;
use crate::matches::screens::names::fight_title;
use crate::matches::screens::{back_button, replay_button, why_button, with_story};
use crate::matches::{Match, MatchKind, MatchPress, Settlement, Verdict};
use crate::ui::markdown::paragraphs;
use crate::ui::{Link, Localizer, Look, Screen, Tone, say, show_off_button};

pub fn settled(tr: Localizer<'_>, board: &Match, settlement: &Settlement) -> Screen {
    let spec = &board.spec;
    let gauges = board.fight.as_ref().map(|fight| gauges(tr, spec, fight.scene(tr.content), None));
    let body = paragraphs([gauges, Some(settlement_text(tr, spec, settlement))]);
    let (again, press) = match &spec.kind {
        MatchKind::Practice { computer, difficulty } => {
            ("button-again", Link::Practice(Some(computer.class.clone()), *difficulty))
        }
        MatchKind::Ghost { .. } => ("button-again", Link::Ghost),
        _ if spec.is_bout() => ("button-tournament", Link::Tournament),
        _ => ("button-rematch", Link::Rematch(board.id)),
    };
    let has_a_winner_among_readers =
        matches!(settlement.verdict, Verdict::Won(seat) if seat.index() < spec.players().count());
    let show_off =
        has_a_winner_among_readers.then(|| show_off_button(tr, Link::ShowFight(board.id)));
    let screen =
        Screen::new(Tone::Success, say!(tr, "duel-over", mode = fight_title(tr, spec)), body)
            .buttons(
                [tr.button(Look::Go, if spec.is_bout() { "🏟️" } else { "🔁" }, again, press)]
                    .into_iter()
                    .chain(show_off),
            )
            .buttons([why_button(tr, board), replay_button(tr, board.id)]);
    with_story(tr, screen, None, board)
}

pub fn forfeit_question(tr: Localizer<'_>, board: &Match) -> Screen {
    let cost = if board.spec.is_ranked() { "forfeit-cost.ranked" } else { "forfeit-cost" };
    let clock = (!board.spec.is_private()).then(|| say!(tr, "forfeit-clock"));
    let confirm =
        tr.button(Look::Danger, "🏳️", "button-confirm", MatchPress::ConfirmForfeit(board.id));
    Screen { clock, ..Screen::new(Tone::Warning, say!(tr, "forfeit-title"), say!(tr, cost)) }
        .buttons([confirm].into_iter().chain(back_button(tr, board)))
}

pub fn duel_left(tr: Localizer<'_>) -> Screen {
    Screen::note(Tone::Faded, say!(tr, "forfeit-done"))
}
