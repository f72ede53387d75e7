//! Bosses, their trails, and what a day of hunting pays.

use crate::app::Request;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::features::talents::TalentPress;
use crate::player::Character;
use crate::ui::{Link, Screen};
use crate::units::Level;

fn crypt() -> Request {
    slash!("chasse", zone = "crypte")
}

impl World {
    /// Presses the green button until the fight is over.
    pub async fn follow_the_board(&mut self, request: Request) -> Screen {
        let mut screen = self.ask(ALICE, request).await;
        while self.in_fight(ALICE).await {
            screen.assert_fits_a_phone();
            let is_green = screen.all_buttons().any(|it| it.style == crate::ui::Look::Go);
            let next = if is_green { screen.green_button() } else { screen.button("Auto") };
            screen = self.ask(ALICE, next).await;
        }
        screen
    }

    async fn harmless(edits: &[(&str, &str)]) -> Self {
        let (mut world, files) = (Self::of_knights().await, Files::built_in());
        let files = files.edited("hunts.yml", "monster_damage: ", "monster_damage: 0 #");
        let files = edits.iter().fold(files, |files, it| files.edited("hunts.yml", it.0, it.1));
        world
            .restart(0, &files.edited("monsters/roi_zombie.yml", "energy: ", "energy: 500 #"))
            .await;
        world
    }
}

#[tokio::test]
async fn the_green_button_alone_beats_the_first_boss_at_its_level_and_auto_alone_does_not() {
    let (mut world, mut wins) = (World::new().await, [0, 0]);
    world.ask(ADMIN, slash!("admin reglages", pistes = false)).await;
    world.ask(ALICE, slash!("jouer")).await;
    let content = world.app.game.content.clone();
    for class in content.class_list().into_iter().cycle().take(12) {
        let alice =
            Character::recommended(&content, class, content.training.first_weapon, Level(10));
        world.edit(ALICE, |it| *it = Character { user: ALICE, ..alice }).await;
        wins[0] += u8::from(world.follow_the_board(crypt()).await.text().contains("gemmes"));
        let board = world.ask(ALICE, crypt()).await;
        wins[1] += u8::from(world.hunt_with(board, "Auto").await.0.text().contains("gemmes"));
    }
    assert!(wins[0] >= 9 && wins[1] <= 3, "{wins:?}");
}

#[tokio::test]
async fn auto_stops_at_an_announcement_which_outlasts_a_restart_and_names_its_answers() {
    let mut world = World::of_knights().await;
    let board = world.ask(ALICE, crypt()).await;
    let warned = world.ask(ALICE, board.says("Increvable").button("Auto")).await;
    warned.says("Manche 4/20").says("**Couperet** va frapper **Alice**").says("Repos, Parer");
    world.restart(60, &Files::built_in()).await;
    assert_eq!(world.ask(ALICE, crypt()).await, warned);
    world.ask(ALICE, warned.button("Parer")).await.says("Couperet échoue").says("frappe fort");
}

#[tokio::test]
async fn every_boss_fits_a_phone_and_ends() {
    let mut world = World::of_knights().await;
    world.set_level(ALICE, 100).await;
    world.ask(ALICE, press(TalentPress::AdviseTalents(None, 99))).await;
    world
        .ask(ALICE, press(crate::features::discipline::DisciplinePress::Follow("moine".into())))
        .await;
    let content = world.app.game.content.clone();
    let bosses = content.zones.iter().filter(|(_, it)| it.boss.is_some());
    for zone in bosses.map(|(id, _)| content.zones.key(id)) {
        world.follow_the_board(slash!("chasse", zone = zone)).await.says("Terminé");
    }
    world.ask(ALICE, press(Link::Zones)).await.assert_fits_a_phone();
}

#[tokio::test]
async fn a_boss_is_free_until_it_falls_then_takes_a_trail_until_tomorrow() {
    let mut world = World::harmless(&[("trails: { chance: 0.04", "trails: { chance: 1")]).await;
    let board = world.ask(ALICE, crypt()).await;
    world.ask(ALICE, board.button("Fuir")).await;
    let end = world.follow_the_board(crypt()).await;
    end.says("demande une piste");
    world.ask(ALICE, press(Link::Zones)).await.says("**La Crypte** · 🐾 1 piste");
    world.ask(ALICE, crypt()).await.says("déjà vaincu ce boss");
    world.act(BOB, slash!("chasse", zone = "crypte", groupe = true)).await;
    world.message().says("y laisse une piste");
    world.refused(ALICE, "Rejoindre").await.says("déjà vaincu ce boss");

    world.follow_the_board(end.button("Chasser")).await.says("Une piste de boss ! Tu en as 1");
    world.ask(ALICE, crypt()).await.says("te coûte une piste");
    world.ask(ADMIN, slash!("admin liberer", utilisateur = ALICE)).await;
    assert_eq!(world.character(ALICE).await.hunting.trails, 1);
    world.follow_the_board(crypt()).await.says("demande une piste");

    world.now = world.now.plus_seconds(12 * 3600);
    world.follow_the_board(crypt()).await.says("Victoire");
    world.ask(ADMIN, slash!("admin reglages", pistes = false)).await.says("un boss : non");
    assert!(!world.follow_the_board(crypt()).await.says("Victoire").text().contains("piste"));
}

#[tokio::test]
async fn a_long_day_pays_less_and_says_so_but_trains_skills_in_full() {
    let mut world = World::harmless(&[
        ("minutes: 60, kills", "minutes: 1, kills"),
        ("fading_minutes: 30", "fading_minutes: 1"),
    ])
    .await;
    world.follow_the_board(crypt()).await.says("Longue journée : 49 % de l'XP");
    world.ask(ALICE, press(Link::Zones)).await.says("XP et gemmes réduites");
    let tired = world.character(ALICE).await;

    let mut fresh = World::harmless(&[("minutes: 60, kills", "minutes: 1, kills")]).await;
    fresh.ask(ADMIN, slash!("admin reglages", gains_degressifs = false)).await;
    assert!(!fresh.follow_the_board(crypt()).await.text().contains("Longue journée"));
    let fresh = fresh.character(ALICE).await;
    assert_eq!(tired.skills, fresh.skills);
    assert_eq!(
        [fresh.experience / tired.experience, (fresh.wallet.gems / tired.wallet.gems) as u64],
        [2, 2]
    );
}

#[tokio::test]
async fn encore_moves_on_to_a_zone_that_has_just_opened_unless_another_was_chosen() {
    for (zone, next) in [("volcan", "Le Désert"), ("foret", "La Forêt")] {
        let mut world = World::harmless(&[]).await;
        world.set_level(ALICE, 31).await;
        let mut alice = world.character(ALICE).await;
        alice.experience = world.app.game.content.progression.level_cost(alice.level) - 1;
        world.app.game.write(SERVER, world.now).await.unwrap().commit_with(alice).await.unwrap();
        let end = world.follow_the_board(slash!("chasse", zone = zone)).await;
        assert_eq!(end.says("Nouvelle zone").text().contains("change de zone"), zone == "volcan");
        world.ask(ALICE, end.button("Encore")).await.says(next);
    }
}
