use super::*;
use crate::content::Ground;
use crate::content::tests::shipped;
use crate::engine::{Setup, Side};
use crate::player::Build;
use crate::units::Level;

#[test]
fn it_keeps_one_judge_for_each_pairing_whatever_the_level() {
    let (content, learner, dice) = (shipped(), Learner::default(), &mut SeededDice::new(1));
    for (rival, level) in [("mage", 10), ("tank", 10), ("mage", 60)] {
        let kit = |class, side| {
            Build::bare(content.classes.find(class).unwrap(), Level(level)).kit(content, side)
        };
        let kits = vec![kit("mage", Side(0)), kit(rival, Side(1))];
        let setup = Setup::duel(content, kits, Ground::default());
        let fight = Fight::start(content, setup.into(), &[], dice, None);
        let actor = fight.actor().unwrap();
        let attack = learner.attack(content, &fight, actor, dice);
        assert!(fight.scene(content).choices(actor).contains(&attack));
    }
    assert_eq!(learner.judges.lock().unwrap().len(), 2);
}
