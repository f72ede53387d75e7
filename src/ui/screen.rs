//! A screen, as every transport can show it. Text is in Discord's markdown.

use super::Press;
use super::links::CustomId;
use crate::units::UserId;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Screen {
    pub tone: Tone,
    pub title: String,
    pub body: String,
    pub fields: Vec<Section>,
    /// The line that counts down. A transport that runs no clock leaves it out.
    pub clock: Option<String>,
    pub footer: Option<String>,
    /// A PNG. The text must say all that it shows.
    pub picture: Option<Vec<u8>>,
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
    Fight,
    Success,
    Warning,
    Faded,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Section {
    pub name: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { placeholder: String, choices: Vec<Choice> },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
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

    pub fn field(mut self, name: String, value: String) -> Self {
        self.fields.push(Section { name, value });
        self
    }

    pub fn with_footer(self, footer: String) -> Self {
        Self { footer: Some(footer), ..self }
    }

    /// An empty row is left out.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(Row::Buttons(buttons));
        }
        self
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
