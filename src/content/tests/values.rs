//! Values as operators really write them, and as nobody should.

use proptest::prelude::*;

use super::seeded;
use crate::content::{Content, Files, decode};

#[test]
fn a_number_may_have_quotes_a_decimal_comma_or_a_percent_sign() {
    let combat = |from, to: &str| {
        Content::load(&Files::built_in().edited("combat.yml", from, to))
            .map(|it| format!("{:?}", it.combat))
    };
    let clean = combat("critical", "critical").unwrap();
    for written in
        ["0,2", "20%", "20 %", "\"0.2\"", "'0,20'", "\"20%\" # avant: 1,500", "20,0\u{a0}%"]
    {
        assert_eq!(
            combat("winded_chance: 0.2", &format!("winded_chance: {written}")).as_ref(),
            Ok(&clean),
            "{written}"
        );
    }
    assert_eq!(
        combat("{ each: 0.8, total: 0.85 }", "{ each: 0,8, total: 85% }").as_ref(),
        Ok(&clean)
    );
    assert_eq!(
        combat("[0.25, 0.2, 0.125, 0.1, 0]", "[25%, \"0,2\", 12.5%,'0.1',0]").as_ref(),
        Ok(&clean)
    );
    assert_eq!(combat("turn_limit: 24", "turn_limit: \"24\"").as_ref(), Ok(&clean));
}

#[test]
fn every_number_of_every_file_goes_through_the_same_parser() {
    let number = regex_lite::Regex::new(r"(: |, |\[)(-?\d+(?:\.\d+)?)\b").unwrap();
    let built_in = Files::built_in();
    let yaml = built_in.iter().filter(|(path, _)| path.ends_with(".yml"));
    let files = yaml.fold(built_in.clone(), |files, (path, file)| {
        files.with(path, &number.replace_all(&file.text, "$1'${2}'"))
    });
    assert!(format!("{:?}", Content::load(&files).unwrap()) == format!("{:?}", super::shipped()));
}

proptest! {
    #![proptest_config(seeded(64))]

    /// A real file, with a few of its words replaced.
    #[test]
    fn the_loader_never_panics(file: prop::sample::Index, edits in prop::collection::vec((any::<prop::sample::Index>(), "-?[0-9]{1,11}|\\[\\]|\\{\\}|~|\\PC{0,5}"), 1..3), noise: Vec<u8>) {
        let files = Files::built_in();
        let (path, file) = *file.get(&files.iter().filter(|(path, _)| path.ends_with(".yml")).collect::<Vec<_>>());
        let mut words: Vec<_> = file.text.split_inclusive([' ', '\n']).map(str::to_owned).collect();
        for (place, word) in edits {
            let old = place.get_mut(&mut words);
            *old = format!("{word}{}", &old[old.trim_end().len()..]);
        }
        for bytes in [words.concat().into_bytes(), noise] {
            let Ok(text) = decode(&bytes) else { continue };
            if let Err(fault) = Content::load(&Files::built_in().with(path, &text)) {
                prop_assert!(!fault.file.is_empty() && !fault.cause.is_empty());
            }
        }
    }
}

#[test]
fn an_older_file_takes_the_nested_keys_that_it_lacks_and_its_figures_stay_as_written() {
    let files = Files::built_in()
        .edited("duels.yml", "sure_odds:", "#")
        .edited("loot.yml", "plain_chance:", "#")
        .edited("loot.yml", "enchant_chance: ", "enchant_chance: { base: 0.3 } #");
    let content = Content::load(&files).unwrap();
    assert_eq!(content.duels.glory.sure_odds, super::shipped().duels.glory.sure_odds);
    assert_eq!(content.loot.enchant_chance.at(crate::units::Level(100)), 0.3);
}
