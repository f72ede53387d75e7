//! The rating: Glicko-2, which measures strength and can fall. Each duel is a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::duel_pay::Score;
use crate::content::Ratings;
use crate::player::Rating;
use crate::units::Moment;

const WEEK_SECONDS: f64 = 7.0 * 86_400.0;
const MILLION: f64 = 1e6;

/// What a duel that ends at `now` makes of `own`.
pub fn after(rules: &Ratings, [own, rival]: [Rating; 2], score: Score, now: Moment) -> Rating {
    let outcome = match score {
        Score::Win => Outcomes::WIN,
        Score::Draw => Outcomes::DRAW,
        Score::Loss => Outcomes::LOSS,
    };
    let [own, rival] = [own, rival].map(|it| as_of(rules, it, now));
    let new = glicko2(&own, &rival, &outcome, &Glicko2Config::new()).0;
    Rating {
        points: new.rating.round() as i64,
        deviation: (new.deviation * MILLION) as i64,
        volatility: (new.volatility * MILLION) as i64,
        changed_at: now,
    }
}

/// Each week without a duel makes it less sure, until it is as unsure as a newcomer's.
fn as_of(rules: &Ratings, stored: Rating, now: Moment) -> Glicko2Rating {
    let first = Glicko2Rating {
        rating: stored.points as f64,
        deviation: rules.first_deviation,
        volatility: rules.volatility,
    };
    if !stored.is_measured() {
        return first;
    }
    let [deviation, volatility] =
        [stored.deviation, stored.volatility].map(|it| it as f64 / MILLION);
    let weeks = (now.seconds_since(stored.changed_at) / WEEK_SECONDS) as u16;
    let last = Glicko2Rating { deviation, volatility, ..first };
    let aged = (0..weeks).fold(last, |it, _| decay_deviation(&it));
    Glicko2Rating { deviation: aged.deviation.min(first.deviation), ..aged }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::tests::shipped;

    fn play(pair: [Rating; 2], score: Score, days: i64) -> Rating {
        after(&shipped().duels.rating, pair, score, Moment(1).plus_seconds(days * 86_400))
    }

    #[test]
    fn it_rises_falls_and_settles_then_loosens_with_absence() {
        let new = Rating::default();
        let [won, drawn, lost] =
            [Score::Win, Score::Draw, Score::Loss].map(|it| play([new; 2], it, 0).points - 1500);
        assert!(won > 30 && drawn == 0 && lost == -won, "{won} {drawn} {lost}");
        let regular = (0..50).fold(new, |it, _| play([it, new], Score::Draw, 0));
        let gain = |days| play([regular, new], Score::Win, days).points - 1500;
        assert!(gain(0) < won / 3 && gain(0) < gain(365) && gain(3650) == won);
    }
}
