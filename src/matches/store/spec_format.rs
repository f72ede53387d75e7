//! The `terms` column. The second format is `MatchSpec` itself, and the first is converted as it is read.

use serde::{Deserialize, Serialize};

use crate::db::DbResult;
use crate::matches::{DuelFormat, Encounter, MatchKind, MatchSpec, Participant};
use crate::units::{Difficulty, Energy};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Versioned<S> {
    #[serde(skip_serializing)]
    V1(Box<TermsV1>),
    V2(S),
}

#[derive(Deserialize)]
struct TermsV1 {
    mode: String,
    on_field: bool,
    arena: String,
    host: Participant,
    guest: Option<Participant>,
    party: Vec<Participant>,
    paid: bool,
    quarry: Option<Encounter>,
    computer: Option<ComputerV1>,
    gauges: Vec<(Energy, Energy)>,
}

#[derive(Deserialize)]
struct ComputerV1 {
    entrant: Participant,
    strength: Difficulty,
}

pub fn encode(spec: &MatchSpec) -> DbResult<String> {
    Ok(serde_json::to_string(&Versioned::V2(spec))?)
}

pub fn decode(text: &str) -> DbResult<MatchSpec> {
    let TermsV1 { mode, on_field, arena, host, guest, party, paid, quarry, computer, gauges } =
        match serde_json::from_str(text)? {
            Versioned::V1(terms) => *terms,
            Versioned::V2(spec) => return Ok(spec),
        };
    let kind = match (mode.as_str(), quarry, computer) {
        ("hunt", Some(encounter), _) => MatchKind::Hunt(encounter),
        ("party", Some(encounter), _) => MatchKind::Party(encounter, party),
        ("ghost", _, Some(it)) => {
            MatchKind::Ghost { owner: it.entrant, is_paid: paid, is_house: false }
        }
        ("practice", _, Some(it)) => {
            MatchKind::Practice { computer: it.entrant, difficulty: it.strength }
        }
        (mode, ..) => {
            let format = DuelFormat { mode: serde_json::from_value(mode.into())?, on_field };
            MatchKind::Duel { format, guest, is_paid: paid }
        }
    };
    Ok(MatchSpec { arena, gauges, ..MatchSpec::new(kind, host) })
}
