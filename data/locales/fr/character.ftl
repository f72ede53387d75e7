## Classes

classes-title = 🎭 Les classes
classes-intro =
    Ta classe : **{ $class }**. En changer est libre avant le niveau { $free_below }, puis possible une fois par jour.

    Chaque attaque coûte du souffle 🌬️, qui revient à chaque tour 🫁. Sans assez de souffle, elle n'a que { PERCENT($chance) } de chances de partir.

    ⚡ énergie · 🗡️ attaque · 🛡️ défense · 🚀 vitesse, au niveau { $level } :
class-stats =
    ⚡ { $energy } · 🗡️ { $attack } · 🛡️ { $defense } · 🚀 { $speed }
    🌬️ { $start }/{ $max } au départ · 🫁 +{ $recovery } par tour
class-sheet =
    { $help }

    Au niveau { $level } :
    { $stats }

    Rangs : { $ranks }
class-footer = Les dégâts vont du minimum au maximum selon tes statistiques face à celles de l'adversaire. On ne porte qu'une altération à la fois.
class-chosen = Te voilà **{ $class }** (rang : { $rank }). Tes attaques :
class-kept = Tu es déjà **{ $class }**. Tes attaques :
class-once-a-day = Tu pourras de nouveau changer demain.
attack-heading = { $name } · { $cost } 🌬️
attack-strikes = **{ $avg }** dégâts ({ $min } à { $max }) · critique { PERCENT($crit) } · raté { $miss }
attack-heals = **{ $avg }** d'énergie ({ $min } à { $max })
attack-miss-varies = variable
attack-gives = { $name } : { $help }
menu-classes = Voir une classe et ses attaques
button-pick-class = Choisir cette classe
button-own-class = C'est ta classe
button-attacks = Mes attaques
button-classes = Les classes
button-profile = Mon profil

## The sheet

profile-title = 👤 Profil
profile-heading =
    { $icon } { $name } · { $class }
    Niveau **{ $level }**, rang { $rank }
    { $gauge }
    { $experience }/{ $cost } XP
profile-fighting = ⚔️ En plein combat.
profile-too-young = Les duels s'ouvrent au niveau { $level }.
profile-ready = `/combat` pour lancer un défi.
profile-energy = ⚡ Énergie
    .value =
        { $gauge }
        { $energy }/{ $max_energy }
    .refill = Au maximum { $when }.
profile-stats = 📊 Statistiques
profile-glory = ✨ Gloire
    .value =
        {""}**{ $glory }** · { $icon } ligue { $league }
        Victoires { $wins } · Nuls { $draws } · Défaites { $losses }
profile-purse = 💰 Bourse
profile-wounded = 🤕 Blessé : les duels rouvrent { $when }.
