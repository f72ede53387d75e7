//! The attacks that are worth a thought in a duel. Every simulated turn makes one, so it is a set of bits.

use crate::content::{Attack, Id};
use crate::engine::{Dice, Scene, Seat};

pub(super) struct Shortlist<'a> {
    attacks: &'a [Id<Attack>],
    /// Never empty.
    places: u32,
}

impl<'a> Shortlist<'a> {
    /// The affordable choices, or all of them if none is.
    #[inline]
    pub fn affordable(scene: Scene<'a>, actor: Seat) -> Self {
        let (attacks, breath) =
            (scene.kit(actor).attacks.as_slice(), scene.fighter(actor).whole_breath());
        let mut list = Self { attacks, places: (1 << attacks.len()) - 1 };
        if scene.is_hampered(actor) {
            let choices = scene.choices(actor);
            list = list.preferring(|attack| choices.contains(&attack));
        }
        list.preferring(|attack| scene.content.attacks[attack].breath <= breath)
    }

    /// Of those, the ones that still work.
    #[inline]
    pub fn sensible(scene: Scene<'a>, actor: Seat) -> Self {
        Self::affordable(scene, actor).preferring(|attack| !scene.is_spent(actor, attack))
    }

    #[inline]
    fn preferring(self, wanted: impl Fn(Id<Attack>) -> bool) -> Self {
        let places =
            self.attacks.iter().rfold(0, |places, attack| places << 1 | u32::from(wanted(*attack)));
        if places & self.places == 0 { self } else { Self { places: places & self.places, ..self } }
    }

    #[inline]
    pub fn draw(self, dice: &mut impl Dice) -> Id<Attack> {
        let skipped = dice.pick(self.places.count_ones() as usize);
        let rest = (0..skipped).fold(self.places, |places, _| places & (places - 1));
        self.attacks[rest.trailing_zeros() as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = Id<Attack>> {
        let places = (0..).zip(self.attacks).filter(|(place, _)| self.places & 1 << place != 0);
        places.map(|(_, attack)| *attack)
    }
}
