command-classement = ladder
    .help = Glory, leagues and the season

announce-league = { $icon } { $player } enters the **{ $league }** league!

ladder-title = 🏆 Ladder · Season { $season }
ladder-empty = Nobody has any glory yet. Win a ranked duel, with `/fight` or `/arena`, to open the ladder.
ladder-rung = { $league } { $name } · { $glory } ✨ · { $class } { $level }
ladder-own = Your season
ladder-reward = It ends { $when }: your league will pay you { $gems } 💎 and { $riozs } Riozs.
    .unearned = It ends { $when }. Play one ranked duel by then to earn { $gems } 💎 and { $riozs } Riozs.
ladder-last-pay = The last one paid you { $gems } 💎 and { $riozs } Riozs.
ladder-podium = Last season's podium
ladder-page = Page { $page }/{ $pages }
announce-season =
    🏆 Season { $season } is over!
    { $podium }
    League rewards are paid: `/ladder` shows yours.
button-own-rank = My rank
button-arena = Arena
button-leagues = Leagues
