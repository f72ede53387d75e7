//! The account page, and the steps of an export and of a deletion.

use super::AccountPress;
use crate::game::{ServerSettings, System};
use crate::player::Character;
use crate::ui::{Link, Localizer, Look, Screen, Tone, Topic, reminders_button, say};
use crate::units::Moment;

pub fn account(tr: Localizer<'_>, character: &Character, settings: &ServerSettings) -> Screen {
    let direct = (settings.is_on(System::DirectMessages))
        .then(|| tr.button(Look::Plain, "✉️", "system-direct", Link::DirectMessages));
    let is_off = character.talents.reminders_off;
    let state = say!(tr, if is_off { "account-reminders-off" } else { "account-reminders-on" });
    Screen::new(Tone::Calm, say!(tr, "account-title"), say!(tr, "account-text", reminders = state))
        .buttons(direct)
        .buttons([
            reminders_button(tr, is_off, AccountPress::AccountReminders(is_off)),
            tr.button(Look::Plain, "🔒", "help-privacy", Link::Help(Topic::Privacy)),
        ])
        .buttons([
            tr.button(Look::Plain, "📦", "button-export", AccountPress::Export),
            tr.button(Look::Danger, "🗑️", "button-delete", AccountPress::AskDeletion),
        ])
}

pub fn exported(tr: Localizer<'_>, json: String) -> Screen {
    Screen { export: Some(json), ..Screen::note(Tone::Success, say!(tr, "account-exported")) }
}

pub fn deletion_offer(tr: Localizer<'_>, character: &Character, now: Moment) -> Screen {
    let body =
        say!(tr, "account-confirm", level = character.level.0, glory = character.wallet.glory);
    let delete =
        |text, everywhere| tr.button(Look::Danger, "", text, AccountPress::Delete(everywhere, now));
    Screen::new(Tone::Warning, say!(tr, "account-confirm.title"), body)
        .buttons([tr.button(Look::Main, "↩️", "button-keep", Link::Account)])
        .buttons([delete("button-delete-here", false), delete("button-delete-everywhere", true)])
}

pub fn deleted(tr: Localizer<'_>) -> Screen {
    Screen::note(Tone::Faded, say!(tr, "account-deleted"))
}
