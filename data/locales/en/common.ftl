price-talent_points = { COUNT($amount, "bonus point", "bonus points") }
price-glory = { $amount } ✨

class-stats =
    ⚡ Energy { $energy } · 🗡️ Attack { $attack }
    🛡️ Defence { $defense } · 🚀 Speed { $speed }
    🌬️ Breath { $start }/{ $max }, +{ $recovery } a turn
attack-strikes = **{ $avg }** damage ({ $min } to { $max }) · critical { PERCENT($crit) } · miss { $miss }
attack-heals = **{ $avg }** energy ({ $min } to { $max })
attack-miss-varies = varies
attack-gives = { $name }: { $help }
button-profile = My profile

button-discipline = Discipline
spell-terms = { $cost } breath · { $preparation } · { $reach } · { $rounds ->
        [0] no cooldown
        [one] cooldown: 1 round
       *[other] cooldown: { $rounds } rounds
    }
spell-instant = instant
spell-prepared = a turn to prepare
spell-passive = always on
reach-self = on self
reach-ally = an ally in sight
reach-melee = melee
reach-ranged = ranged

piece-name = { $material } { $slot }
piece-line = { $quality } { $name } lv. { $level }
button-bag = Bag

help-privacy = Your data
    .text =
        Estoc keeps your Discord id, your name on this server, your character, your items and offers, your quests and achievements, your purse's history and what admins changed in it. It doesn't read your messages.

        Duels between players are erased after { $duels } days, other fights after { $others }. If the bot leaves this server, everything is erased after { $server } days.

        `/account` exports or deletes your data. A bar and claimed gifts stay, under a hash without your name.

button-hunt = Hunt

ladder-standing = Rank **{ $rank }** of { $of }
ladder-unranked = Win a ranked duel to get on the ladder
button-previous = Previous
button-next = Next
button-ladder = Ladder
button-replays = My fights

unit-round = round
unit-rounds = rounds
glossary-guard = ✋ Guarding: until your next turn, after Protection, Boost, shield, counterattack, Rest, Concentration, sabotage or breath theft.
glossary-still = 🗿 Still: with no mobile attack (quick, charged, ram). A knockback, a critical or an attack of { $breath } 🌬️ or more dislodges you.
glossary-knockback = 💢 Knockback: takes its force in breath, { $max } at most, once in { $rounds } rounds.
glossary-force = Each point of force beyond that deals { PERCENT($share) } of the hit, every time.
glossary-footing = 🏰 On the field, that is also your chance not to be dislodged by a knockback.
glossary-cadence = ⏩ Cadence: that much more breath recovered, and that chance that your weapon strike hits twice.
glossary-reach = 📏 Reach: each point adds { PERCENT($miss) } to the chance that a melee attack misses you.
glossary-save = 💀 In a duel, death saves are limited to { $saves }.
button-bonuses = Bonuses
button-weapons = Choose a weapon
button-advised = Recommended: { $name }

tree-purse = { COUNT($gems, "gem", "gems") } 💎 · { COUNT($riozs, "Rioz", "Riozs") }
talent-hunts-only = (hunts only)
button-tree = Tree
button-reminders-off = Stop reminders
button-reminders-on = Resume reminders
price-gems = { $amount } 💎
price-riozs = { COUNT($amount, "Rioz", "Riozs") }

trouble = Something went wrong on my side. Try again in a moment; if you are in a duel, `/fight` shows it again.
servers-only = Estoc is played on a server: run this command in one of its channels.
refusal-bot = Bots don't play. Pick a member of the server.
refusal-no-character = { $name } has no character here yet. Their first command will create it.
refusal-unknown-class = { $typed } is not a class. Pick from: { $classes }.
refusal-unknown-button = I no longer know this button or command. Run the command again for a fresh screen.
refusal-not-admin = That takes the Manage Server permission or the game-master role. Ask an admin.
refusal-unknown-skill = { $typed } is not a skill. Pick from: { $skills }.
refusal-outdated = Things have changed since this screen, so I did nothing. Run the command again.
refusal-wrong-channel = Here, Estoc is played in: { $channels }.
too-fast = Easy! Your earlier presses are still being handled. This one did nothing.

button-home = Home
button-play = Play
button-duels = Duel
button-talents = Talents
button-show-off = Share
refusal-show-off = You have just shown something. Let { $seconds } seconds go by, then try again.
stat-energy = energy
attack-line = { $name } · { $cost } 🌬️ · { $help }
level-gauge = { $gauge } → lv. { $next }
league-line = { $icon } { $league } league · { $glory } glory ✨
locked-others = 🔒 { $count } more, from level { $level }
and-others = and { $count } more
weapon-change-title = Change weapon type?
weapon-change =
    You put away: { $from }
    You take: { $to }

    Only the held weapon's level and bonuses count. The other keeps its own for later.
weapon-swap = The one that you put away becomes your second weapon.

loadout-duel = Duel
loadout-hunt = Hunt
button-loadout = { $name } loadout
system-forge = Forge
system-shop = Shop
system-market = Market
refusal-switched-off = **{ $system }**: the admins have closed this part of the game on this server.
refusal-price-changed = The price has changed since that screen: it is now { $price }. You paid nothing.
