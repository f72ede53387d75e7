//! Commands that a text names between backticks, as mentions that can be clicked.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{CommandId, CommandType};

use crate::app::commands;
use crate::game::commands::text_id;
use crate::ui::{Locales, say};
use crate::units::Language;

/// What is read of a command that Discord knows.
#[derive(Deserialize)]
pub(super) struct Registered {
    id: CommandId,
    name: String,
    #[serde(rename = "type")]
    kind: Option<CommandType>,
}

/// By the name that either language gives a command.
pub(super) struct CommandMentions(HashMap<String, String>);

impl CommandMentions {
    pub fn new(locales: &Locales, registered: &[Registered]) -> Self {
        let (english, mut mentions) = (locales.speak(Language::English), HashMap::new());
        for name in commands().flat_map(|it| it.names()) {
            let path: Vec<_> = name.split(' ').collect();
            let is_it = |it: &&Registered| it.name == path[0] && it.kind != Some(CommandType::User);
            let Some(Registered { id, .. }) = registered.iter().find(is_it) else { continue };
            let words = (1..=path.len()).map(|length| say!(english, &text_id(&path[..length])));
            // A mention holds the registered name, whatever the reader's language.
            let mention = format!("</{name}:{id}>");
            mentions.entry(words.collect::<Vec<_>>().join(" ")).or_insert_with(|| mention.clone());
            mentions.insert(name.to_owned(), mention);
        }
        Self(mentions)
    }

    /// A mention takes no options, so those stay in backticks after it. A player's name is left alone,
    /// since its backticks are escaped.
    pub fn link(&self, text: &str) -> String {
        let mut pieces = text.split("`/");
        let mut linked = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let closed = piece.split_once('`').filter(|_| !linked.ends_with('\\'));
            match closed.and_then(|(call, rest)| Some((self.mention(call)?, rest))) {
                Some((mention, rest)) => linked.extend([&mention, rest]),
                None => linked.extend(["`/", piece]),
            }
        }
        linked
    }

    fn mention(&self, call: &str) -> Option<String> {
        let with_options =
            |(at, _)| Some(format!("{} `{}`", self.0.get(&call[..at])?, &call[at + 1..]));
        self.0.get(call).cloned().or_else(|| call.rmatch_indices(' ').find_map(with_options))
    }
}

#[test]
fn a_command_is_linked_in_either_language_and_a_players_name_never() {
    let registered = r#"[{"id": "1", "name": "combat"}, {"id": "2", "name": "admin", "type": 1}]"#;
    let registered: Vec<_> = serde_json::from_str(registered).unwrap();
    let mentions = CommandMentions::new(&crate::ui::tests::locales(), &registered);
    assert_eq!(
        mentions.link("`/combat`, `/fight field`, `/admin settings`, `/chasse`, `1`/2"),
        "</combat:1>, </combat:1> `field`, </admin reglages:2>, `/chasse`, `1`/2"
    );
    let name = crate::ui::markdown::escape("`/combat x`");
    assert_eq!(mentions.link(&name), name);
}
