command-classement = classement
    .help = La gloire, la cote, les ligues et la saison

announce-league = { $icon } { $player } entre en ligue **{ $league }** !

ladder-title = 🏆 Classement · Saison { $season }
ladder-empty = Personne n'a encore de gloire. Gagne un duel classé, avec `/combat` ou `/arene`, pour ouvrir le classement.
ladder-rung = { $league } { $name } · { $glory } ✨ · { $class } { $level }
ladder-reward = La saison finit { $when } : ta ligue te rapportera { $gems } 💎 et { COUNT($riozs, "Rioz", "Riozs") }.
    .unearned = La saison finit { $when }. Un duel classé d'ici là te vaudra { $gems } 💎 et { COUNT($riozs, "Rioz", "Riozs") }.
ladder-last-pay = La précédente t'a rapporté { $gems } 💎 et { COUNT($riozs, "Rioz", "Riozs") }.
announce-season =
    🏆 La saison { $season } est terminée !
    { $podium }
    Les récompenses de ligue sont versées : `/classement` donne la tienne.
button-own-rank = Mon rang
button-leagues = Ligues

ladder-legend = Ligue, nom, gloire ✨, classe et niveau
ladder-last-podium = Saison dernière : { $podium }

ratings-title = 📈 Classement · Cote
ratings-legend = Nom, cote, classe et niveau
ratings-row = { $name } · { $rating } · { $class } { $level }
ratings-standing = Ta cote : **{ $rating }**, rang { $rank } sur { $of }.
ratings-unrated = Ta cote part de { $rating }. Un duel classé te fait entrer ici.
ratings-help = La cote mesure ta force : elle monte et descend à chaque duel classé. Battre plus fort que soi rapporte plus de gloire.
button-ratings = Cote
button-glory = Gloire

announce-first = 🥇 { $player } prend la tête du classement, avec { $glory } ✨ !
home-season-paid = 🏆 La saison { $season } t'a rapporté { $gems } 💎 et { COUNT($riozs, "Rioz", "Riozs") }
home-season-ends = 🏆 La saison finit { $when } : un duel classé te vaudrait sa récompense
