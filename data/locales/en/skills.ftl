command-bonus = bonus
    .help = Your skills, your weapon and your bonuses
command-bonus-competence = skill
    .help = The skill to show; your weapon by default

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
menu-skills = See another skill
menu-skill = Level { $level } · { $active }/{ $slots } bonuses
menu-bonuses = Turn a bonus on or off
button-hold = Take this weapon
button-recommend = Recommended choice
weapons-title = 🗡️ Choose your weapon
weapons-intro =
    { $list }

    They are evenly matched, and only the one you hold counts (for now: { $held }). You can change with `/bonus`.

refusal-bonus-locked = This bonus needs level { $needed } in its skill, and yours is { $level }. It grows as you fight.
refusal-slots-full = You already have { $slots } active bonuses in this skill. Take one out first.
