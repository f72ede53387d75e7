## Classes

classes-title = 🎭 The classes
classes-intro =
    Your class: **{ $class }**. You can change it freely before level { $free_below }, then once a day.

    Each attack costs breath 🌬️, which comes back every turn 🫁. Without enough, it has only a { PERCENT($chance) } chance to leave.

    ⚡ energy · 🗡️ attack · 🛡️ defense · 🚀 speed, at level { $level }:
class-stats =
    ⚡ { $energy } · 🗡️ { $attack } · 🛡️ { $defense } · 🚀 { $speed }
    🌬️ { $start }/{ $max } at the start · 🫁 +{ $recovery } a turn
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
attack-strikes = **{ $avg }** damage ({ $min } to { $max }) · critical { PERCENT($crit) } · miss { $miss }
attack-heals = **{ $avg }** energy ({ $min } to { $max })
attack-miss-varies = varies
attack-gives = { $name }: { $help }
menu-classes = See a class and its attacks
button-pick-class = Choose this class
button-own-class = This is your class
button-attacks = My attacks
button-classes = The classes
button-profile = My profile

## The sheet

profile-title = 👤 Profile
profile-heading =
    { $icon } { $name } · { $class }
    Level **{ $level }**, rank { $rank }
    { $gauge }
    { $experience }/{ $cost } XP
profile-fighting = ⚔️ In a fight.
profile-too-young = Duels open at level { $level }.
profile-ready = `/fight` to challenge someone.
profile-energy = ⚡ Energy
    .value =
        { $gauge }
        { $energy }/{ $max_energy }
    .refill = Full { $when }.
profile-stats = 📊 Stats
profile-glory = ✨ Glory
    .value =
        {""}**{ $glory }** · { $icon } { $league } league
        Wins { $wins } · Draws { $draws } · Losses { $losses }
profile-purse = 💰 Purse
profile-wounded = 🤕 Wounded: duels open again { $when }.
