//! The offer of a reset, with its cost and its refund.

use super::{NothingToReset, ResetKey, TalentPress};
use crate::game::Refusal;
use crate::player::{Character, Reset, ResetQuote};
use crate::ui::describe::{sum, wallet_line};
use crate::ui::{Choice, Link, Localizer, Look, Screen, Tone, say};
use crate::units::Moment;

pub fn reset_offer(tr: Localizer<'_>, character: &Character, quote: ResetQuote) -> Screen {
    let (what, price) = (reset_name(tr, quote.reset), quoted_price(tr, quote));
    let purse = wallet_line(tr, character);
    let body = say!(tr, "reset-offer", what, refund = quote.refund, price, purse);
    let press = TalentPress::Reset(
        reset_key(tr, quote.reset),
        quote.price,
        quote.refund,
        character.talents.resets,
    );
    Screen::new(Tone::Warning, say!(tr, "reset-title"), body).buttons([
        tr.button(Look::Danger, "♻️", "button-confirm", press),
        tr.button(Look::Plain, "↩️", "button-back", Link::Tree),
    ])
}

/// Only the resets that would give something back.
pub fn reset_choices(
    tr: Localizer<'_>,
    character: &Character,
    resets: impl IntoIterator<Item = Reset>,
    now: Moment,
) -> Vec<Choice> {
    let ranks = character.ranks(tr.content);
    let quotes =
        resets.into_iter().map(|reset| character.talents.quote(tr.content, &ranks, reset, now));
    let choice = |quote: ResetQuote| {
        Choice::new(
            "♻️",
            reset_name(tr, quote.reset),
            TalentPress::QuoteReset(reset_key(tr, quote.reset)),
        )
        .described(say!(
            tr,
            "reset-summary",
            price = quoted_price(tr, quote),
            refund = quote.refund
        ))
    };
    quotes.filter(|quote| quote.refund > 0).map(choice).collect()
}

fn quoted_price(tr: Localizer<'_>, quote: ResetQuote) -> String {
    match (quote.reset, quote.price) {
        (Reset::Specialisation(_), 0) => {
            say!(tr, "price-free", days = tr.content.tree.resets.free_specialisation_days)
        }
        (_, price) => sum(tr, quote.currency, price.into()),
    }
}

fn reset_name(tr: Localizer<'_>, reset: Reset) -> String {
    match reset {
        Reset::Branch(branch) => say!(tr, "reset-branch", branch = tr.branch_name(branch)),
        Reset::Specialisation(branch) => {
            say!(tr, "reset-specialisation", branch = tr.branch_name(branch))
        }
        Reset::Full => say!(tr, "reset-full"),
    }
}

fn reset_key(tr: Localizer<'_>, reset: Reset) -> ResetKey {
    let key = |branch| tr.content.branches.key(branch).to_owned();
    match reset {
        Reset::Branch(branch) => ResetKey::Branch(key(branch)),
        Reset::Specialisation(branch) => ResetKey::Specialisation(key(branch)),
        Reset::Full => ResetKey::Full,
    }
}

impl Refusal for NothingToReset {
    fn text(&self, tr: Localizer<'_>) -> String {
        say!(tr, "refusal-nothing-to-reset")
    }
}
