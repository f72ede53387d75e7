//! The offer of a reset, with its cost and its refund.

use super::{Button, Choice, Press, ResetKey, Screen, Style, Tone, Words, say};
use crate::character::{Character, Quote, Reset};
use crate::units::{Currency, Moment};

impl Words<'_> {
    pub fn reset_offer(self, character: &Character, quote: Quote) -> Screen {
        let (what, price) = (self.reset_name(quote.reset), self.quoted_price(quote));
        let body = say!(
            self,
            "reset-offer",
            what = what,
            refund = quote.refund,
            price = price,
            purse = self.purse(character)
        );
        let press = Press::Reset(
            self.reset_key(quote.reset),
            quote.price,
            quote.refund,
            character.talents.resets,
        );
        Screen::new(Tone::Warning, say!(self, "reset-title"), body).buttons([
            Button::new(Style::Danger, "♻️", say!(self, "button-confirm"), press),
            Button::new(Style::Plain, "↩️", say!(self, "button-back"), Press::Tree),
        ])
    }

    /// Only the resets that would give something back.
    pub(super) fn reset_choices(
        self,
        character: &Character,
        resets: impl IntoIterator<Item = Reset>,
        now: Moment,
    ) -> Vec<Choice> {
        let ranks = character.ranks(self.content);
        let quotes = resets
            .into_iter()
            .map(|reset| character.talents.quote(self.content, &ranks, reset, now));
        let choice = |quote: Quote| Choice {
            icon: "♻️".to_owned(),
            label: self.reset_name(quote.reset),
            description: say!(
                self,
                "reset-summary",
                price = self.quoted_price(quote),
                refund = quote.refund
            ),
            press: Press::QuoteReset(self.reset_key(quote.reset)),
        };
        quotes.filter(|quote| quote.refund > 0).map(choice).collect()
    }

    pub(super) fn purse(self, character: &Character) -> String {
        say!(self, "tree-purse", gems = character.wallet.gems, riozs = character.wallet.riozs)
    }

    pub(super) fn sum(self, currency: Currency, amount: i64) -> String {
        let text = match currency {
            Currency::Glory => "price-glory",
            Currency::Gems => "price-gems",
            Currency::Riozs => "price-riozs",
            Currency::TalentPoints => "price-talent_points",
        };
        say!(self, text, amount = amount)
    }

    fn quoted_price(self, quote: Quote) -> String {
        match (quote.reset, quote.price) {
            (Reset::Specialisation(_), 0) => {
                say!(self, "price-free", days = self.content.tree.resets.free_specialisation_days)
            }
            (_, price) => self.sum(quote.currency, price.into()),
        }
    }

    fn reset_name(self, reset: Reset) -> String {
        match reset {
            Reset::Branch(branch) => say!(self, "reset-branch", branch = self.branch_name(branch)),
            Reset::Specialisation(branch) => {
                say!(self, "reset-specialisation", branch = self.branch_name(branch))
            }
            Reset::Full => say!(self, "reset-full"),
        }
    }

    fn reset_key(self, reset: Reset) -> ResetKey {
        let key = |branch| self.content.branches.key(branch).to_owned();
        match reset {
            Reset::Branch(branch) => ResetKey::Branch(key(branch)),
            Reset::Specialisation(branch) => ResetKey::Specialisation(key(branch)),
            Reset::Full => ResetKey::Full,
        }
    }
}
