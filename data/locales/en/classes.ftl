command-infosclasses = classinfo
    .help = The classes, their breath and their attacks
command-infosclasses-classe = class
    .help = The class to read about
command-classe = class
    .help = Choose your class
command-classe-classe = class
    .help = Your new class, taken at once

classes-title = 🎭 The classes
classes-intro =
    Your class: **{ $class }**. You can change it freely before level { $free_below }, then once a day.

    Each attack costs breath 🌬️, which comes back every turn 🫁. Without enough, it has only a { PERCENT($chance) } chance to leave.

    ⚡ energy · 🗡️ attack · 🛡️ defense · 🚀 speed, at level { $level }:
class-sheet =
    { $help }

    At level { $level }:
    { $stats }

    Ranks: { $ranks }
class-footer = Damage runs from the minimum to the maximum as your stats compare with the enemy's. A fighter holds one status at a time.
class-chosen = You are now a **{ $class }**, with the rank of { $rank }. Your attacks:
class-kept = You already are a **{ $class }**. Your attacks:
class-once-a-day = You can change again tomorrow.
attack-heading = { $name } · { $cost } 🌬️
menu-classes = See a class and its attacks
button-pick-class = Choose this class
button-own-class = This is your class

class-fantassin = Infantryman
    .help = All-round: plain blows and a charge that hurts.
    .rank-1 = Recruit
    .rank-2 = Fighter
    .rank-3 = Soldier
    .rank-4 = Infantryman
    .rank-5 = Mighty Infantryman
class-tank = Tank
    .help = The hardest to hurt: soaks up blows, weakens, and hits back.
    .rank-1 = Gloved
    .rank-2 = Helmeted
    .rank-3 = Mailed
    .rank-4 = Tank
    .rank-5 = Impenetrable Tank
class-canonnier = Gunner
    .help = Fast and frail: must win before falling.
    .rank-1 = Stone Thrower
    .rank-2 = Slinger
    .rank-3 = Archer
    .rank-4 = Gunner
    .rank-5 = Fearsome Gunner
class-chevalier = Knight
    .help = Balanced and long-winded: breaks armour, and can heal.
    .rank-1 = Squire
    .rank-2 = Rider
    .rank-3 = Pikeman
    .rank-4 = Knight
    .rank-5 = Valiant Knight
class-paladin = Paladin
    .help = Slow and sturdy: the greatest blows come late.
    .rank-1 = Novice
    .rank-2 = Acolyte
    .rank-3 = Crusader
    .rank-4 = Paladin
    .rank-5 = Radiant Paladin
class-veteran = Veteran
    .help = Little energy and no weak spot: heals by hitting.
    .rank-1 = Old Hand
    .rank-2 = Campaigner
    .rank-3 = Warhorse
    .rank-4 = Veteran
    .rank-5 = Seasoned Veteran
class-mage = Mage
    .help = Poison, fire and curses: wears the enemy down turn by turn.
    .rank-1 = Apprentice
    .rank-2 = Initiate
    .rank-3 = Sorcerer
    .rank-4 = Mage
    .rank-5 = Mystic Mage

refusal-class-changed = You have already changed class today. You can do so again { $when }.
