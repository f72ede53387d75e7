//! Why a fight can't be joined, or a move played.

use crate::engine::Hindrance;
use crate::game::Refusal;
use crate::matches::{MatchRefusal, Whom};
use crate::ui::markdown::{bold_name, channel_link, countdown};
use crate::ui::{Button, Link, Localizer, Look, say};

impl Refusal for MatchRefusal {
    fn text(&self, tr: Localizer<'_>) -> String {
        let duels = &tr.content.duels;
        // A text speaks to the caller; its `.other` attribute speaks of someone else.
        macro_rules! about {
            ($whom:expr, $id:literal $(, $name:ident = $value:expr)*) => {
                match $whom {
                    Whom::You => say!(tr, $id, name = "" $(, $name = $value)*),
                    Whom::Other(it) => say!(tr, concat!($id, ".other"), name = bold_name(it) $(, $name = $value)*),
                }
            };
        }
        match self {
            Self::Fighting(whom, at) => {
                about!(whom, "refusal-fighting", channel = channel_link(*at))
            }
            Self::Hunting(whom) => about!(whom, "refusal-hunting"),
            Self::Sparring(whom) => about!(whom, "refusal-sparring"),
            Self::LevelTooLow(whom, level) => {
                about!(whom, "refusal-level", level = level.0, needed = duels.min_level.0)
            }
            Self::Tired(whom, until, _) => {
                about!(whom, "refusal-tired", share = duels.ranked_energy, when = countdown(*until))
            }
            Self::Wounded(whom, until) => about!(whom, "refusal-wounded", when = countdown(*until)),
            Self::Closed => say!(tr, "refusal-challenge-closed"),
            Self::NotYours => say!(tr, "refusal-not-yours"),
            Self::NotYourTurn => say!(tr, "refusal-not-your-turn"),
            Self::TurnEnding => say!(tr, "refusal-turn-ending"),
            Self::Over => say!(tr, "refusal-fight-over"),
            Self::Hindered(why) => hindrance(tr, *why),
            Self::NoHitYet => say!(tr, "refusal-no-hit-yet"),
        }
    }

    fn offers(&self, tr: Localizer<'_>) -> Vec<Button> {
        let Self::Tired(_, _, rival) = self else { return Vec::new() };
        vec![
            tr.button(Look::Go, "🤝", "duels-friendly", Link::Friendly(*rival)),
            tr.button(
                Look::Plain,
                "🤖",
                "duels-practice.button",
                Link::Practice(None, Default::default()),
            ),
        ]
    }
}

pub fn hindrance(tr: Localizer<'_>, hindrance: Hindrance) -> String {
    match hindrance {
        Hindrance::Invalid => say!(tr, "refusal-barred"),
        Hindrance::Incapacitated => say!(tr, "hindrance-incapacitated"),
        Hindrance::Rooted => say!(tr, "hindrance-rooted"),
        Hindrance::Recharging(left) => say!(tr, "hindrance-recharging", rounds = left.0),
        Hindrance::Breathless => say!(tr, "hindrance-breathless"),
        Hindrance::Unmet => say!(tr, "hindrance-unmet"),
        Hindrance::Invisible => say!(tr, "hindrance-invisible"),
        Hindrance::Covered => say!(tr, "hindrance-covered"),
        Hindrance::OtherLevel => say!(tr, "hindrance-other-level"),
    }
}
