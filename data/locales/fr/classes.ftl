command-infosclasses = infosclasses
    .help = Les classes, leur souffle et leurs attaques
command-infosclasses-classe = classe
    .help = La classe à détailler
command-classe = classe
    .help = Choisis ta classe
command-classe-classe = classe
    .help = Ta nouvelle classe, prise aussitôt

classes-title = 🎭 Les classes
classes-intro =
    Ta classe : **{ $class }**. En changer est libre avant le niveau { $free_below }, puis possible une fois par jour.

    Chaque attaque coûte du souffle 🌬️, qui revient à chaque tour 🫁. Sans assez de souffle, elle n'a que { PERCENT($chance) } de chances de partir.

    ⚡ énergie · 🗡️ attaque · 🛡️ défense · 🚀 vitesse, au niveau { $level } :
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
menu-classes = Voir une classe et ses attaques
button-pick-class = Choisir cette classe
button-own-class = C'est ta classe

class-fantassin = Fantassin
    .help = Polyvalent : des coups francs et une charge qui fait mal.
    .rank-1 = Recrue
    .rank-2 = Combattant
    .rank-3 = Soldat
    .rank-4 = Fantassin
    .rank-5 = Fantassin puissant
class-tank = Tank
    .help = Le plus dur à blesser : il encaisse, affaiblit et rend les coups.
    .rank-1 = Ganté
    .rank-2 = Casqué
    .rank-3 = Maillé
    .rank-4 = Tank
    .rank-5 = Tank impénétrable
class-canonnier = Canonnier
    .help = Rapide et fragile : il doit gagner avant de tomber.
    .rank-1 = Lanceur de pierre
    .rank-2 = Frondeur
    .rank-3 = Archer
    .rank-4 = Canonnier
    .rank-5 = Canonnier redoutable
class-chevalier = Chevalier
    .help = Équilibré et plein de souffle : il brise les armures et sait se soigner.
    .rank-1 = Écuyer
    .rank-2 = Cavalier
    .rank-3 = Piquier
    .rank-4 = Chevalier
    .rank-5 = Chevalier valeureux
class-paladin = Paladin
    .help = Lent et solide : ses plus grands coups viennent en fin de duel.
    .rank-1 = Novice
    .rank-2 = Acolyte
    .rank-3 = Croisé
    .rank-4 = Paladin
    .rank-5 = Paladin lumineux
class-veteran = Vétéran
    .help = Peu d'énergie, aucun point faible : il se soigne en frappant.
    .rank-1 = Briscard
    .rank-2 = Baroudeur
    .rank-3 = Grognard
    .rank-4 = Vétéran
    .rank-5 = Vétéran chevronné
class-mage = Mage
    .help = Poison, feu, malédictions : il use l'adversaire tour après tour.
    .rank-1 = Apprenti
    .rank-2 = Initié
    .rank-3 = Sorcier
    .rank-4 = Mage
    .rank-5 = Mage mystique

refusal-class-changed = Tu as déjà changé de classe aujourd'hui. Tu pourras recommencer { $when }.
