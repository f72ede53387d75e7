//! `/succes`: what counts, the titles, and the bestiary.

use super::store::{self, Collection};
use super::{AchievementPress, bestiary, screens};
use crate::app::tests::world::*;
use crate::content::tests::shipped;
use crate::content::{Family, Files};
use crate::ui::tests::assert_all_fit;
use crate::units::UserId;

impl World {
    pub async fn collection(&self, user: UserId) -> Collection {
        store::find(&mut self.app.game.db.read(SERVER).await.unwrap(), user).await.unwrap()
    }
}

#[tokio::test]
async fn a_first_title_is_worn_by_itself_and_shows_on_the_board_and_the_card() {
    let mut world = World::after_a_duel().await;
    world.message().says("Succès : **Jeune pousse**").says("Succès : **Jeune lame**");
    let card = world.ask(BOB, slash!("profil", utilisateur = ALICE)).await;
    assert!(
        card.says("Jeune pousse").picture.as_ref().unwrap().alternative.contains("Jeune pousse")
    );

    let overview = world.ask(ALICE, slash!("succes")).await;
    let duels = world.ask(ALICE, overview.says("2/41").button("Duels · 1/8")).await;
    duels.says("✅ **Jeune lame**").says("Gagne 100 duels classés · 1/100");
    world.ask(ALICE, duels.button("Jeune lame")).await.says("Ton titre : **Jeune lame**");
    world.ask(BOB, duels.button("Jeune lame")).await.says("pas encore à toi");
    world.act(ALICE, challenge(Some(CHLOE), true)).await;
    world.message().says("🎖️ Jeune lame");
    world.press(CHLOE, "Accepter").await;
    world.message().says("🎖️ Jeune lame");
    world.forfeit(CHLOE).await;
    assert!(!world.message().text().contains("Succès"), "each is told once");

    world.ask(ALICE, duels.button("Sans titre")).await;
    world.set_level(ALICE, 50).await;
    world.follow_the_board(slash!("chasse", zone = "foret")).await.says("Valeur sûre");
    assert_eq!(world.character(ALICE).await.worn_title(), None);
    world.set_level(ALICE, 9).await;
    world
        .ask(ALICE, press(AchievementPress::Family(Family::Growth, 9)))
        .await
        .says("✅ **Valeur sûre**");
}

#[tokio::test]
async fn switched_off_they_show_nowhere_and_go_on_counting() {
    let mut world = World::after_a_duel().await;
    world.ask(ADMIN, slash!("admin reglages", succes = false)).await;
    world.ask(ALICE, slash!("succes")).await.says("les admins ont fermé");
    world.open_duel(challenge(Some(BOB), true)).await;
    let profile = world.ask(ALICE, slash!("profil")).await;
    assert!(!(world.message().text() + &profile.text()).contains("🎖️"));
    world.forfeit(BOB).await;
    world.follow_the_board(slash!("chasse", zone = "foret")).await;
    assert!(world.collection(ALICE).await.tallies["mille_proies"] > 0);
}

#[tokio::test]
async fn the_bestiary_fills_with_what_is_met_and_gives_its_answers() {
    let mut world = World::of_knights().await;
    let harmless = Files::built_in().edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #");
    world.restart(0, &harmless).await;
    world.ask(ALICE, press(AchievementPress::Beast("roi_zombie".into()))).await.says("rien fait");
    world.follow_the_board(slash!("chasse", zone = "crypte")).await.says("Régicide");
    assert!(world.collection(ALICE).await.tallies["parades"] > 0);
    let list = world.ask(ALICE, press(AchievementPress::Bestiary(7))).await;
    let king = world.ask(ALICE, list.says("1/41").button("Roi Zombie")).await;
    king.says("La Crypte · 1 victoire").says("**Couperet** : pare-le");
    king.says("**Lance-flammes** : interromps-le, pour 3").says("Increvable");
}

#[tokio::test]
async fn a_unique_item_proves_its_boss_unless_it_was_given_or_bought() {
    let mut world = World::of_knights().await;
    world.grant_item(ALICE, "hache_du_roi").await;
    let bosses = || press(AchievementPress::Family(Family::Bosses, 0));
    world.ask(ALICE, bosses()).await.says("Abats le Roi Zombie · 0/1");
    world.edit(ALICE, |it| it.gear.pieces[0].is_gift = false).await;
    world.ask(ALICE, bosses()).await.says("✅ **Régicide**");
    world.edit(ALICE, |it| it.gear.pieces[0].paid = Some(100)).await;
    world.ask(ALICE, bosses()).await.says("Abats le Roi Zombie · 0/1");
}

#[test]
fn every_page_fits_a_phone_with_nothing_won_and_with_everything() {
    let content = shipped();
    let full = Collection {
        won: content.achievements.keys().map(str::to_owned).collect(),
        bestiary: content.monsters.keys().map(|key| (key.to_owned(), 12_345)).collect(),
        ..Collection::default()
    };
    assert_all_fit(|tr, character| {
        use Family::*;
        let entries =
            content.monsters.iter().map(|it| bestiary::entry(tr, it.0, 1, character.level));
        let mut all: Vec<_> = entries.collect();
        for own in [&Collection::default(), &full] {
            let family = |it| screens::family(tr, character, own, it, 0);
            all.extend([Hunts, Bosses, Duels, Growth, Community].map(family));
            all.extend([screens::overview(tr, character, own), bestiary::list(tr, own, 0)]);
        }
        all
    });
}
