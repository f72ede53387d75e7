//! A `Screen` as an embed and components.
//!
//! The shipped screens fit Discord's limits, and tests hold them to it. The cuts here are for an
//! operator's longer texts: a trimmed line is better than a refused message.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateEmbed, CreateInteractionResponseFollowup, CreateInteractionResponseMessage,
    CreateMessage, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    EditInteractionResponse, EditMessage, ReactionType,
};

use super::Bot;
use crate::ui::markdown::{cut, mention};
use crate::ui::{Button, Choice, Look, MOST_CHOICES, Row, Screen, Tone};

const PICTURE: &str = "picture.png";

pub(super) struct Rendered {
    content: String,
    embed: CreateEmbed,
    rows: Vec<CreateActionRow>,
    mentions: CreateAllowedMentions,
    files: Vec<CreateAttachment>,
}

/// Every part is always sent, empty or not: Discord keeps whatever an edit leaves out.
macro_rules! filled {
    ($builder:ty, $parts:ident) => {
        <$builder>::new()
            .content($parts.content)
            .embed($parts.embed)
            .components($parts.rows)
            .allowed_mentions($parts.mentions)
    };
}

impl Rendered {
    pub fn new(bot: &Bot, screen: &Screen) -> Self {
        let picture = screen.picture.clone().map(|it| {
            CreateAttachment::bytes(it.png, PICTURE).description(cut(&it.alternative, 1024))
        });
        let export = screen.export.clone().map(|json| CreateAttachment::bytes(json, "estoc.json"));
        Self {
            content: screen.ping.map(mention).unwrap_or_default(),
            embed: embed(bot, screen),
            files: picture.into_iter().chain(export).collect(),
            rows: screen.rows.iter().enumerate().map(|(index, it)| row(index, it)).collect(),
            mentions: CreateAllowedMentions::new().users(screen.ping.map(|user| user.0)),
        }
    }

    pub fn response(self) -> CreateInteractionResponseMessage {
        filled!(CreateInteractionResponseMessage, self).add_files(self.files)
    }

    pub fn response_edit(self) -> EditInteractionResponse {
        let edit = filled!(EditInteractionResponse, self).clear_attachments();
        self.files.into_iter().fold(edit, EditInteractionResponse::new_attachment)
    }

    pub fn follow_up(self) -> CreateInteractionResponseFollowup {
        filled!(CreateInteractionResponseFollowup, self).add_files(self.files)
    }

    /// The message names its files, and the call uploads them.
    pub fn message(self) -> (CreateMessage, Vec<CreateAttachment>) {
        (filled!(CreateMessage, self).add_files(self.files.clone()), self.files)
    }

    pub fn edit(self) -> (EditMessage, Vec<CreateAttachment>) {
        let edit = filled!(EditMessage, self).remove_all_attachments();
        (self.files.iter().cloned().fold(edit, EditMessage::new_attachment), self.files)
    }
}

fn embed(bot: &Bot, screen: &Screen) -> CreateEmbed {
    let mut embed = CreateEmbed::new().colour(match screen.tone {
        Tone::Calm | Tone::Home => 0x58_65F2,
        Tone::Fight => 0xE6_7E22,
        Tone::Success => 0x2E_CC71,
        Tone::Warning => 0xF1_C40F,
        Tone::Faded => 0x95_A5A6,
    });
    if !screen.title.is_empty() {
        embed = embed.title(cut(&screen.title, 256));
    }
    if screen.picture.is_some() {
        embed = embed.attachment(PICTURE);
    }
    let clock = screen.clock.as_ref().map(|clock| format!("\n{clock}")).unwrap_or_default();
    embed.description(cut(&bot.link_commands(&format!("{}{clock}", screen.body)), 4096))
}

fn row(index: usize, row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { placeholder, choices } => {
            let options = choices.iter().take(MOST_CHOICES).map(option).collect();
            let menu = CreateSelectMenu::new(
                format!("menu:{index}"),
                CreateSelectMenuKind::String { options },
            );
            CreateActionRow::SelectMenu(menu.placeholder(cut(placeholder, 150)))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Look::Main => ButtonStyle::Primary,
        Look::Plain => ButtonStyle::Secondary,
        Look::Go => ButtonStyle::Success,
        Look::Danger => ButtonStyle::Danger,
    };
    let made = CreateButton::new(&button.press.0).label(cut(&button.label, 80)).style(style);
    match button.icon.as_str() {
        "" => made,
        icon => made.emoji(ReactionType::Unicode(icon.to_owned())),
    }
    .disabled(!button.enabled)
}

fn option(choice: &Choice) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(cut(&choice.label, 100), &choice.press.0)
        .emoji(ReactionType::Unicode(choice.icon.clone()));
    if choice.description.is_empty() {
        option
    } else {
        option.description(cut(&choice.description, 100))
    }
}
