//! Pictures: a drawing whose words are already chosen, turned into a PNG.
//! It knows nothing of the game, and uses no font of the host.

mod bracket;
mod heat;
mod profile;
mod svg;
mod tree;
mod victory;

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

pub use bracket::{BracketDrawing, BracketName};
pub use heat::{HeatDrawing, HeatTable};
pub use profile::{Badge, ProfileCard};
pub use tree::{Node, NodeLook, TreeDrawing, TreeRow};
pub use victory::VictoryCard;

const FONT: &[u8] = include_bytes!("../../../assets/DejaVuSansCondensed-Bold.ttf");

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(FONT.to_vec());
    let family =
        fonts.faces().next().and_then(|face| face.families.first()).map(|(name, _)| name.clone());
    fonts.set_sans_serif_family(family.unwrap_or_default());
    usvg::FontdbResolver::new(|| fonts)
});

/// A player's name if the built-in font has every letter of it. The message's text has it in any case.
pub fn legible_or(name: &str, other: String) -> String {
    let is_drawn = |letter: char| letter <= 'ÿ' || "œŒ’…".contains(letter);
    if !name.trim().is_empty() && name.chars().all(is_drawn) {
        name.trim().to_owned()
    } else {
        other
    }
}

/// A drawing that goes on a screen.
pub trait Illustration: Drawing {
    /// What it shows, in words.
    fn alternative(&self) -> String;
}

pub trait Drawing {
    fn svg(&self) -> String;

    /// Slow enough to keep off the async threads.
    fn png(&self) -> Option<Vec<u8>> {
        let resolvers = usvg::Resolvers { font: &*FONTS, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default(), &resolvers).ok()?;
        let size = tree.size().to_int_size();
        let mut pixels = Pixmap::new(size.width(), size.height())?;
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        pixels.encode_png().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(name: &str) -> TreeDrawing {
        let node = Node {
            name: name.to_owned(),
            rank: 1,
            ranks: 5,
            look: NodeLook::Taken,
            follows: false,
        };
        let rows = vec![TreeRow { label: String::new(), nodes: vec![node] }];
        TreeDrawing { title: String::new(), colour: 0xff_0000, rows, legend: Default::default() }
    }

    #[test]
    fn every_class_league_and_weapon_has_its_emblem() {
        let content = crate::content::tests::shipped();
        let classes = content.class_list().into_iter().map(|id| content.classes.label(id));
        let weapons = content.weapon_list().into_iter().map(|id| content.skills.label(id));
        let leagues = content.duels.leagues.iter().map(|it| format!("league-{}", it.id));
        for label in classes.chain(weapons).chain(leagues) {
            assert!(svg::emblem(&label, (0.0, 0.0), 1.0).contains(&label), "{label}");
        }
        assert!(svg::emblem("class-barde", (0.0, 0.0), 1.0).contains("\"#class\""));
    }

    #[test]
    fn text_is_drawn_with_the_built_in_font_and_markup_in_it_stays_text() {
        let pictures =
            ["Évasion", "Evasion", "<b> & \"c\""].map(|name| drawing(name).png().unwrap());
        assert!(pictures[0].starts_with(b"\x89PNG"));
        assert_ne!(pictures[0], pictures[1]);
    }
}
