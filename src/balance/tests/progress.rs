//! Progress is real: each skill, bonus, talent and material is raised in turn, against the same
//! monsters and the same luck.

use std::iter::zip;
use std::sync::Arc;

use rayon::prelude::*;

use crate::content::tests::shipped;
use crate::content::{Catalog, Class, Content, Effect, Files, Ground, Id, Place, Skill, SourceId};
use crate::engine::computer::Policy;
use crate::engine::tests::fated::Fated;
use crate::engine::{Dice, Factor, Fight, Kit, Seat, SeededDice, Setup, Trait};
use crate::player::{Build, Character, Piece, Progress};
use crate::units::{Level, Rank};
use crate::world::encounters::{self, Foe};

const LEVEL: Level = Level(80);
/// A gain or a loss counts from this many standard errors.
const MEASURABLE: f64 = 3.0;
/// Hunts are added until a gain is measurable.
const SAMPLES: [usize; 5] = [60, 120, 300, 1000, 3000];
/// For what matters too seldom to show in a mix: falls, tiring a monster, rooting one, and breaking
/// its guard.
const SPECIAL: [Scenario<'static>; 4] = [
    Scenario { monsters: &["loup"], powers: &["bourrasque"], is_perched: true },
    Scenario { monsters: &["troll", "vase"], powers: &[], is_perched: false },
    Scenario { monsters: &["crocodile", "sanglier", "zombie"], powers: &[], is_perched: false },
    Scenario { monsters: &["salamandre", "elementaire"], powers: &[], is_perched: false },
];

/// Whom a hunter meets. Where nothing is listed, anything may come.
#[derive(Clone, Copy, Default)]
struct Scenario<'a> {
    monsters: &'a [&'a str],
    powers: &'a [&'a str],
    /// The hunter starts on the rampart.
    is_perched: bool,
}

/// In shares of a side's energy.
#[derive(Clone, Copy)]
struct Cost {
    lost: f64,
    /// What the monsters had left, on average over all the rounds that a hunt may last.
    left_to_foes: f64,
}

/// A build in the hands of each class, and what its hunts have cost so far.
struct Hunter<'a> {
    content: &'a Content,
    kits: Vec<Kit>,
    scenario: Scenario<'a>,
    costs: Vec<Cost>,
    /// The same build in each of `SPECIAL`, once it has been there.
    elsewhere: Vec<Self>,
}

impl<'a> Hunter<'a> {
    fn new(content: &'a Content, kit: impl Fn(Id<Class>) -> Kit) -> Self {
        let kits = content.class_list().into_iter().map(kit).collect();
        Self::with_kits(content, kits, Scenario::default())
    }

    fn with_kits(content: &'a Content, kits: Vec<Kit>, scenario: Scenario<'a>) -> Self {
        Self { content, kits, scenario, costs: Vec::new(), elsewhere: Vec::new() }
    }

    fn meeting(&self, scenario: Scenario<'a>) -> Self {
        Self::with_kits(self.content, self.kits.clone(), scenario)
    }

    fn elsewhere(&mut self) -> &mut [Self] {
        if self.elsewhere.is_empty() {
            self.elsewhere = SPECIAL.map(|it| self.meeting(it)).into();
        }
        &mut self.elsewhere
    }

    /// With a weapon's reach, and nothing but `traits`.
    fn carrying(content: &'a Content, weapon: Option<Id<Skill>>, traits: &[Trait]) -> Self {
        Self::new(content, |class| {
            let mut build = Build::bare(class, LEVEL);
            let talents = traits.iter().filter_map(|it| match it.source {
                SourceId::Talent(id) => Some((id, it.level.0 as u8)),
                _ => None,
            });
            build.talents = talents.collect();
            let held = weapon.and_then(|id| content.skills[id].weapon.as_ref());
            let style = held.map(|it| it.style).unwrap_or_default();
            Kit { style, traits: traits.to_vec(), ..build.hunt_kit(content) }
        })
    }

    fn costs(&mut self, count: usize) -> &[Cost] {
        let more = (self.costs.len()..count).into_par_iter().map(|it| self.hunt(it as u64));
        self.costs.extend(more.collect::<Vec<_>>());
        &self.costs[..count]
    }

    /// Alone or with an ally, against a pack or an elite, on any ground. Everyone plays by instinct.
    fn setup(&self, number: u64) -> Setup {
        let (content, dice) = (self.content, &mut SeededDice::new(number));
        let monster = one_of(&content.monsters, self.scenario.monsters, dice);
        let power = one_of(&content.powers, self.scenario.powers, dice);
        let foe = Foe { monster, level: LEVEL, rank: Rank::Ordinary, powers: vec![power] };
        let foes = match dice.pick(4) {
            0 => vec![Foe { rank: Rank::Elite, ..foe }],
            count => vec![foe; count],
        };
        let mut kits = vec![self.kits[dice.pick(self.kits.len())].clone()];
        let ally = Build::bare(content.progression.first_class, LEVEL);
        kits.extend(dice.chance(0.25).then(|| ally.hunt_kit(content)));
        let party = vec![Character::new(crate::units::UserId::NOBODY, ""); kits.len()];
        let [water, rain, rampart] = [(); 3].map(|()| dice.chance(0.3));
        let ground = Ground {
            water,
            rain,
            rampart: rampart || self.scenario.is_perched,
            ..Ground::default()
        };
        let mut kits = encounters::with_foes(content, kits.into_iter(), &foes, &party);
        // An elite's strength is set for a whole build. It would fell these hunters whatever they carry.
        kits.iter_mut().for_each(|kit| kit.factors.retain(|it| it.0 != Factor::Elite));
        // What matters seldom needs a long fight to show.
        for kit in kits.iter_mut().filter(|it| it.is_monster && !self.scenario.monsters.is_empty())
        {
            kit.max_energy += kit.max_energy;
            kit.factors.push((Factor::Monster, 0.4));
        }
        Setup::field(content, kits, ground)
    }

    fn hunt(&self, number: u64) -> Cost {
        let (content, setup) = (self.content, Arc::new(self.setup(number)));
        let mut fight = Fight::start(content, setup, &[], &mut Fated(number, 0), None);
        if self.scenario.is_perched {
            fight.state.fighters[0].field.place = Place::Rampart;
        }
        let left = |fight: &Fight, are_monsters| {
            let scene = fight.scene(content);
            let side = || scene.seats().filter(|it| scene.kit(*it).is_monster == are_monsters);
            side().map(|it| scene.energy_share(it)).sum::<f64>() / side().count() as f64
        };
        let mut by_round = vec![1.0; content.field.round_limit.into()];
        while let Some(actor) = fight.actor() {
            let round = fight.state.round;
            let turn = round * Seat::MOST as u16 + u16::from(actor.0);
            let choice = &mut SeededDice::series(number, turn.into());
            let action = Policy::Random.choose(content, &fight, choice).unwrap();
            fight.act(content, action, &mut Fated(number, turn), None).unwrap();
            by_round[usize::from(round) - 1..].fill(left(&fight, true));
        }
        let left_to_foes = by_round.iter().sum::<f64>() / by_round.len() as f64;
        Cost { lost: 1.0 - left(&fight, false), left_to_foes }
    }

    /// By how many standard errors its first `count` hunts cost less than `other`'s.
    fn lead(&mut self, other: &mut Hunter<'_>, count: usize, read: fn(&Cost) -> f64) -> f64 {
        let pairs = self.costs(count).iter().zip(other.costs(count));
        let gains: Vec<_> = pairs.map(|(own, theirs)| read(theirs) - read(own)).collect();
        let mean = gains.iter().sum::<f64>() / count as f64;
        let squares: f64 = gains.iter().map(|gain| (gain - mean).powi(2)).sum();
        mean * count as f64 / squares.sqrt().max(f64::EPSILON)
    }

    fn leads_within(&mut self, other: &mut Hunter<'_>, count: usize) -> bool {
        let measures: [fn(&Cost) -> f64; 2] = [|it| it.lost, |it| it.left_to_foes];
        measures.into_iter().any(|read| self.lead(other, count, read) >= MEASURABLE)
    }

    fn does_better(&mut self, than: &mut Hunter<'_>) -> bool {
        SAMPLES.into_iter().any(|count| self.leads_within(than, count))
    }

    fn does_better_somewhere(&mut self, than: &mut Hunter<'_>) -> bool {
        SAMPLES.into_iter().any(|count| {
            self.leads_within(than, count)
                || zip(self.elsewhere(), than.elsewhere())
                    .any(|(own, other)| own.leads_within(other, count))
        })
    }

    /// Over all the hunts that it has played.
    fn loses_more(&mut self, than: &mut Hunter<'_>) -> bool {
        self.lead(than, self.costs.len().max(SAMPLES[1]), |it| it.lost) <= -MEASURABLE
    }
}

fn one_of<T>(catalog: &Catalog<T>, listed: &[&str], dice: &mut SeededDice) -> Id<T> {
    let keys: Vec<_> =
        catalog.keys().filter(|it| listed.is_empty() || listed.contains(it)).collect();
    catalog.find(keys[dice.pick(keys.len())]).unwrap()
}

/// A bonus that takes its own stacks back.
fn is_a_limit(effect: &Effect) -> bool {
    matches!(effect, Effect::Remove(_))
}

/// What is wrong with each of `carried`, as a whole and effect by effect: a useful half must not hide
/// an idle one.
fn faults(weapon: Option<Id<Skill>>, carried: impl Iterator<Item = Trait>) -> Vec<String> {
    let (content, mut altered) = (&**shipped(), Content::load(&Files::built_in()).unwrap());
    let (mut bare, mut faults) = (Hunter::carrying(content, weapon, &[]), Vec::new());
    for carried in carried {
        let (label, rules) = (content.label(carried.source), content.source(carried.source).rules);
        let mut whole = Hunter::carrying(content, weapon, &[carried]);
        if !rules.effects().all(Effect::is_about_spoils) && !whole.does_better_somewhere(&mut bare)
        {
            faults.push(format!("{label} doesn't help"));
        }
        if whole.loses_more(&mut bare) {
            faults.push(format!("{label} costs energy"));
        }
        let parts = rules.effects().enumerate().filter(|_| rules.effects().count() > 1);
        for (index, _) in parts.filter(|(_, it)| !it.is_about_spoils() && !is_a_limit(it)) {
            *altered.rules_mut(carried.source) = rules.without_effect(index);
            if !whole.does_better_somewhere(&mut Hunter::carrying(&altered, weapon, &[carried])) {
                faults.push(format!("effect {index} of {label} doesn't help"));
            }
        }
    }
    faults
}

#[test]
fn every_bonus_helps_and_so_does_each_of_its_effects() {
    let content = shipped();
    let of_skill = |skill| {
        let carried = |id| Trait { source: SourceId::Bonus(id), level: LEVEL, weight: 1.0 };
        faults(Some(skill), content.bonuses_of(skill).into_iter().map(carried))
    };
    assert_eq!(content.skill_list().into_iter().flat_map(of_skill).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_talent_helps_and_so_does_each_of_its_effects() {
    let carried = shipped().talents.iter().map(|(id, talent)| Trait {
        source: SourceId::Talent(id),
        level: Level(talent.ranks.into()),
        weight: 1.0,
    });
    assert_eq!(faults(None, carried), [""; 0]);
}

#[test]
fn determination_helps_against_each_monster_that_stuns_or_puts_to_sleep() {
    let content = &**shipped();
    let source = content.find_label("passive-determination").unwrap();
    let takes_turns = |effect: &Effect| matches!(effect, Effect::Apply(it) if content.statuses[it.status].incapacitates);
    let controls =
        |attack: &Id<_>| content.source(SourceId::Attack(*attack)).rules.effects().any(takes_turns);
    let monsters = content.monsters.iter().filter(|(_, it)| it.attacks.iter().any(controls));
    let keys: Vec<_> = monsters.map(|(id, _)| content.monsters.key(id)).collect();
    assert_eq!(keys, ["reine_araignee", "squelette"]);
    for monsters in keys.chunks(1) {
        let scenario = Scenario { monsters, ..Scenario::default() };
        let hunter = |traits| Hunter::carrying(content, None, traits).meeting(scenario);
        let firm = [Trait { source, level: LEVEL, weight: 1.0 }];
        assert!(hunter(&firm).does_better(&mut hunter(&[])), "{monsters:?}");
    }
}

/// No step of `ladder` may cost energy, and its top must beat its foot.
#[track_caller]
fn assert_rises(name: &str, ladder: impl Iterator<Item = Hunter<'static>>) {
    let mut ladder: Vec<_> = ladder.collect();
    for step in 1..ladder.len() {
        let [lower, higher] = &mut ladder[step - 1..=step] else { unreachable!() };
        assert!(!higher.loses_more(lower), "step {step} of {name} costs energy");
    }
    let [foot, .., top] = &mut ladder[..] else { panic!("{name} has no steps") };
    assert!(top.does_better(foot), "{name} doesn't help");
}

#[test]
fn every_skill_helps_as_it_rises_with_the_bonuses_and_gear_that_it_allows() {
    let content = &**shipped();
    for (id, skill) in content.skills.iter() {
        let held = if skill.weapon.is_some() { id } else { content.training.first_weapon };
        let trained = Character::recommended(content, content.progression.first_class, held, LEVEL);
        let at = |level: &u16| {
            let mut hunter = trained.clone();
            hunter.skills.set_level(content, id, Progress { level: Level(*level), experience: 0 });
            hunter.skills.follow_recommendation(content, id);
            hunter.wear_ordinary_gear(content);
            Hunter::new(content, |class| Build { class, ..hunter.build(content) }.hunt_kit(content))
        };
        assert_rises(content.skills.key(id), [9, 10, 25, 50, 75, 100].iter().map(at));
    }
}

#[test]
fn each_better_material_is_a_better_weapon_and_a_better_armour() {
    let content = &**shipped();
    for (kind, slots) in [&["swords"][..], &crate::content::ARMOUR_SLOTS].into_iter().enumerate() {
        let made_of = |material: &str| {
            let piece = |slot: &&str| Piece {
                material: Some(material.into()),
                ..Piece::plain(slot, LEVEL)
            };
            let build = |class| Build {
                gear: slots.iter().map(piece).collect(),
                ..Build::bare(class, LEVEL)
            };
            Hunter::new(content, |class| build(class).hunt_kit(content))
        };
        for pair in content.loot.materials.windows(2).filter(|it| it[0].level < it[1].level) {
            assert_rises(&pair[1].ids[kind], pair.iter().map(|it| made_of(&it.ids[kind])));
        }
    }
}
