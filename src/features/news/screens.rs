//! News, in words.

use crate::player::{News, Piece, SavedPiece};
use crate::ui::describe::{piece_line, piece_name, sum};
use crate::ui::markdown::{lines, mention};
use crate::ui::{Link, Localizer, Look, Screen, Tone, bag_button, say};
use crate::units::UserId;

pub fn note(tr: Localizer<'_>, news: Vec<News>) -> Screen {
    let named = |piece: SavedPiece| piece_line(tr, &piece.into());
    let button = |news: &News| match news {
        News::DirectRefused => {
            Some(tr.button(Look::Plain, "✉️", "system-direct", Link::DirectMessages))
        }
        News::Credited(..) | News::Ghost { .. } => None,
        News::Sold(..) | News::Unsold(_) | News::Granted(_) => Some(bag_button(tr)),
    };
    let buttons: Vec<_> = news.iter().filter_map(button).collect();
    let line = |news| match news {
        News::Sold(piece, gems) => say!(tr, "news-sold", piece = named(piece), gems),
        News::Unsold(piece) => say!(tr, "news-unsold", piece = named(piece)),
        News::Granted(piece) => say!(tr, "news-granted", piece = named(piece)),
        News::Credited(currency, amount) => {
            let text = if amount > 0 { "news-credited" } else { "news-credited.taken" };
            say!(tr, text, amount = sum(tr, currency, amount.abs()))
        }
        News::DirectRefused => say!(tr, "news-direct-refused"),
        News::Ghost { won, of } => say!(tr, "home-ghost", won, of),
    };
    Screen::note(Tone::Success, lines(news.into_iter().map(line))).buttons(buttons)
}

pub fn home_lines(tr: Localizer<'_>, news: &[News]) -> Vec<String> {
    let (mut told, mut sales) = (Vec::new(), Vec::new());
    for news in news {
        match *news {
            News::Ghost { won, of } => told.push(say!(tr, "home-ghost", won, of)),
            News::Sold(_, gems) => sales.push(gems),
            _ => {}
        }
    }
    let (count, gems) = (sales.len(), sales.iter().sum::<i64>());
    told.extend((count > 0).then(|| say!(tr, "home-sales", count, gems)));
    told
}

pub fn unique_found(tr: Localizer<'_>, user: UserId, piece: &Piece) -> String {
    let icon = piece.definition(tr.content).map_or("🎁", |it| &it.icon);
    say!(tr, "announce-unique", icon, player = mention(user), item = piece_name(tr, piece))
}
