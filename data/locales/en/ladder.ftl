command-classement = ladder
    .help = Glory, rating, leagues and the season

announce-league = { $icon } { $player } enters the **{ $league }** league!

ladder-title = 🏆 Ladder · Season { $season }
ladder-empty = Nobody has any glory yet. Win a ranked duel, with `/fight` or `/arena`, to open the ladder.
ladder-rung = { $league } { $name } · { $glory } ✨ · { $class } { $level }
ladder-reward = The season ends { $when }: your league will pay you { $gems } 💎 and { COUNT($riozs, "Rioz", "Riozs") }.
    .unearned = The season ends { $when }. One ranked duel by then earns you { $gems } 💎 and { COUNT($riozs, "Rioz", "Riozs") }.
ladder-last-pay = The last one paid you { $gems } 💎 and { COUNT($riozs, "Rioz", "Riozs") }.
announce-season =
    🏆 Season { $season } is over!
    { $podium }
    League rewards are paid: `/ladder` shows yours.
button-own-rank = My rank
button-leagues = Leagues

ladder-legend = League, name, glory ✨, class and level
ladder-last-podium = Last season: { $podium }

ratings-title = 📈 Ladder · Rating
ratings-legend = Name, rating, class and level
ratings-row = { $name } · { $rating } · { $class } { $level }
ratings-standing = Your rating: **{ $rating }**, rank { $rank } of { $of }.
ratings-unrated = Your rating starts at { $rating }. One ranked duel puts you here.
ratings-help = Rating measures your strength: it rises and falls with each ranked duel. Beating a stronger player pays more glory.
button-ratings = Rating
button-glory = Glory

announce-first = 🥇 { $player } takes the top of the ladder, with { $glory } ✨!
home-season-paid = 🏆 Season { $season } paid you { $gems } 💎 and { COUNT($riozs, "Rioz", "Riozs") }
home-season-ends = 🏆 The season ends { $when }: one ranked duel would earn you its reward
