//! Direct messages: only on request, once, and never after a refusal.

use super::DirectPress;
use super::store::Subject;
use crate::app::tests::world::*;
use crate::content::Files;
use crate::game::Failure;
use crate::units::{Language, UserId};

impl World {
    pub async fn subscribe(&mut self, user: UserId) {
        for subject in [Subject::Rested, Subject::Sale, Subject::Tournament] {
            self.ask(user, press(DirectPress::Subscribe(subject, true))).await;
        }
    }

    async fn lose_a_duel(&mut self) {
        self.open_duel(challenge(Some(BOB), false)).await;
        self.forfeit(BOB).await;
    }
}

#[tokio::test]
async fn nothing_is_sent_unasked_and_what_is_asked_comes_once_in_the_players_language() {
    let mut world = World::of_knights().await;
    world.sell(BOB, CHLOE).await;
    world.lose_a_duel().await;
    world.skip(900).await;
    assert_eq!(world.directs, []);

    world.language = Language::English;
    let account = world.ask(BOB, slash!("compte")).await;
    let page = world.ask(BOB, account.button("Direct messages")).await;
    world
        .ask(BOB, page.button("Energy back"))
        .await
        .says("✅ **Energy back**")
        .says("⬜ **Item sold**");
    world.language = Language::French;
    world.sell(BOB, CHLOE).await;
    world.lose_a_duel().await;
    world.skip(899).await;
    assert_eq!(world.directs, []);
    world.wait(60).await;
    let [(BOB, text)] = &world.directs[..] else { panic!("{:?}", world.directs) };
    assert!(text.contains("Your energy is full") && text.contains("<#20>"));

    world.subscribe(BOB).await;
    world.sell(BOB, CHLOE).await;
    assert!(world.directs[1].1.contains("a trouvé preneur"));
    assert_eq!((world.directs.len(), world.opened_directs), (2, 1));
}

#[tokio::test]
async fn a_refusal_switches_them_off_and_the_next_command_says_so() {
    let mut world = World::of_knights().await;
    world.subscribe(BOB).await;
    world.channel_fails = Some(Failure::Forbidden);
    world.sell(BOB, CHLOE).await;
    world.channel_fails = None;
    world.ask(BOB, slash!("profil")).await;
    let note = world.asides.pop().unwrap();
    let page = world.ask(BOB, note.says("Discord a refusé").button("Messages privés")).await;
    assert!(!page.text().contains('✅'));
    world.sell(BOB, CHLOE).await;
    assert_eq!(world.directs, []);
}

#[tokio::test]
async fn none_is_sent_late_in_a_fight_or_where_the_admins_say_no() {
    let mut world = World::of_knights().await;
    world.subscribe(BOB).await;
    world.lose_a_duel().await;
    world.restart(7200, &Files::built_in()).await;
    world.lose_a_duel().await;
    world.skip(600).await;
    world.ask(BOB, slash!("chasse")).await;
    world.skip(300).await;
    world.skip(900).await;
    world.ask(ADMIN, slash!("admin reglages", messages_prives = false)).await;
    world.sell(BOB, CHLOE).await;
    assert_eq!(world.directs, []);
}
