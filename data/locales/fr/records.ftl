## The ladder

ladder-title = 🏆 Classement · Saison { $season }
ladder-empty = Personne n'a encore de gloire. Gagne un duel classé, avec `/combat` ou `/arene`, pour ouvrir le classement.
ladder-rung = { $league } { $name } · { $glory } ✨ · { $class } { $level }
ladder-own = Ta saison
ladder-standing = Rang **{ $rank }** sur { $of }
ladder-unranked = Pas encore au classement
ladder-reward = Elle finit { $when } : ta ligue te rapportera { $gems } 💎 et { $riozs } Riozs.
    .unearned = Elle finit { $when }. Joue un duel classé d'ici là pour gagner { $gems } 💎 et { $riozs } Riozs.
ladder-last-pay = La précédente t'a rapporté { $gems } 💎 et { $riozs } Riozs.
ladder-podium = Podium de la saison dernière
ladder-page = Page { $page }/{ $pages }
announce-season =
    🏆 La saison { $season } est terminée !
    { $podium }
    Les récompenses de ligue sont versées : `/classement` donne la tienne.
button-previous = Précédent
button-next = Suivant
button-own-rank = Mon rang
button-arena = Arène
button-leagues = Ligues
button-ladder = Classement
glory-why = Gloire : { $elo } pour ce résultat, avec { PERCENT($chance) } de chances de gagner, et { $start } de coup de pouce
    .ghost = , ramenés à { $glory } contre un fantôme
glory-never-lost = Une défaite ne coûte pas de gloire.

## Replays

replays-title = 📼 Tes derniers combats
replays-empty = Tu n'as pas de combat récent à revoir.
replays-line = `{ $number }` { $icon } contre { $rival }, { $when }
replays-footer = Les duels entre joueurs sont gardés { $duels } jours, les autres combats { $others }.
replay-title = { $fight } · { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
replay-turn = Tour { $turn }/{ $last }
replay-axis = Énergie, tour après tour
menu-replays = Revoir un combat
menu-turns = Aller à un tour
button-replay = Revoir
button-replays = Mes combats
button-turn-by-turn = Tour par tour
refusal-replay-gone = Ce combat ne peut pas être revu : il est trop ancien, ou n'est pas allé à son terme. `/revoir` liste les tiens.
refusal-rival-gone = Ton adversaire a quitté le jeu. `/combat` en trouve un autre.
duel-voided-departure = Ce duel est annulé par un départ. Personne n'y perd rien.

## The profile

profile-build = 🌳 Talents et discipline
profile-gear = 🎒 Équipement
    .none = Une arme en bois, et rien d'autre.
waiting-points = { $points } { $points ->
        [one] point à dépenser
       *[other] points à dépenser
    }
waiting-slot = Un bonus à choisir
waiting-item = Un meilleur objet
waiting-discipline = Choisir une discipline

## The account

account-title = ⚙️ Ton compte
account-text =
    { $reminders }

    Tu peux recevoir une copie de tes données sur ce serveur, ou les supprimer.
account-reminders-on = 🔔 Un rappel privé te signale tes points de talent à dépenser.
account-reminders-off = 🔕 Les rappels de points de talent sont coupés.
account-exported = 📦 Voici tes données sur ce serveur.
account-confirm = Ton personnage de niveau **{ $level }**, ses **{ $glory }** ✨, ses objets et sa bourse seront perdus **pour toujours**. Tes anciens adversaires pourront revoir vos duels, sans ton nom.
    .title = 🗑️ Supprimer tes données ?
account-deleted = Tes données sont supprimées. Ta prochaine commande créera un nouveau personnage.
button-account = Mon compte
button-export = Exporter
button-delete = Supprimer…
button-keep = Non, tout garder
button-delete-here = Sur ce serveur
button-delete-everywhere = Sur tous les serveurs
name-gone = Anonyme
