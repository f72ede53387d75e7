//! Why a request came to nothing.

use std::fmt::Debug;

use super::System;
use crate::db::DbError;
use crate::player::GearRefusal;
use crate::ui::describe::sum;
use crate::ui::markdown::{bold_name, channel_list};
use crate::ui::{Button, Localizer, say};
use crate::units::{ChannelId, Currency};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Box<dyn Refusal>),
    #[error("this request was already applied")]
    Redelivered,
    #[error(transparent)]
    Db(#[from] DbError),
}

/// Each feature has its own enum of refusals, and words it with its screens.
pub trait Refusal: Debug + Send + Sync + 'static {
    /// It says what to do instead.
    fn text(&self, tr: Localizer<'_>) -> String;

    /// Buttons that do it.
    fn offers(&self, _: Localizer<'_>) -> Vec<Button> {
        Vec::new()
    }
}

impl<R: Refusal> From<R> for Error {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

#[derive(Debug)]
pub enum CommonRefusal {
    Bot,
    NoCharacter(String),
    UnknownClass(String),
    UnknownSkill(String),
    /// A button or a command that names something which this version or this data doesn't have.
    Unknown,
    /// A confirmation whose terms no longer hold.
    Outdated,
    TooPoor {
        currency: Currency,
        price: i64,
        balance: i64,
    },
    /// It is no longer the one that was shown.
    PriceChanged {
        currency: Currency,
        price: i64,
    },
    SwitchedOff(System),
    NotAdmin,
    Barred,
    OtherBarred(String),
    WrongChannel(Vec<ChannelId>),
}

impl Refusal for CommonRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::Bot => say!(tr, "refusal-bot"),
            Self::NoCharacter(name) => say!(tr, "refusal-no-character", name = bold_name(name)),
            Self::UnknownClass(typed) => {
                let classes = tr.class_lookup().names();
                say!(tr, "refusal-unknown-class", typed = bold_name(typed), classes)
            }
            Self::UnknownSkill(typed) => {
                let skills = tr.skill_lookup().names();
                say!(tr, "refusal-unknown-skill", typed = bold_name(typed), skills)
            }
            Self::Unknown => say!(tr, "refusal-unknown-button"),
            Self::Outdated => say!(tr, "refusal-outdated"),
            Self::TooPoor { currency, price, balance } => {
                let [price, balance] = [price, balance].map(|amount| sum(tr, *currency, *amount));
                say!(tr, "refusal-too-poor", price, balance)
            }
            Self::PriceChanged { currency, price } => {
                say!(tr, "refusal-price-changed", price = sum(tr, *currency, *price))
            }
            Self::SwitchedOff(system) => {
                say!(tr, "refusal-switched-off", system = say!(tr, system.text()))
            }
            Self::Barred => say!(tr, "refusal-excluded"),
            Self::OtherBarred(name) => say!(tr, "refusal-excluded.other", name = bold_name(name)),
            Self::NotAdmin => say!(tr, "refusal-not-admin"),
            Self::WrongChannel(allowed) => {
                say!(tr, "refusal-wrong-channel", channels = channel_list(allowed))
            }
        }
    }
}

impl Refusal for GearRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        match self {
            Self::Missing => say!(tr, "refusal-no-such-piece"),
            Self::OnOffer => say!(tr, "refusal-piece-on-offer"),
            Self::SkillTooLow { needed } => say!(tr, "refusal-piece-locked", needed = needed.0),
            Self::Worn => say!(tr, "refusal-piece-worn"),
            Self::WornInOtherLoadout => say!(tr, "refusal-piece-spare"),
            Self::Locked => say!(tr, "refusal-piece-kept"),
        }
    }
}
