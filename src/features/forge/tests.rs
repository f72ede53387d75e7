//! What the forge shows is what it makes, and nothing that it makes pays for itself.

use std::collections::BTreeMap;

use super::rules::{Forge, Work, salvage_worth};
use super::{ForgePress, screens};
use crate::app::tests::world::*;
use crate::content::tests::shipped;
use crate::content::{Content, Files};
use crate::features::market;
use crate::player::{Character, Piece};
use crate::ui::Link;
use crate::ui::tests::assert_all_fit;
use crate::units::{Currency, ItemId, Level, Moment, UserId};
use crate::world::loot;

fn master() -> Character {
    let mut character = Character::new(UserId(1), "Alice");
    character.set_level(shipped(), Level::HIGHEST);
    character
}

fn forge(character: &Character, day: i64) -> Forge<'_> {
    Forge { content: shipped(), character, day: Moment(0).plus_seconds(day * 86_400) }
}

/// Alice has 5,000 gems and wears an iron sword of level 20.
async fn with_a_sword() -> (World, ItemId) {
    let mut world = World::of_knights().await;
    world.grant(ALICE, Currency::Gems, 5000).await;
    let id = world.give(ALICE, &[("swords", 20)]).await[0];
    world
        .edit(ALICE, |it| {
            (it.gear.pieces[0].material, it.gear.pieces[0].is_worn) = (Some("fer".into()), true);
        })
        .await;
    (world, id)
}

#[tokio::test]
async fn each_work_shows_its_result_and_price_and_is_made_once() {
    let (mut world, id) = with_a_sword().await;
    let mut gems = 5000;
    for (work, result, price) in [
        ("niveau 30", "Épée en fer niv. 30", 610),
        ("Refaire", "Épée en diamant niv. 30", 930),
        ("Enchanter", "Tirage du jour", 80),
        ("→", "Tirage du jour", 120),
    ] {
        let page = world.ask(ALICE, press(Link::ForgeItem(id))).await;
        let question = world.ask(ALICE, page.button(work)).await;
        let confirm = question.says(result).says(&format!("**{price} 💎")).button("Confirmer");
        let before = world.character(ALICE).await.gear.pieces.remove(0);
        world.ask(ALICE, confirm.clone()).await.says("C'est forgé");
        world.assert_costs_nothing(ALICE, confirm, "a changé").await;
        gems -= price;
        let Character { mut gear, wallet, .. } = world.character(ALICE).await;
        let (after, tr) = (gear.pieces.remove(0), world.app.game.locales.speak(world.language));
        assert!(after != before && after.is_worn && wallet.gems == gems);
        let effects = crate::ui::describe::piece_effects(tr, &world.character(ALICE).await, &after);
        assert!(question.body.contains(&effects));
    }
    let beyond = press(ForgePress::AskWork(id, Work::Level(Level(31))));
    world.ask(ALICE, beyond).await.says("a changé");
    world.app.game.db.assert_ledger_adds_up().await;
}

#[tokio::test]
async fn a_refused_work_names_its_cause_and_costs_nothing() {
    let (mut world, id) = with_a_sword().await;
    let ask = press(ForgePress::AskWork(id, Work::Material));
    let confirm = world.ask(ALICE, ask.clone()).await.button("Confirmer");
    world.assert_costs_nothing(BOB, confirm.clone(), "plus cet objet").await;
    world.restart(0, &Files::built_in().edited("economy.yml", "first: 100", "first: 600")).await;
    world.assert_costs_nothing(ALICE, confirm, "son prix ou le tirage").await;
    let confirm = world.ask(ALICE, ask).await.button("Confirmer");
    world
        .assert_costs_nothing(ALICE, confirm.clone(), "coûte 5 420 💎, et tu n'as que 5 000")
        .await;
    world.ask(ALICE, slash!("chasse")).await;
    world.assert_costs_nothing(ALICE, confirm.clone(), "en pleine chasse").await;
    world.ask(ADMIN, slash!("admin reglages", forge = false)).await;
    world.assert_costs_nothing(ALICE, confirm, "ont fermé").await;
}

#[tokio::test]
async fn salvage_lists_what_it_takes_and_its_scrap_pays_half_a_work_at_most() {
    let (mut world, id) = with_a_sword().await;
    let worn = press(ForgePress::AskSalvage(Some(id)));
    world.assert_costs_nothing(ALICE, worn, "Tu portes cet objet").await;
    world.give(ALICE, &[("swords", 10), ("swords", 10), ("swords", 25)]).await;
    let forge = world.ask(ALICE, slash!("forge")).await;
    let question = world.ask(ALICE, forge.button("Recycler (2)")).await;
    let confirm = question.says("Épée niv. 10\n⚫ Épée niv. 10").button("Confirmer");
    world.ask(ALICE, confirm.clone()).await.says("32 de ferraille");
    world.assert_costs_nothing(ALICE, confirm, "a changé").await;
    let question = world.ask(ALICE, press(ForgePress::AskWork(id, Work::Level(Level(21))))).await;
    let confirm = question.says("**26 💎** et 26 de ferraille").button("Confirmer");
    world.ask(ALICE, confirm).await.says("4 974 gemmes 💎 · 🔩 6 de ferraille");
}

#[test]
fn enchantments_come_up_at_their_published_odds_and_stay_for_the_day() {
    let (character, piece) = (master(), Piece::plain("swords", Level(50)));
    let quote = |day| forge(&character, day).quote(&piece, Work::Enchant).unwrap();
    assert_eq!(quote(1).result, quote(1).result);
    let mut counts = BTreeMap::<_, f64>::new();
    (0..4000).for_each(|day| {
        *counts.entry(quote(day).result.enchantments[0].0.clone()).or_default() += 1.0
    });
    let odds = quote(0).draw.unwrap().odds;
    assert_eq!(odds.len(), counts.len());
    for (id, share) in odds {
        assert!((counts[shipped().enchantments.key(id)] / 4000.0 - share).abs() < 0.025);
    }
}

/// Every custom item, and a plain weapon and helmet, as poor as they come.
fn starting_pieces(content: &Content, level: Level) -> Vec<Piece> {
    let plain = [("swords", "bois"), ("head", "cuir")]
        .map(|(slot, it)| Piece { material: Some(it.into()), ..Piece::plain(slot, level) });
    content.items.iter().map(|(id, _)| loot::named(content, id, level)).chain(plain).collect()
}

/// The most that any trade adds to a player's means, in gems. Scrap counts in full, as it would for
/// someone who has use for all of it, and each work is half paid in scrap that costs nothing.
/// A loop is a sum of such trades, so none makes money if none of these does.
fn best_trade(content: &Content) -> f64 {
    let mut character = master();
    character.gear.scrap = i64::MAX;
    let worth = |piece: &Piece| {
        piece.price(content).max(salvage_worth(content, std::slice::from_ref(piece)))
    };
    let mut open: Vec<_> = starting_pieces(content, Level::FIRST);
    let (mut seen, mut best) = (std::collections::HashSet::new(), f64::MIN);
    while let Some(piece) = open.pop() {
        let state = (piece.custom.clone(), piece.slot.clone(), piece.level, piece.material.clone());
        if !seen.insert((state, piece.enchantment_levels() as u8)) {
            continue;
        }
        let forge = Forge { content, character: &character, day: Moment(0) };
        let next = Work::Level(Level(piece.level.0 + 1));
        for quote in [next, Work::Material, Work::Enchant, Work::Reroll(0)]
            .iter()
            .filter_map(|it| forge.quote(&piece, *it))
        {
            assert!(quote.result.merit(content) >= piece.merit(content));
            best = best.max((worth(&quote.result) - worth(&piece) - quote.gems) as f64);
            open.push(quote.result);
        }
        // Between two accounts, the item and its price stay in the pair, and the tax leaves it.
        let prices = market::rules::prices(content, &piece);
        best = best.max(-market::rules::tax(content, *prices.start()) as f64);
        // A stranger's offer, sold to the merchant.
        best = best.max((piece.price(content) - prices.start()) as f64);
    }
    assert!(seen.len() > 20_000, "{}", seen.len());
    best
}

#[test]
fn no_loop_of_buying_forging_salvaging_and_selling_makes_money() {
    let best = best_trade(shipped());
    assert!(best < 0.0, "{best}");
    let cheap =
        Files::built_in().edited("economy.yml", "material_per_level: 1", "material_per_level: 0");
    assert!(best_trade(&Content::load(&cheap).unwrap()) > 0.0);
}

#[test]
fn the_finest_of_every_item_fits_a_phone() {
    assert_all_fit(|tr, character| {
        let (forge, mut screens) = (forge(character, 0), Vec::new());
        for mut piece in starting_pieces(tr.content, character.level) {
            for work in [Work::Enchant, Work::Material] {
                while let Some(quote) = forge.quote(&piece, work) {
                    screens.push(screens::work_question(tr, character, &piece, &quote));
                    piece = quote.result;
                }
            }
            screens.push(screens::piece(tr, forge, &piece));
        }
        screens
    });
}
