## A fight's log

stat-attack = attack
stat-defense = defence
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
event-healed = 💚 { $name } regains **{ $amount }** ⚡
event-saved = { $icon } { $source }: { $name } cheats death!
event-altered = { $arrow } { $name }: { $stat } { SIGNED($change) }
event-gained = { $name }: { $status }
event-resisted = { $status } doesn't take: { $name } already has a status.
event-cured = { $icon } { $source } ends for { $name }.
event-unguarded = { $icon } { $source } breaks { $name }'s guard.
event-idled = ⌛ { $name } ran out of time.
event-forfeited = 🏳️ { $name } forfeits.

## A hit's breakdown

why-heading = { $source }: { $name } loses **{ $amount }** ⚡
why-compare = { $own } against { $against }: { PERCENT($weight) } of { $value }
why-flat = { $source }
why-spread = 🎲 Luck { SIGNED($value) }
why-level = 📶 Scale of the level { CHANGE($value) }
why-weapon = 🗡️ Weapon { CHANGE($value) }
why-frenzy = 🔥 The duel heats up { CHANGE($value) }
why-scale = { $source } { CHANGE($value) }
why-critical = 💥 Critical { CHANGE($value) }
why-graze = 💨 A miss, which grazes for { PERCENT($value) }
why-boost = { $source } { SIGNED($value) }
why-negate = { $source } cancels the hit
why-reduce = { $source } −{ PERCENT($value) }
why-reduction-cap = Reductions stop at { PERCENT($value) }
why-spare = { $source } never finishes anyone
why-survive = { $source } holds back the fatal blow
why-remaining = No more energy was left
## Bonuses in the log

event-dodged = { $source }: { $name } avoids the hit!
event-healed-by = { $icon } { $source }: { $name } regains **{ $amount }** ⚡
event-knocked = { $icon } { $source }: { $name } loses { $amount } breath.
event-inflicted = { $icon } { $source }: { $status } for { $name }.
why-absorb = { $source } absorbs { $value }

event-triggered = { $icon } { $source } goes off ({ $name }).
event-shaken = { $icon } { $source } shakes { $name }.
event-down = 💀 { $name } falls.

## The pages of Why?

why-hit = 🔍 Hit { $number } of { $hits }, step by step
why-total = Total: **{ $amount }**
why-entry = { $source } · { $name } −{ $amount }
why-log = The full story
menu-hits = Another hit, or the full story

## The board's story: an action, then what came of it

story-action = { $action }: { $outcome }
story-damage = {"**"}−{ $amount }**
story-back = {"**"}−{ $amount }** to self
story-lost = takes −{ $amount }
story-heal = 💚 +{ $amount }
story-gain = +{ $amount }
story-critical = 💥 critical
story-missed = missed
story-grazed = graze
story-harmless = no damage
story-fired = { $source }!
story-on-self = { $effect } to self
story-breath = −{ $amount } breath
story-resisted = { $status } has no effect
story-strained = out of breath
story-free-strike = from behind
story-nothing-to-copy = nothing to return
story-unseen = unseen
story-lost-turn = turn lost
story-forfeit = forfeit

story-dealt = {"**"}{ $amount }** damage
why-footer = Each comparison is worth between the attack's minimum and maximum, and may count only part of a stat.
story-misses = ({ COUNT($count, "miss", "misses") })
why-share = { $source }: { PERCENT($share) } of a hit of { $hit }
why-weapon-type = ⚔️ Weapon type { CHANGE($value) }
why-handling = 🎭 The class's handling { CHANGE($value) }
why-monster = 👾 A monster of this level { CHANGE($value) }
why-allowance = 🛡️ Against your armour { CHANGE($value) }
why-pack = 🐾 In a pack { CHANGE($value) }
why-party = 👥 Against a party { CHANGE($value) }
why-elite = ⭐ Elite { CHANGE($value) }
why-boss = 👑 Boss { CHANGE($value) }
story-double-strike = double strike

## Announced moves

event-announced = { $name } announces { $source }…
event-foiled = ✅ { $source } fails.
event-avoided = ✅ { $name } escapes it.
event-phase = 💢 { $name } changes tactics: phase { $phase }!
event-summoned = ➕ { $name } appears.
event-dismissed = { $name } vanishes.
story-phase = phase { $phase }
story-announced = winds up
story-foiled = move foiled
story-too-long = The whole story is under **Why?**
