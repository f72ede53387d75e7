//! A month of ranked duels on one server, paid and rated by the game's own rules.

use std::collections::HashMap;

use super::survey::Lineup;
use super::targets::{Estimate, Target, TargetResult};
use super::{Chooser, Matchup, Tally};
use crate::content::Content;
use crate::engine::{Dice, SeededDice};
use crate::player::{Build, Rating};
use crate::units::{Level, Moment};
use crate::world::pay::duel_pay::{DuelResult, RankedStakes, Score};
use crate::world::pay::rating;

const PLAYERS: usize = 20;
const DAYS: i64 = 30;
/// The most challenges that anyone makes in a day.
const MOST_CHALLENGES: usize = 6;
/// How many servers are simulated. The report gives their mean.
const SERVERS: u64 = 8;

#[derive(Clone, Default)]
struct Account {
    rating: Rating,
    glory: i64,
    gems: i64,
}

struct Member {
    class: usize,
    build: Build,
    /// How often they find the judge's move.
    skill: f64,
    challenges: usize,
}

pub fn findings(lineup: &Lineup<'_>) -> Vec<TargetResult> {
    let seeds = || (0..SERVERS).map(|server| lineup.seed(("month", server)));
    let correlation = seeds().map(|seed| correlation(lineup, seed)).sum::<f64>() / SERVERS as f64;
    let rating = Target::RATING.judge_one(Estimate::exact(correlation));
    rating.into_iter().chain(walkover_pay(lineup.content())).collect()
}

/// What a month of walkovers pays, as a share of a week of duels.
pub fn walkover_pay(content: &Content) -> Option<TargetResult> {
    let (farmer, honest) = (walkovers(content), honest_week(content));
    let ratio = |name: &str, farmed: i64, earned: i64| {
        (name.to_owned(), Estimate::exact(farmed as f64 / earned.max(1) as f64))
    };
    Target::WALKOVERS.judge(vec![
        ratio("glory", farmer.glory, honest.glory),
        ratio("gems", farmer.gems, honest.gems),
    ])
}

/// Spearman's, between skill and rating. Zeal, which also brings levels, is drawn apart from skill.
fn correlation(lineup: &Lineup<'_>, seed: u64) -> f64 {
    let (content, dice) = (lineup.content(), &mut SeededDice::new(seed));
    let members = &(0..PLAYERS)
        .map(|place| {
            let (class, challenges) =
                (dice.pick(lineup.builds.len()), 1 + dice.pick(MOST_CHALLENGES));
            let build = lineup.armed(
                class,
                dice.pick(100),
                Level(content.duels.min_level.0 + 10 * challenges as u16),
            );
            Member { class, build, skill: place as f64 / (PLAYERS - 1) as f64, challenges }
        })
        .collect::<Vec<_>>();
    let (mut accounts, mut matchups) = (vec![Account::default(); PLAYERS], HashMap::new());
    for day in 0..DAYS {
        let mut met = HashMap::new();
        let hosts = |round| (0..PLAYERS).filter(move |it| round < members[*it].challenges);
        for a in (0..MOST_CHALLENGES).flat_map(hosts) {
            let b = (a + 1 + dice.pick(PLAYERS - 1)) % PLAYERS;
            let count: &mut u32 = met.entry((a.min(b), a.max(b))).or_default();
            *count += 1;
            let pair = [&members[a], &members[b]];
            let matchup = matchups
                .entry((a, b))
                .or_insert_with(|| Matchup::new(content, pair.map(|it| &it.build)));
            let (judge, mut tally) =
                (&lineup.judges[pair[0].class][pair[1].class], Tally::default());
            tally.play(
                content,
                matchup.draw_setup(dice),
                &pair.map(|it| Chooser::Amateur(judge, it.skill)),
                dice,
            );
            let scores = match tally.wins {
                [1, _] => [Score::Win, Score::Loss],
                [_, 1] => [Score::Loss, Score::Win],
                _ => [Score::Draw; 2],
            };
            if *count <= content.duels.paid_per_pair {
                let ratings = [accounts[a].rating, accounts[b].rating];
                accounts[a].settle(content, ratings[1], scores[0], None, day);
                accounts[b].settle(content, ratings[0], scores[1], None, day);
            }
        }
    }
    let mut by_rating: Vec<_> = (0..PLAYERS).collect();
    by_rating.sort_by_key(|it| accounts[*it].rating.points);
    let squares: usize =
        by_rating.iter().enumerate().map(|(rank, it)| rank.abs_diff(*it).pow(2)).sum();
    1.0 - 6.0 * squares as f64 / (PLAYERS * (PLAYERS * PLAYERS - 1)) as f64
}

/// A second account gives up at once, as often as pays, and starts afresh each time so as never to
/// look weak.
fn walkovers(content: &Content) -> Account {
    let mut farmer = Account::default();
    for day in (0..DAYS).flat_map(|day| (0..content.duels.paid_per_pair).map(move |_| day)) {
        farmer.settle(content, Rating::default(), Score::Win, Some(1), day);
    }
    farmer
}

/// As many duels a day, against equals, and every other one is won.
fn honest_week(content: &Content) -> Account {
    let (mut player, mut scores) =
        (Account::default(), [Score::Loss, Score::Win].into_iter().cycle());
    for day in (0..7).flat_map(|day| (0..content.duels.paid_per_pair).map(move |_| day)) {
        player.settle(content, player.rating, scores.next().unwrap_or(Score::Draw), None, day);
    }
    player
}

impl Account {
    fn settle(
        &mut self,
        content: &Content,
        rival: Rating,
        score: Score,
        given_up_on: Option<u16>,
        day: i64,
    ) {
        let stakes =
            RankedStakes { glory: self.glory, lead: self.rating.points - rival.points, share: 1.0 };
        let result =
            DuelResult { score, level: content.duels.min_level, given_up_on, ranked: Some(stakes) };
        let (reward, now) = (result.reward(content), Moment(1).plus_seconds(day * 86_400));
        (self.glory, self.gems) = (self.glory + reward.glory, self.gems + reward.gems);
        self.rating = rating::after(&content.duels.rating, [self.rating, rival], score, now);
    }
}
