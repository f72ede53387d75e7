command-bonus = bonus
    .help = Your skills, your weapon and your bonuses
command-bonus-competence = skill
    .help = The skill to show; your weapon by default

home-skills = Weapons and bonuses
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
skill-held = You hold this weapon: it grows with every fight.
skill-stowed = Your weapon: { $weapon }. Only the held weapon's bonuses count.
skill-worn = Armour bonuses count with any weapon.
skill-damage = Damage { CHANGE($factor) }.
skill-style-ranged = All your attacks are ranged.
skill-style-thrown = Your attacks are throws, except the mobile ones.
skill-slots = __Active bonuses: { $active }/{ $slots }__, as on hunts
skill-slots-duel = __Active bonuses: { $active }/{ $slots }__, as in duels
bonus-kind = Tier { $tier } · { $kind }
bonus-kind-proc = by chance
bonus-kind-passive = passive
bonus-kind-conditional = conditional
bonus-kind-stacking = stacking
bonus-kind-cooldown = has a cooldown
bonus-locked = At level { $level }
bonus-turn-on = Turn on
menu-skills = See another skill
menu-skill = Level { $level } · { $active }/{ $slots } bonuses
button-hold = Take this weapon
button-recommend = Recommended bonuses
weapons-title = 🗡️ Choose your weapon
weapons-intro =
    { $list }

    They are evenly matched, and only the one you hold counts (for now: { $held }). You can change with `/bonus`.

second-title = 🗡️ Choose your second weapon
second-intro =
    It stays sheathed, and gains { PERCENT($share) } of your experience. Your weapon loses nothing by it.

    Your two best weapons and your armour make your **combat level** ({ $level }), which sets the level of elites and of their loot.

    You can change it with `/bonus`.
button-second = As second weapon
skill-second = Your second weapon: it gains { PERCENT($share) } of your experience. Only the bonuses of the held one ({ $weapon }) count.

refusal-bonus-locked = This bonus needs level { $needed } in its skill, and yours is { $level }. It grows as you fight.
refusal-slots-full = You already have { $slots } active bonuses in this skill. Take one out first.

skill-other-bonuses = ⬜ { $count } more to choose from
bonus-figures =
    🏹 **On hunts**: { $hunt }
    ⚔️ **In duels**: { $duel }
bonus-active = Active
bonus-available = Available
bonus-remove = Remove
menu-read-bonus = See or change a bonus
menu-swap = Turn it on in place of…

skill-first-bonuses = 🔒 Its first bonuses come at level { $level }.

skill-experience = { $experience }/{ $cost } XP
