//! How a command is declared, and what a transport makes of one that was typed.
//!
//! Names in the code are the French ones. The text `command-NAME` holds the English name, and its
//! `.help` the description; an option's is `command-NAME-OPTION`, and so on down to a choice.

use super::call::Person;
use crate::ui::Localizer;
use crate::units::RoleId;

#[derive(Clone, Copy)]
pub struct Command {
    /// With a space before a subcommand.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub options: &'static [Parameter],
    pub access: Access,
    pub creates_character: bool,
    /// Its answer says how many talent points are left, so no reminder follows it.
    pub shows_points: bool,
    /// It is also in the menu of each member, who is then its `utilisateur`. The text
    /// `command-NAME-menu` holds its English name there.
    pub user_menu: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Anyone, in the server's game channels.
    Play,
    Anywhere,
    /// Managers and game masters, anywhere. Discord is told of no permission, or it would hide the
    /// command from game masters.
    Admins,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Input,
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub enum Input {
    User,
    Flag,
    Integer,
    Number,
    /// With the names and values to suggest for what has been typed so far.
    Text(fn(Localizer<'_>, &str) -> Vec<(String, String)>),
    /// With nothing to suggest.
    FreeText,
    /// A text, for which the caller's items that can be traded are suggested.
    OwnItem,
    /// Discord sends a choice as its index, so new ones go at the end.
    Choice(&'static [&'static str]),
    Channel,
    TextChannel,
    Role,
}

impl Input {
    pub const CLASS: Self = Self::Text(|tr, typed| tr.class_lookup().suggest(typed));
    pub const SKILL: Self = Self::Text(|tr, typed| tr.skill_lookup().suggest(typed));

    pub const fn optional(self, name: &'static str) -> Parameter {
        Parameter { name, kind: self, is_required: false }
    }

    pub const fn required(self, name: &'static str) -> Parameter {
        Parameter { name, kind: self, is_required: true }
    }
}

impl Command {
    pub const fn new(name: &'static str, access: Access, options: &'static [Parameter]) -> Self {
        Self {
            name,
            aliases: &[],
            options,
            access,
            creates_character: true,
            shows_points: false,
            user_menu: None,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

/// The id of the text about a command, or about the option or choice that follows its name.
pub fn text_id(path: &[&str]) -> String {
    format!("command-{}", path.join("-").replace(' ', "-"))
}

/// A command as it was sent.
#[derive(Debug, Clone, PartialEq)]
pub struct Invocation {
    pub name: String,
    pub arguments: Vec<(String, Argument)>,
    /// Those of the member whom it names.
    pub target: Rights,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Rights {
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Argument {
    User(Person),
    Flag(bool),
    /// A choice too, as its index.
    Integer(i64),
    Number(f64),
    Text(String),
    /// A channel's.
    Id(u64),
    Role(PickedRole),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PickedRole {
    pub id: RoleId,
    /// It allows more than any member may do, or belongs to an integration.
    pub has_powers: bool,
    /// Its picker manages the server, or could give it by hand.
    pub is_within_reach: bool,
}

impl Invocation {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), arguments: Vec::new(), target: Rights::default() }
    }

    pub fn with(mut self, name: &str, argument: Argument) -> Self {
        self.arguments.push((name.to_owned(), argument));
        self
    }

    pub fn get(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(given, _)| given == name).map(|(_, argument)| argument)
    }

    pub fn user(&self, name: &str) -> Option<&Person> {
        if let Argument::User(person) = self.get(name)? { Some(person) } else { None }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.switch(name) == Some(true)
    }

    /// A flag for which "no" differs from saying nothing.
    pub fn switch(&self, name: &str) -> Option<bool> {
        if let Argument::Flag(is_on) = self.get(name)? { Some(*is_on) } else { None }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        if let Argument::Integer(number) = self.get(name)? { Some(*number) } else { None }
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        if let Argument::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Argument::Text(text) = self.get(name)? { Some(text) } else { None }
    }

    pub fn id(&self, name: &str) -> Option<u64> {
        if let Argument::Id(id) = self.get(name)? { Some(*id) } else { None }
    }

    pub fn role(&self, name: &str) -> Option<PickedRole> {
        if let Argument::Role(role) = self.get(name)? { Some(*role) } else { None }
    }

    /// `meanings` are in the order of the declared choices.
    pub fn choice<T, const N: usize>(&self, name: &str, meanings: [T; N]) -> Option<T> {
        meanings.into_iter().nth(self.integer(name)?.try_into().ok()?)
    }
}
