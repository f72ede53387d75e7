//! A screen, as every transport can show it. Text is in Discord's markdown.

use super::Press;
use super::press::CustomId;
use crate::units::UserId;

const MOST_ROWS: usize = 5;
/// In one menu.
pub const MOST_CHOICES: usize = 25;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Screen {
    pub tone: Tone,
    pub title: String,
    pub body: String,
    /// The line that counts down. A transport that runs no clock leaves it out.
    pub clock: Option<String>,
    /// It may be missing, so the text and the menus must do without it.
    pub picture: Option<Picture>,
    /// A JSON file to hand over.
    pub export: Option<String>,
    pub rows: Vec<Row>,
    /// The one person whom the message notifies.
    pub ping: Option<UserId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Calm,
    Home,
    /// A challenge, or a fight that goes on.
    Fight,
    Success,
    Warning,
    Faded,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    pub png: Vec<u8>,
    /// What it shows, for those who can't see it.
    pub alternative: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { placeholder: String, choices: Vec<Choice> },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    /// Empty for none.
    pub icon: String,
    pub label: String,
    pub style: Look,
    pub enabled: bool,
    pub press: CustomId,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Look {
    Main,
    Plain,
    /// The likely next step. A screen has one at most.
    Go,
    Danger,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Choice {
    pub icon: String,
    pub label: String,
    pub description: String,
    pub press: CustomId,
}

impl Screen {
    pub fn new(tone: Tone, title: String, body: String) -> Self {
        Self { tone, title, body, ..Self::default() }
    }

    /// A few words with no title.
    pub fn note(tone: Tone, body: String) -> Self {
        Self { tone, body, ..Self::default() }
    }

    /// Discord refuses two buttons that ask for the same, so the later one is left out. So is an empty row.
    pub fn buttons(mut self, offered: impl IntoIterator<Item = Button>) -> Self {
        let mut buttons: Vec<Button> = Vec::new();
        for button in offered {
            if self.all_buttons().chain(&buttons).all(|it| it.press != button.press) {
                buttons.push(button);
            }
        }
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
    }

    pub fn all_buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| if let Row::Buttons(all) = row { &all[..] } else { &[] })
    }

    /// At the end of the last row while that is short, and otherwise on a row of its own.
    pub fn and_button(mut self, button: Button) -> Self {
        let is_full = self.rows.len() >= MOST_ROWS;
        let last =
            self.rows.pop_if(|row| matches!(row, Row::Buttons(all) if all.len() < 3 || is_full));
        let others = if let Some(Row::Buttons(all)) = last { all } else { Vec::new() };
        self.buttons(others.into_iter().chain([button]))
    }

    /// An empty menu is left out.
    pub fn menu(mut self, placeholder: String, choices: Vec<Choice>) -> Self {
        if !choices.is_empty() {
            self.rows.push(Row::Menu { placeholder, choices });
        }
        self
    }
}

impl Button {
    pub fn new(style: Look, icon: &str, label: String, press: impl Press) -> Self {
        Self { icon: icon.to_owned(), label, style, enabled: true, press: press.id() }
    }

    pub fn looking(self, style: Look) -> Self {
        Self { style, ..self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Choice {
    pub fn new(icon: &str, label: String, press: impl Press) -> Self {
        Self { icon: icon.to_owned(), label, description: String::new(), press: press.id() }
    }

    pub fn described(self, description: String) -> Self {
        Self { description, ..self }
    }
}
