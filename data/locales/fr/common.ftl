price-talent_points = { COUNT($amount, "point", "points") } bonus
price-glory = { $amount } ✨

class-stats =
    ⚡ Énergie { $energy } · 🗡️ Attaque { $attack }
    🛡️ Défense { $defense } · 🚀 Vitesse { $speed }
    🌬️ Souffle { $start }/{ $max }, +{ $recovery } par tour
attack-strikes = **{ $avg }** dégâts ({ $min } à { $max }) · critique { PERCENT($crit) } · raté { $miss }
attack-heals = **{ $avg }** d'énergie ({ $min } à { $max })
attack-miss-varies = variable
attack-gives = { $name } : { $help }
button-profile = Mon profil

button-discipline = Discipline
spell-terms = { $cost } de souffle · { $preparation } · { $reach } · { $rounds ->
        [0] sans recharge
        [one] recharge : 1 manche
       *[other] recharge : { $rounds } manches
    }
spell-instant = immédiat
spell-prepared = un tour à préparer
spell-passive = toujours actif
reach-self = sur soi
reach-ally = un allié en vue
reach-melee = au contact
reach-ranged = à distance

piece-name = { $slot } { $material }
piece-line = { $quality } { $name } niv. { $level }
button-bag = Sac

help-privacy = Tes données
    .text =
        Estoc garde ton identifiant Discord, ton pseudo sur ce serveur, ton personnage, tes objets et tes offres, tes quêtes, tes succès, l'historique de ta bourse et ce que les admins y ont changé. Il ne lit pas tes messages.

        Les duels entre joueurs sont effacés après { $duels } jours, les autres combats après { $others }. Si le bot quitte ce serveur, tout est effacé après { $server } jours.

        `/compte` exporte ou supprime tes données. Une exclusion et les cadeaux réclamés restent, sous une empreinte sans ton nom.

button-hunt = Chasser

ladder-standing = Rang **{ $rank }** sur { $of }
ladder-unranked = Gagne un duel classé pour entrer au classement
button-previous = Précédent
button-next = Suivant
button-ladder = Classement
button-replays = Mes combats

unit-round = manche
unit-rounds = manches
glossary-guard = ✋ En garde : jusqu'à ton prochain tour, après Protection, Boost, bouclier, riposte, Repos, Concentration, sabotage ou vol de souffle.
glossary-still = 🗿 Immobile : sans attaque mobile (rapide, chargée, bélier). Un recul, un critique ou une attaque à { $breath } 🌬️ ou plus te déloge.
glossary-knockback = 💢 Recul : retire sa force en souffle, { $max } au plus, une fois en { $rounds } manches.
glossary-force = Chaque point de force en trop inflige { PERCENT($share) } du coup, à chaque fois.
glossary-footing = 🏰 Sur le terrain, tu as autant de chances de ne pas être délogé par un recul.
glossary-cadence = ⏩ Cadence : autant de souffle récupéré en plus, et autant de chances que ton coup d'arme frappe deux fois.
glossary-reach = 📏 Allonge : chaque point ajoute { PERCENT($miss) } aux chances qu'une attaque de mêlée te rate.
glossary-save = 💀 En duel, on échappe à la mort { $saves } fois au plus.
button-bonuses = Bonus
button-weapons = Choisir une arme
button-advised = Conseillé : { $name }

tree-purse = { COUNT($gems, "gemme", "gemmes") } 💎 · { COUNT($riozs, "Rioz", "Riozs") }
talent-hunts-only = (chasse seulement)
button-tree = Arbre
button-reminders-off = Couper les rappels
button-reminders-on = Remettre les rappels
price-gems = { $amount } 💎
price-riozs = { COUNT($amount, "Rioz", "Riozs") }

trouble = Quelque chose a coincé de mon côté. Réessaie dans un instant ; si tu es en duel, `/combat` le réaffiche.
servers-only = Estoc se joue sur un serveur : lance cette commande dans un de ses salons.
refusal-bot = Les bots ne jouent pas. Choisis un membre du serveur.
refusal-no-character = { $name } n'a pas encore de personnage ici. Sa première commande le créera.
refusal-unknown-class = { $typed } n'est pas une classe. Au choix : { $classes }.
refusal-unknown-button = Je ne reconnais plus ce bouton ou cette commande. Relance la commande pour repartir d'un écran à jour.
refusal-not-admin = Il faut la permission « Gérer le serveur » ou le rôle de maître du jeu pour cela. Demande à un admin.
refusal-unknown-skill = { $typed } n'est pas une compétence. Au choix : { $skills }.
refusal-outdated = Ta situation a changé depuis cet écran, donc je n'ai rien fait. Relance la commande.
refusal-wrong-channel = Ici, Estoc se joue dans : { $channels }.
too-fast = Doucement ! Tes appuis précédents sont encore en cours. Celui-ci n'a rien fait.

button-home = Accueil
button-play = Jouer
button-duels = Duel
button-talents = Talents
button-show-off = Montrer
refusal-show-off = Tu viens de montrer quelque chose. Laisse passer { $seconds } secondes, puis réessaie.
stat-energy = énergie
attack-line = { $name } · { $cost } 🌬️ · { $help }
level-gauge = { $gauge } → niv. { $next }
league-line = { $icon } Ligue { $league } · { $glory } de gloire ✨
locked-others = 🔒 { COUNT($count, "autre", "autres") }, à partir du niveau { $level }
and-others = et { COUNT($count, "autre", "autres") }
weapon-change-title = Changer de type d'arme ?
weapon-change =
    Tu ranges : { $from }
    Tu prends : { $to }

    Seuls comptent le niveau et les bonus de l'arme tenue. L'autre garde les siens pour plus tard.
weapon-swap = Celle que tu ranges devient ta seconde arme.

loadout-duel = Duel
loadout-hunt = Chasse
button-loadout = Tenue { $name }
system-forge = Forge
system-shop = Boutique
system-market = Marché
refusal-switched-off = **{ $system }** : les admins ont fermé cette partie du jeu sur ce serveur.
refusal-price-changed = Le prix a changé depuis cet écran : il est maintenant de { $price }. Tu n'as rien payé.
