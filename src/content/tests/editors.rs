//! Files as operators really save them, and files that nobody should.

use proptest::prelude::*;

use super::seeded;
use crate::content::{Content, Fault, Files};

const CLEAN: &str = "# Réglé à la main.\nicon: ®\nodds: 25\nground: { water: true }\n";

fn load(saved: &[(&str, &[u8])]) -> Result<Content, Fault> {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in saved {
        let place = folder.path().join(path);
        std::fs::create_dir_all(place.parent().unwrap()).unwrap();
        std::fs::write(place, bytes).unwrap();
    }
    Content::load(&Files::built_in().with_directory(folder.path())?)
}

#[test]
fn any_of_notepads_encodings_and_any_spelling_of_the_name_gives_the_clean_files_result() {
    let wide = |mark: &str, order: fn(u16) -> [u8; 2]| {
        format!("{mark}{}", CLEAN.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<_>>()
    };
    let lice = |path, bytes: &[u8]| format!("{:?}", load(&[(path, bytes)]).unwrap().arenas);
    let clean = lice("arenas/lice.yml", CLEAN.as_bytes());
    for (path, bytes) in [
        ("arenas/lice.yaml", format!("\u{feff}{CLEAN}").into_bytes()),
        ("Arenas/Lice.YML", wide("\u{feff}", u16::to_le_bytes)),
        ("ARENAS/lice.Yaml", wide("\u{feff}", u16::to_be_bytes)),
        ("arenas/lice.yml", wide("", u16::to_le_bytes)),
        ("arenas/lice.yml", encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned()),
    ] {
        assert_eq!(lice(path, &bytes), clean, "{path}");
    }
}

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
    let doubt = load(&[("combat.yml", b"critical: 1,500")]).unwrap_err();
    assert!(
        doubt.file.ends_with("combat.yml") && doubt.cause.contains("`1,500` at line"),
        "{doubt}"
    );
}

#[test]
fn what_is_ambiguous_or_past_a_limit_is_refused_with_its_file_and_cause() {
    let wide = format!("a: &a [{}]\nb: [{}]", "1, ".repeat(2000), "*a, ".repeat(2000));
    let nested = (1..9).fold("a0: &a0 [1, 1]\n".to_owned(), |text, n| {
        format!("{text}a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))
    });
    for (path, bytes, cause) in [
        ("combat.yml", b"#".repeat(300_000), "larger than 256 KiB"),
        ("combat.yml", b"[".repeat(200_000), "more than 32 deep"),
        ("combat.yml", b"- ".repeat(100_000), "more than 32 deep"),
        ("locales/fr/a.ftl", b"{".repeat(200_000), "more than 32 deep"),
        ("combat.yml", wide.into_bytes(), "more than 10000 values"),
        ("combat.yml", nested.into_bytes(), "more than 10000 values"),
        ("combat.yml", ["# é ".as_bytes(), b"\xe9"].concat(), "save it as UTF-8"),
        ("attacks/a.yml", b"cooldown_seconds:".to_vec(), "cooldown_seconds: has no value"),
        ("skillbonuses/a.yml", b"rules: [{ chance: }]".to_vec(), "rules[0].chance: has no value"),
        ("combat.yml.txt", b"a: 1".to_vec(), "rename it"),
    ] {
        let fault = load(&[(path, &bytes)]).unwrap_err();
        assert!(fault.file.ends_with(path) && fault.cause.contains(cause), "{fault}");
    }
    let twice =
        load(&[("arenas/lice.yml", CLEAN.as_bytes()), ("arenas/lice.yaml", CLEAN.as_bytes())]);
    assert!(twice.unwrap_err().cause.contains("stands for the same file"));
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
            if let Err(fault) = load(&[(path, &bytes)]) {
                prop_assert!(!fault.file.is_empty() && !fault.cause.is_empty());
            }
        }
    }
}
