//! A finished fight in a tenth of the room: its setup, its last state and its steps, as one value of its row.
//!
//! It is a stored format: a byte for its version, then lines of JSON, deflated against
//! `archive_dictionary.txt`. That file is typical lines, and part of the format: never edit it.

use std::io::{self, Read, Write};

use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use flate2::{Compress, Compression, Decompress};
use sqlx::AssertSqlSafe;

use crate::db::{DbResult, Session, Stored, sql};
use crate::engine::{Event, EventKind, Op};
use crate::units::{Energy, MatchId};

const FORMAT: u8 = 1;
const DICTIONARY: &[u8] = include_bytes!("archive_dictionary.txt");

/// Each with its version, oldest first.
pub type Steps = Vec<(i64, Vec<Event<String>>)>;

pub struct Archive {
    pub setup: String,
    pub state: String,
    pub steps: Steps,
}

impl Archive {
    pub fn open(bytes: &[u8]) -> io::Result<Self> {
        let [FORMAT, deflated @ ..] = bytes else { return Err(io::ErrorKind::InvalidData.into()) };
        let (mut inflater, mut text) = (Decompress::new(false), String::new());
        inflater.set_dictionary(DICTIONARY)?;
        ZlibDecoder::new_with_decompress(deflated, inflater).read_to_string(&mut text)?;
        let mut lines = text.lines();
        let [setup, state] = [(); 2].map(|()| lines.next().unwrap_or_default().to_owned());
        Ok(Self { setup, state, steps: lines.map(serde_json::from_str).collect::<Result<_, _>>()? })
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut text = format!("{}\n{}\n", self.setup, self.state).into_bytes();
        for step in &self.steps {
            serde_json::to_writer(&mut text, step)?;
            text.push(b'\n');
        }
        let mut deflater = Compress::new(Compression::best(), false);
        deflater.set_dictionary(DICTIONARY)?;
        let mut encoder = ZlibEncoder::new_with_compress(vec![FORMAT], deflater);
        encoder.write_all(&text)?;
        encoder.finish()
    }
}

/// Replaces the rows of a fight that has just ended. A damaged one stays as it is, and ends all the same.
pub async fn pack(session: &mut Session, id: MatchId) -> DbResult<()> {
    let sql = "SELECT setup, state FROM fights JOIN setups ON fight_id = id
               WHERE server_id = $1 AND id = $2 AND state IS NOT NULL";
    let Some((setup, state)) = sql!(session, sql, id).one().await? else { return Ok(()) };
    let sql = "SELECT version, events FROM events WHERE fight_id = $2 ORDER BY version";
    let read = |(version, text): (i64, String)| {
        let mut events: Vec<_> = serde_json::from_str::<Stored<_>>(&text).ok()?.v1;
        events.iter_mut().for_each(round_as_shown);
        Some((version, events))
    };
    let Some(steps) = sql!(session, sql, id).all().await?.into_iter().map(read).collect() else {
        return Ok(());
    };
    let bytes = Archive { setup, state, steps }.bytes()?;
    for sql in ["DELETE FROM events WHERE fight_id = $2", "DELETE FROM setups WHERE fight_id = $2"]
    {
        sql!(session, sql, id).run().await?;
    }
    let moved = session.compacting("fights");
    let sql = format!(
        "UPDATE fights SET state = NULL, archive = $3{moved} WHERE server_id = $1 AND id = $2"
    );
    sql!(session, AssertSqlSafe(sql), id, bytes).run().await.map(drop)
}

/// **Pourquoi ?** shows these figures whole, and their decimals would take a quarter of the archive.
fn round_as_shown(event: &mut Event<String>) {
    let (EventKind::Hit { steps, .. } | EventKind::Hurt { steps, .. }) = &mut event.kind else {
        return;
    };
    for step in steps {
        step.total = Energy::rounded(step.total).as_f64();
        match &mut step.op {
            Op::Compare { own, against, value, .. } => {
                [own.1, against.1] = [own.1, against.1].map(|stat| (stat + 1e-9).round());
                *value = value.round();
            }
            Op::Share { of, .. } => *of = of.round(),
            _ => {}
        }
    }
}
