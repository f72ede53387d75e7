use crate::process::{Home, closed_address};

const TOKEN: (&str, &str) = ("DISCORD_TOKEN", "not.a.token");

#[test]
fn without_a_token_the_bot_says_how_to_get_one() {
    let home = Home::new();
    home.write(".env", include_str!("../../.env.example"));
    home.run("", &[]).stops(2, &["DISCORD_TOKEN", "Reset Token", "estoc play"]);
    assert!(!home.path("estoc.db").exists());
}

#[test]
fn an_unreachable_database_stops_the_start_and_keeps_its_password_secret() {
    let url = format!("postgres://estoc:secret@{}/estoc", closed_address());
    let said = Home::new()
        .run("run", &[TOKEN, ("DATABASE_URL", &url)])
        .stops(1, &["PostgreSQL", "refused"]);
    assert!(!said.contains("secret"));
    Home::new()
        .run("run", &[TOKEN, ("DATABASE_URL", "sqlite://no/such/estoc.db")])
        .stops(1, &["no/such/estoc.db"]);
}

#[test]
fn an_unreachable_api_stops_the_start() {
    Home::new().run("run", &[TOKEN]).stops(1, &["DISCORD_API_URL can't be reached"]);
}

#[test]
fn a_faulty_data_file_stops_the_start_and_the_check() {
    let home = Home::new();
    assert!(home.run("check", &[]).succeeds().contains("7 classes"));
    home.write("mine/attacks/simple.yml", "icon: ⚔️\nbreath: beaucoup\n");
    for command in ["run", "check", "play"] {
        home.run(command, &[TOKEN, ("DATA_DIR", "mine")])
            .stops(1, &["mine/attacks/simple.yml", "breath", "line 2"]);
    }
}

#[test]
fn a_faulty_setting_is_named() {
    for (line, words) in [
        ("DATABASE_URL=mysql://x", "DATABASE_URL"),
        ("DATA_DIR=nowhere", "DATA_DIR"),
        ("SHARDS=3-1", "SHARDS must be a range"),
        ("SHARDS=0-1", "SHARD_COUNT"),
        ("SHARDS=0-2\nSHARD_COUNT=2", "below SHARD_COUNT"),
        ("\nDISCORD_TOKEN secret", "line 2"),
    ] {
        assert!(
            !Home::new()
                .write(".env", line)
                .run("check", &[])
                .stops(1, &[words])
                .contains("secret")
        );
    }
}

#[test]
fn simulate_counts_every_duel_and_repeats_with_its_seed() {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/reference");
    let run = |extra: &str| {
        let arguments =
            format!("simulate mage chevalier --level 80 --bare --duels 400 --json {extra}");
        Home::new().run(&arguments, &[("DATA_DIR", pack)]).json()
    };
    let tally = run("--seed 1");
    let count = |key: &str| tally[key].as_u64().unwrap();
    assert_eq!(count("a") + count("b") + count("draw"), 400);
    assert!((340..=380).contains(&count("a")), "the original Mage wins 90 %: {tally}");
    assert_eq!(run("--seed 1 --threads 1"), tally);
    assert_ne!(run("--seed 2"), tally);
    Home::new().run("simulate mage barde", &[]).stops(1, &["`barde`", "paladin"]);
}

#[test]
fn simulate_takes_levels_a_script_a_missing_attack_and_talents() {
    let home = Home::new();
    let wins = |extra: &str| {
        let tally = home.run(&format!("simulate mage mage --duels 300 --json {extra}"), &[]).json();
        tally["a"].as_u64().unwrap()
    };
    assert!((120..180).contains(&wins("--levels 70 10")));
    assert!(wins("--script empoisonnee --policy search --study 10000") < 40);
    assert!(wins("--talents astuce,fortune,erudition,flair --level 21") < 120);
    assert_ne!(wins("--without feu"), wins(""));
    home.run("simulate mage tank --script simple", &[]).stops(1, &["attack of mage", "feu"]);
    home.run("simulate mage tank --talents force", &[]).stops(1, &["`force`", "force_brute"]);
    home.run("simulate mage tank --script feu --without feu", &[]).stops(1, &["--without"]);
}

#[test]
fn tune_writes_a_data_folder_that_loads() {
    let home = Home::new();
    home.run("tune --out tuned --only bonuses --levels 12 --rounds 1 --duels 1", &[]).succeeds();
    assert!(std::fs::read_to_string(home.path("tuned/training.yml")).unwrap().contains("swords_"));
    home.run("check", &[("DATA_DIR", "tuned")]).succeeds();
}

#[test]
fn simulate_hunts_shows_that_armour_helps_against_the_same_monsters() {
    let run = |extra: &str| {
        let arguments =
            format!("simulate-hunts tank volcan --level 80 --hunts 60 --seed 1 --json {extra}");
        Home::new().run(&arguments, &[]).json()
    };
    let (low, high) = (run("--skill armor=9"), run("--skill armor=80"));
    assert!(low["energy_lost"].as_f64() > high["energy_lost"].as_f64(), "{low} {high}");
    assert!(high["won"].as_u64() > Some(55) && high["mean_presses"].as_f64() >= Some(1.0));
    assert_eq!(run("--skill armor=9 --threads 1"), low);
    Home::new().run("simulate-hunts tank lune", &[]).stops(1, &["`lune`", "foret"]);
    Home::new().run("simulate-hunts tank foret --skill armor", &[]).stops(2, &["armor=9"]);
}

#[test]
fn play_runs_a_whole_duel_from_piped_input_and_resumes_its_save() {
    let home = Home::new();
    let first = home
        .run_with_input("play --seed 4", &[], "\n/classe chevalier\n/combat tank\n1\n42\nbof\n")
        .succeeds();
    assert!(
        first.contains("Tour 3/24")
            && first.contains("de 1 à 8")
            && first.contains("Je ne comprends pas")
    );
    assert!(!home.path("estoc.db").exists());

    let second = home.run_with_input("play --seed 4", &[], &"1\n".repeat(12)).succeeds();
    assert!(second.contains("Tour 3/24") && second.contains("Duel classé · Terminé"), "{second}");
}

#[test]
fn play_repeats_with_its_seed_and_speaks_english() {
    let run = || {
        Home::new()
            .run_with_input("play --seed 9 --language en", &[], "y\n/fight friendly\n1\n1\n")
            .succeeds()
    };
    assert!(run().contains("Friendly duel"));
    assert_eq!(run(), run());
}

#[test]
fn player_leaves_no_database_behind() {
    let home = Home::new();
    home.run("player 1 2", &[]).stops(1, &["estoc.db"]);
    assert!(!home.path("estoc.db").exists());
}

#[test]
fn a_settings_file_is_read_whatever_editor_saved_it() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["\u{feff}# mine", "  ", "DATABASE_URL=sqlite://mine.db ", ""].join(end);
        Home::new().write(".env", &text).run("player 1 2", &[]).stops(1, &["mine.db"]);
    }
}

#[test]
fn bonus_prints_the_figures_in_force() {
    let home = Home::new();
    let figures =
        |settings| home.run("bonus axes_devastating_blow --level 150 --json", settings).json();
    assert_eq!(figures(&[]), serde_json::json!({"proc_chance": 0.38, "damage_bonus": 2.0}));
    home.write("mine/skillbonuses/axes_devastating_blow.yml", "procChance: 0.5");
    assert_eq!(figures(&[("DATA_DIR", "mine")])["proc_chance"], 0.8);
    home.run("bonus axes_wond", &[]).stops(1, &["did you mean `axes_wound`"]);
}

#[test]
fn exported_data_plays_the_same_and_is_never_overwritten() {
    let home = Home::new();
    home.run("data export mine", &[]).succeeds();
    let duels = |settings| {
        home.run("simulate tank mage --level 80 --duels 50 --weapons maces bows", settings)
            .succeeds()
    };
    assert_eq!(duels(&[("DATA_DIR", "mine")]), duels(&[]));
    home.run("data export mine", &[]).stops(1, &["already exists"]);
}

#[test]
fn a_regular_player_keeps_the_pace_of_the_first_week() {
    let pace = Home::new().run("pace --days 7 --json", &[]).json();
    let within = |figure: &serde_json::Value, low, high| {
        assert!((low..=high).contains(&figure.as_f64().unwrap()), "{figure} in {pace}")
    };
    within(&pace["minutes_to_first_bonus"], 1.0, 15.0);
    within(&pace["minutes_to_level"]["8"], 1.0, 15.0);
    within(&pace["days_to_level"]["25"], 5.0, 7.0);
    within(&pace["gems_earned"], 4000.0, 7000.0);
    within(&pace["elite_level_gap"][1], -2.0, 2.0);
    within(&pace["wearable_drops"], 0.5, 1.0);
}

#[test]
fn play_hunts_alone_and_with_the_computer() {
    let input = format!("n\n/chasse groupe\n2\n{}/inventaire\n", "1\n".repeat(14));
    let played = Home::new().run_with_input("play --seed 2", &[], &input).succeeds();
    assert!(
        played.contains("Ordinateur utilise Coup de bouclier") && played.contains("Victoire"),
        "{played}"
    );
    let alone = Home::new().run_with_input("play --seed 2", &[], "n\n/chasse\n1\n").succeeds();
    assert!(alone.contains("La Forêt · Manche 2/20"), "{alone}");
}

#[test]
fn play_goes_back_from_a_page_to_the_board_and_asks_before_a_forfeit() {
    let said =
        Home::new().run_with_input("play --seed 4", &[], "\n/combat tank\n7\n0\n8\n1\n").succeeds();
    let titles = [
        "Duel classé · Tour",
        "Fiches",
        "Tape 0",
        "Duel classé · Tour",
        "Abandonner",
        "Duel classé · Terminé",
    ];
    let rest = titles.iter().try_fold(said.as_str(), |rest, title| Some(rest.split_once(title)?.1));
    assert!(rest.is_some_and(|end| end.contains("Joueur abandonne")), "{said}");
}

#[test]
fn a_save_goes_to_the_file_that_was_named() {
    let home = Home::new();
    home.run("play --save qui?100%41.db", &[]).succeeds();
    assert!(home.path("qui?100%41.db").exists());
}
