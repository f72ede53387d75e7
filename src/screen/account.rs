//! `/compte`: reminders, and a player's own data.

use super::{Button, Press, Screen, Style, Tone, Topic, Words, say};
use crate::character::Character;
use crate::units::Moment;

impl Words<'_> {
    pub fn account(self, character: &Character) -> Screen {
        let is_off = character.talents.reminders_off;
        let state =
            say!(self, if is_off { "account-reminders-off" } else { "account-reminders-on" });
        Screen::new(
            Tone::Calm,
            say!(self, "account-title"),
            say!(self, "account-text", reminders = state),
        )
        .buttons([
            self.reminders_button(is_off, Press::AccountReminders(is_off)),
            Button::new(
                Style::Plain,
                "🔒",
                say!(self, "help-privacy"),
                Press::Help(Topic::Privacy),
            ),
        ])
        .buttons([
            Button::new(Style::Plain, "📦", say!(self, "button-export"), Press::Export),
            Button::new(Style::Danger, "🗑️", say!(self, "button-delete"), Press::AskDeletion),
        ])
    }

    pub(super) fn reminders_button(self, is_off: bool, press: Press) -> Button {
        let (icon, text) =
            if is_off { ("🔔", "button-reminders-on") } else { ("🔕", "button-reminders-off") };
        Button::new(Style::Plain, icon, say!(self, text), press)
    }

    pub fn exported(self, json: String) -> Screen {
        Screen { export: Some(json), ..Screen::note(Tone::Success, say!(self, "account-exported")) }
    }

    pub fn deletion_offer(self, character: &Character, now: Moment) -> Screen {
        let body = say!(
            self,
            "account-confirm",
            level = character.level.0,
            glory = character.wallet.glory
        );
        let delete = |text, everywhere| {
            Button::new(Style::Danger, "🗑️", say!(self, text), Press::Delete(everywhere, now))
        };
        Screen::new(Tone::Warning, say!(self, "account-confirm.title"), body)
            .buttons([Button::new(Style::Main, "↩️", say!(self, "button-keep"), Press::Account)])
            .buttons([
                delete("button-delete-here", false),
                delete("button-delete-everywhere", true),
            ])
    }

    pub fn deleted(self) -> Screen {
        Screen::note(Tone::Faded, say!(self, "account-deleted"))
    }
}
