//! The guide's table of commands, written from the command table.

use crate::app::commands;
use crate::game::commands::{Command, text_id};
use crate::ui::guide_tests::{assert_page, table};
use crate::ui::say;
use crate::ui::tests::locales;
use crate::units::Language;

#[test]
fn the_guide_lists_every_command() {
    let locales = locales();
    let [french, english] = Language::ALL.map(|language| locales.speak(language));
    let help = |path: &[&str]| say!(french, &format!("{}.help", text_id(path)));
    let row = |command: &Command, name: &str| {
        let options = command.options.iter().map(|it| {
            let shown = if it.is_required { it.name.to_owned() } else { format!("[{}]", it.name) };
            format!("\n`{shown}` {}", help(&[command.name, it.name]))
        });
        let parent = name.split_once(' ').map_or(String::new(), |(it, _)| format!("{it} "));
        let effect = help(&[command.name]) + &options.collect::<String>();
        [format!("`/{name}`"), effect, format!("`/{parent}{}`", say!(english, &text_id(&[name])))]
    };
    let rows = commands().flat_map(|it| it.names().map(move |name| row(it, name)));
    let table = table(["Commande", "Effet", "En anglais"], rows);
    assert_page(
        "commandes",
        &format!("# Commandes\n\nLes options entre crochets sont facultatives.\n\n{table}"),
    );
}
