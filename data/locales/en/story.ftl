## A fight's log

stat-attack = attack
stat-defense = defense
stat-speed = speed
event-used = { $name } uses { $source }.
event-winded = 😮‍💨 { $name } is out of breath: { $source } fails.
event-strained = 😮‍💨 Out of breath, { $name } manages all the same!
event-spent = { $icon } { $name } tries { $source }, which no longer works.
event-nothing-to-copy = But there is nothing to return.
event-lost-turn = { $icon } { $source }: { $name } loses the turn.
event-hit = { $name } loses **{ $amount }** ⚡
event-critical = 💥 Critical! { $name } loses **{ $amount }** ⚡
event-graze = A miss! { $name } loses only **{ $amount }** ⚡
event-miss = A miss! { $name } is unhurt.
event-harmless = { $name } is unhurt.
event-hurt-harmless = { $icon } { $source }: { $name } is unhurt.
event-hurt = { $icon } { $source }: { $name } loses **{ $amount }** ⚡
event-recoil = Recoil: { $name } loses **{ $amount }** ⚡
event-healed = 💚 { $name } regains **{ $amount }** ⚡
event-saved = { $icon } { $source }: { $name } cheats death!
event-altered = { $arrow } { $name }: { $stat } { SIGNED($change) }
event-gained = { $name }: { $status }
event-resisted = { $status } doesn't take: { $name } already has a status.
event-cured = { $icon } { $source } ends for { $name }.
event-lost-breath = { $name } loses { $amount } 🌬️
event-unguarded = { $icon } { $source } breaks the guard of { $name }.
event-idled = ⌛ { $name } ran out of time.
event-forfeited = 🏳️ { $name } forfeits.

## A hit's breakdown

why-title = 🔍 The last hit, step by step
why-heading = **{ $source }**: { $name } loses **{ $amount }** ⚡
why-footer = Each comparison is worth between the attack's minimum and maximum. Some attacks count only part of a stat.
why-compare = { $own } against { $against }: { PERCENT($weight) } of { $value }
why-flat = { $source }
why-spread = 🎲 Luck { SIGNED($value) }
why-level = 📶 Level ×{ $value }
why-weapon = 🗡️ Weapon ×{ $value }
why-frenzy = 🔥 The duel heats up ×{ $value }
why-scale = { $source } ×{ $value }
why-critical = 💥 Critical ×{ $value }
why-graze = 💨 A miss, which leaves { PERCENT($value) }
why-boost = { $source } { SIGNED($value) }
why-negate = { $source } cancels the hit
why-reduce = { $source } −{ PERCENT($value) }
why-reduction-cap = Reductions stop at { PERCENT($value) }
why-spare = { $source } never finishes anyone
why-survive = { $source } holds back the fatal blow
why-remaining = No more energy was left
## Bonuses in the log

event-dodged = { $source }: { $name } avoids the hit!
event-bonus = { $source } { SIGNED($share) }
event-healed-by = { $icon } { $source }: { $name } regains **{ $amount }** ⚡
event-knocked = { $icon } { $source }: { $name } loses { $amount } 🌬️
event-lingers = { $icon } { $source } takes hold on { $name }.
event-inflicted = { $icon } { $source }: { $status } for { $name }.
why-absorb = { $source } absorbs { $value }
