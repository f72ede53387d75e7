//! `.env` and `DATA_DIR` as operators really save them, and files that nobody should.

use crate::process::{Home, Run, fixtures};

const MINE: [(&str, &str); 1] = [("DATA_DIR", "mine")];
const POISE: &str = "skillbonuses/swords_poise.yml";

/// A working folder whose `DATA_DIR` holds this one file.
fn saved(path: &str, bytes: impl AsRef<[u8]>) -> Home {
    let (home, path) = (Home::new(), format!("mine/{path}"));
    std::fs::write(home.write(&path, "").path(&path), bytes).unwrap();
    home
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn sword_bonuses(home: &Home) -> String {
    home.run_with_input("play --seed 1", &MINE, "n\n/bonus swords\n").succeeds()
}

/// The refusal of a `SHARD_COUNT` quotes the value that was read.
fn check_env(bytes: impl AsRef<[u8]>) -> Run {
    let home = Home::new();
    std::fs::write(home.path(".env"), bytes).unwrap();
    home.run("check", &[])
}

#[test]
fn the_data_that_each_release_exported_still_loads() {
    for data in fixtures("released").into_iter().map(|it| it.join("data")) {
        let (home, settings) = (Home::new(), [("DATA_DIR", data.to_str().unwrap())]);
        assert!(home.run("check", &settings).succeeds().contains("sound"));
        home.run("simulate tank mage --level 80 --duels 20 --weapons maces bows", &settings)
            .succeeds();
        for zone in ["nid", "aire"] {
            let hunts =
                format!("simulate-hunts tank {zone} --level 100 --hunts 5 --policy board --json");
            assert!(home.run(&hunts, &settings).json()["mean_presses"].as_f64() > Some(1.0));
        }
    }
}

#[test]
fn a_setting_is_taken_as_it_is_written() {
    for (line, value) in [
        ("SHARD_COUNT=postgres://u:pa$word#1@h/db?x=y", "postgres://u:pa$word#1@h/db?x=y"),
        ("export shard_count = C:\\mes données # mine", "C:\\mes données"),
        ("SHARD_COUNT=C:\\new\\ # mine", "C:\\new\\"),
        ("SHARD_COUNT=C:\\new\\\nRUST_LOG=off", "C:\\new\\"),
        ("SHARD_COUNT=\"C:\\new\\\"", "C:\\new\\"),
        ("SHARD_COUNT=a;b ;c\t# d", "a;b ;c"),
        ("SHARD_COUNT=#a", "#a"),
        ("SHARD_COUNT=l'arène", "l'arène"),
        ("SHARD_COUNT='l'arène' # c'est ici", "l'arène"),
        ("SHARD_COUNT=\"one # two\" # three", "one # two"),
        ("SHARD_COUNT='one'#c'est ici", "one"),
        ("SHARD_COUNT='pa'#ss'", "pa'#ss"),
        ("SHARD_COUNT='one' // two", "one"),
        ("SHARD_COUNT=\"one\" ; two", "one"),
        ("SHARD_COUNT=«\u{a0}one\u{a0}»", "one"),
        ("SHARD_COUNT= # none\nSHARD_COUNT=one\nSHARD_COUNT=", "one"),
    ] {
        check_env(line).stops(1, &[&format!("not `{value}`")]);
    }
    for line in ["A: 1", "A=\"open", "A B=1", "[A]", "A=1\nA=2"] {
        check_env(line).stops(1, &[&format!(".env: line {}", line.lines().count())]);
    }
}

#[test]
fn a_quote_in_a_comment_leaves_the_database_where_it_is() {
    let home = Home::new();
    home.run_with_input("play --save estoc.db", &[], "n\n").succeeds();
    home.write(".env", "DATABASE_URL='sqlite://estoc.db' # c'est la base");
    home.run("backup copy", &[]).succeeds();
    assert!(!home.path("estoc.db' # c").exists());
}

#[test]
fn a_settings_file_that_notepad_renamed_is_named() {
    let home = Home::new();
    home.write(".env.txt", "DISCORD_TOKEN=a").run("check", &[]).stops(1, &[".env.txt", "to .env"]);
    let run = home.write(".env", "").run("check", &[]);
    assert!(run.code == 0 && run.err.starts_with("warning: .env.txt"), "{run:?}");
}

#[test]
fn any_of_notepads_encodings_and_any_spelling_of_the_name_gives_the_same_text() {
    for name in ["Épée", "Cœur d’été à 5 €", "Où ça ?"] {
        let text = format!("name: {name}\r\nunlockTier: 1\r\n");
        let marked = format!("\u{feff}{text}");
        for (path, bytes) in [
            ("skillbonuses/swords_poise.yaml", marked.clone().into_bytes()),
            ("SkillBonuses/Swords_Poise.YML", utf16(&marked, u16::to_le_bytes)),
            ("SKILLBONUSES/swords_poise.Yaml", utf16(&marked, u16::to_be_bytes)),
            (POISE, encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()),
        ] {
            assert!(sword_bonuses(&saved(path, bytes)).contains(name), "{name} in {path}");
        }
    }
    check_env(b"SHARD_COUNT=donn\xe9es").stops(1, &["`données`"]);
    check_env(utf16("\u{feff}SHARD_COUNT=é", u16::to_le_bytes)).stops(1, &["`é`"]);
    check_env(utf16("SHARD_COUNT=1", u16::to_le_bytes)).stops(1, &[".env: ", "UTF-16"]);
}

#[test]
fn a_description_is_shown_as_written_less_its_colours() {
    let shown = "Chance : 25%, puis saignement : 1,5, par tour";
    for written in [
        format!("['&7{shown}']"),
        format!("\"<g:#ff0000:#00FF00>{shown}</g>\""),
        format!(">\n  §c{shown}"),
        "\n- 'Chance : 25%,'\n- \"&#a1b2c3puis saignement : 1,5, par tour\"".to_owned(),
    ] {
        let home = saved(POISE, format!("description: {written}"));
        let list = sword_bonuses(&home);
        let entry = list.lines().find(|line| line.contains("Aplomb")).unwrap();
        let number = entry.split(['[', ']']).nth(1).unwrap();
        let page =
            home.run_with_input("play", &MINE, &format!("/bonus swords\n{number}\n")).succeeds();
        assert!(page.lines().any(|line| line.trim() == shown), "{written} gave {page}");
    }
}

#[test]
fn a_flag_and_a_whole_number_are_read_as_minecrafts_plugins_write_them() {
    for (written, is_listed) in [("no", false), ("Off", false), ("'false'", false), ("yes", true)] {
        let home = saved(POISE, format!("name: Aplomb\nisEnabled: {written}"));
        assert_eq!(sword_bonuses(&home).contains("Aplomb"), is_listed, "{written}");
    }
    for written in ["7.0", "7,0", "'7'", "700 %", "0x7"] {
        let home = saved("skillbonuses/armor_fortify.yml", format!("maxStacks: {written}"));
        assert_eq!(home.run("bonus armor_fortify --json", &MINE).json()["max_stacks"], 7.0);
    }
}

#[test]
fn a_tab_between_braces_and_a_comment_with_no_space_before_it_are_read() {
    let home = saved(POISE, "name: 'Aplomb'# à moi\nfigures:\n  mine: {\n\tbase: 2 }#deux");
    assert_eq!(home.run("bonus swords_poise --json", &MINE).json()["mine"], 2.0);
}

#[test]
fn a_bonus_of_another_version_of_elitemobs_is_skipped_with_a_warning() {
    let parry = |home: &Home, settings| home.run("bonus swords_parry --json", settings);
    let built_in = parry(&Home::new(), &[]).succeeds();
    for (key, skill, cause) in [
        ("staves_sunfall", "STAVES", "no skill `STAVES`"),
        ("swords_parry", "WANDS", "no skill `WANDS`"),
        ("swords_whirl", "SWORDS", "no bonus of this name"),
    ] {
        let path = format!("skillbonuses/{key}.yml");
        let home = saved(&path, format!("skillType: {skill}\nbaseValue: 9\nmanaCost: 2"));
        let run = parry(&home, &MINE);
        assert_eq!((run.code, &run.out), (0, &built_in));
        let is_named = run.err.starts_with(&format!("warning: mine/{path}: skipped"));
        assert!(is_named && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn a_file_that_nothing_would_read_is_named_with_where_it_belongs() {
    for (path, cause) in [
        ("data/locales/fr/duel.ftl", "DATA_DIR/locales/fr/duel.ftl"),
        ("plugins/EliteMobs/skillbonuses/axes_wound.yml", "DATA_DIR/skillbonuses/axes_wound.yml"),
        ("data/combat.yml", "DATA_DIR/combat.yml"),
        ("attack/simple.yml", "nothing reads this file: data goes in combat.yml"),
        ("attacks/ma frappe.yml", "name is its id"),
        ("locales/de/duel.ftl", "locales/fr/"),
        ("locales/fr/old/duel.ftl", "texts go in locales/fr/"),
        ("combat.yml.txt", "rename it"),
        ("combat.yml", "is empty"),
    ] {
        saved(path, "").run("check", &MINE).stops(1, &[path, cause]);
    }
    let twice = saved("arenas/lice.yml", "");
    twice.write("mine/arenas/lice.yaml", "").run("check", &MINE).stops(1, &["the same file"]);
}

#[test]
fn a_faulty_value_is_named() {
    let parry = "skillbonuses/swords_parry.yml";
    for (path, text, cause) in [
        ("combat.yml", "critical: 1,500", "critical: `1,500` could be a decimal or thousands"),
        ("combat.yml", "frenzy: { per_turn: 1,500 }", "`1,500` could be a decimal or thousands"),
        ("combat.yml", "critical: '20000000000'", "not a usable number"),
        ("attacks/a.yml", "cooldown_seconds:", "cooldown_seconds: has no value"),
        ("skillbonuses/a.yml", "rules: [{ chance: }]", "rules[0].chance: has no value"),
        ("skillbonuses/a.yml", "skillType: SWORD\nrules: []", "did you mean `swords`"),
        ("skillbonuses/swords_pary.yml", "baseValue: 1", "no built-in bonus has this file's name"),
        (parry, "procChanse: 0.2", "unknown field `procChanse`"),
        (parry, "procChance: 20", "0.25 means 25 %"),
        (parry, "figures:\n\ta: 1\n  b: 2", "tab"),
        (parry, "bonusType: ACTIVE", "is not PROC"),
        (parry, "maxStacks: 7.5", "expected a whole number from 0 to 255 at line 1"),
        (parry, "isEnabled: maybe", "neither true nor false"),
        (parry, "name: !Parade x", "must be in quotes"),
        (parry, "figures:\n  a:\n    cap:\n      base: x", "yml: figures.a.cap.base: `x` is not"),
    ] {
        let said = saved(path, text).run("check", &MINE).stops(1, &[path, cause]);
        assert!(said.matches("at line").count() <= 1, "{said}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused_by_name() {
    let wide = format!("a: &a [{}]\nb: [{}]", "1, ".repeat(2000), "*a, ".repeat(2000));
    let long = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a, ".repeat(2000));
    let nested = (1..9).fold("a0: &a0 [1, 1]\n".to_owned(), |text, n| {
        format!("{text}a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))
    });
    let tags = format!("%TAG !e! {}\n---\n[{}]", "x".repeat(120_000), "!e!a 1,".repeat(18_000));
    let selectors = |text: &str| format!("a = {}", format!("{{1->\n*[a]{text}").repeat(15_000));
    for (path, text, cause) in [
        ("combat.yml", "#".repeat(300_000), "larger than 256 KiB"),
        ("combat.yml", "[".repeat(200_000), "more than 32 deep"),
        ("combat.yml", "- ".repeat(100_000), "more than 32 deep"),
        ("combat.yml", "[\"]\",".repeat(50_000), "more than 32 deep"),
        ("combat.yml", wide, "more than 10000 values"),
        ("combat.yml", nested, "more than 10000 values"),
        ("combat.yml", long, "640 KiB"),
        ("combat.yml", tags, "directive exceeds"),
        ("combat.yml", "a\0:\0".to_owned(), "UTF-16 with no byte-order mark"),
        ("locales/fr/a.ftl", "{".repeat(200_000), "more than 256 brackets"),
        ("locales/fr/a.ftl", selectors(")"), "more than 256 brackets"),
        ("locales/fr/a.ftl", selectors("{\"}}\"}"), "more than 256 brackets"),
        ("locales/fr/a.ftl", format!("a = {{{}", "\nF(\")\",".repeat(30_000)), "256 brackets"),
    ] {
        saved(path, text).run("check", &MINE).stops(1, &[path, cause]);
    }
    let damaged = saved("combat.yml", b"\xef\xbb\xbf# \xe9");
    damaged.run("check", &MINE).stops(1, &["combat.yml", "save it as UTF-8"]);
}
