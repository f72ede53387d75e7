//! The README's pictures, from a duel that is really played. `INSTA_UPDATE=always` draws them again.

use super::world::*;
use crate::features::skills::SkillPress;
use crate::features::talents::TalentPress;
use crate::matches::computer;
use crate::ui::Link;
use crate::units::Language;

#[tokio::test]
async fn the_cards_and_the_tree_stay_under_100_kb() {
    let mut world = World::new().await;
    for (user, class, weapon) in [(CHLOE, "mage", "hoes"), (ALICE, "paladin", "maces")] {
        world.ask(user, slash!("classe", classe = class)).await;
        world.set_level(user, 48).await;
        world.ask(user, press(SkillPress::Hold(weapon.into()))).await;
        world.ask(user, press(TalentPress::AdviseTalents(None, 47))).await;
        world.give_glory(user, 1234).await;
    }
    world.act(ALICE, challenge(Some(CHLOE), false)).await;
    world.press(CHLOE, "Accepter").await;
    while let Some(actor) = world.actor() {
        let best = computer::suggest(&world.app.game, SERVER, actor).await.unwrap().unwrap();
        world.act(actor, press(best)).await;
    }
    world.language = Language::English;
    let pictures = [
        ("profile", press(Link::Profile)),
        ("victory", world.message().button("Revoir")),
        ("tree", slash!("st", vue = 1)),
    ];
    for (name, request) in pictures {
        let png = world.ask(CHLOE, request).await.picture.unwrap().png;
        assert!(png.len() < 100_000, "{name}: {} bytes", png.len());
        if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
            std::fs::write(format!("{}/docs/pictures/{name}.png", env!("CARGO_MANIFEST_DIR")), png)
                .unwrap();
        }
    }
}
