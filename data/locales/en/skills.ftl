skill-swords = Sword
    .good = parries, ripostes and bleeds
skill-axes = Axe
    .good = heavy blows and executions
skill-bows = Bow
    .good = ranged, quick and steady
skill-crossbows = Crossbow
    .good = ranged, heavy shots
skill-tridents = Trident
    .good = thrown, stronger in water
skill-hoes = Scythe
    .good = curses and energy drain
skill-maces = Mace
    .good = crushes, marks and slows
skill-spears = Spear
    .good = keeps the enemy at bay
skill-armor = Armour

unit-round = round
unit-rounds = rounds

skill-title = { $icon } { $name } · level { $level }
skill-progress =
    { $gauge }
    { $experience }/{ $cost } XP · combat level { $combat }
skill-held = You hold this weapon: its active bonuses count, and it grows with every fight.
skill-stowed = Your weapon: { $weapon }. Only the held weapon's bonuses count.
skill-worn = Armour bonuses count with any weapon.
skill-damage = Base damage ×{ $factor }.
skill-style-ranged = All your attacks are ranged.
skill-style-thrown = Your attacks are throws, except the mobile ones.
skill-slots = Active bonuses: **{ $active }/{ $slots }**. In brackets, the figure in duels. A round is one turn of everyone.
bonus-kind = Tier { $tier } · { $kind }
bonus-kind-proc = by chance
bonus-kind-passive = passive
bonus-kind-conditional = conditional
bonus-kind-stacking = stacking
bonus-kind-cooldown = on cooldown
bonus-locked = at level { $level }
bonus-hunts-only = hunts only
bonus-turn-on = Turn on
bonus-turn-off = Active: pick it to take it out
glossary = 📚 Glossary
glossary-guard = ✋ Guarding: until your next turn, after Protection, Boost, shield, counterattack, Rest, Concentration, sabotage or breath theft.
glossary-still = 🗿 Still: with no mobile attack (quick, charged, ram). A knockback, a critical or an attack of { $breath } 🌬️ or more dislodges you.
glossary-knockback = 💢 Knockback: takes its force in breath, { $max } at most, once in { $rounds } rounds.
glossary-reach = 📏 Reach: each point adds { PERCENT($miss) } to the chance that a melee attack misses you.
glossary-save = 💀 In a duel, death saves are limited to { $saves }.
menu-skills = See another skill
menu-skill = Level { $level } · { $active }/{ $slots } bonuses
menu-bonuses = Turn a bonus on or off
button-hold = Take this weapon
button-recommend = Recommended choice
button-bonuses = My bonuses
profile-skills = 🗡️ Weapon and bonuses
    .line = { $icon } { $name } lv. { $level }
    .combat = Combat level { $level }
gain-skill = { $icon } { $name } lv. { $level }
gain-bonus = 🔓 { $name }
weapons-title = 🗡️ Choose your weapon
weapons-intro =
    { $list }

    They are evenly matched, and only the one you hold counts (for now: { $held }). You can change with `/bonus`.
button-weapons = Choose a weapon
button-advised = Advised: { $name }
