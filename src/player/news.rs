//! What happened while a player was away. It is stored: add to it, never rename.

use serde::{Deserialize, Serialize};

use super::SavedPiece;
use crate::db::Stored;
use crate::units::Currency;

/// The oldest are forgotten.
const MOST_NEWS: usize = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// With the gems that were left after the tax.
    Sold(SavedPiece, i64),
    Unsold(SavedPiece),
    Granted(SavedPiece),
    /// By an admin. It may be negative.
    Credited(Currency, i64),
    DirectRefused,
    /// The duels that others fought against its ghost.
    Ghost {
        won: u32,
        of: u32,
    },
}

/// What a player has not been told yet.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Inbox(pub Vec<News>);

impl News {
    /// It follows any command. The rest waits for the home screen.
    pub fn is_pressing(&self) -> bool {
        !matches!(self, Self::Ghost { .. })
    }
}

impl Inbox {
    pub fn tell(&mut self, news: News) {
        self.0.push(news);
        self.0.drain(..self.0.len().saturating_sub(MOST_NEWS));
    }

    pub fn count_ghost_duel(&mut self, has_won: bool) {
        let (won, of) = match self.take(|it| matches!(it, News::Ghost { .. }))[..] {
            [News::Ghost { won, of }] => (won, of),
            _ => (0, 0),
        };
        self.tell(News::Ghost { won: won + u32::from(has_won), of: of + 1 });
    }

    pub fn take(&mut self, is_wanted: impl Fn(&News) -> bool) -> Vec<News> {
        self.0.extract_if(.., |it| is_wanted(it)).collect()
    }
}

impl From<Stored<Vec<News>>> for Inbox {
    fn from(stored: Stored<Vec<News>>) -> Self {
        Self(stored.v1)
    }
}
