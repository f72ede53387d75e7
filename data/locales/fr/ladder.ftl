command-classement = classement
    .help = La gloire, les ligues et la saison

announce-league = { $icon } { $player } entre en ligue **{ $league }** !

ladder-title = 🏆 Classement · Saison { $season }
ladder-empty = Personne n'a encore de gloire. Gagne un duel classé, avec `/combat` ou `/arene`, pour ouvrir le classement.
ladder-rung = { $league } { $name } · { $glory } ✨ · { $class } { $level }
ladder-own = Ta saison
ladder-reward = Elle finit { $when } : ta ligue te rapportera { $gems } 💎 et { $riozs } Riozs.
    .unearned = Elle finit { $when }. Joue un duel classé d'ici là pour gagner { $gems } 💎 et { $riozs } Riozs.
ladder-last-pay = La précédente t'a rapporté { $gems } 💎 et { $riozs } Riozs.
ladder-podium = Podium de la saison dernière
ladder-page = Page { $page }/{ $pages }
announce-season =
    🏆 La saison { $season } est terminée !
    { $podium }
    Les récompenses de ligue sont versées : `/classement` donne la tienne.
button-own-rank = Mon rang
button-arena = Arène
button-leagues = Ligues
