## A fight's log

stat-attack = attaque
stat-defense = défense
stat-speed = vitesse
event-used = { $name } utilise { $source }.
event-winded = 😮‍💨 { $name } manque de souffle : { $source } ne part pas.
event-strained = 😮‍💨 À bout de souffle, { $name } y arrive quand même !
event-spent = { $icon } { $name } tente { $source }, qui n'a plus d'effet.
event-nothing-to-copy = Mais il n'y a rien à renvoyer.
event-lost-turn = { $icon } { $source } : { $name } perd son tour.
event-hit = { $name } perd **{ $amount }** ⚡
event-critical = 💥 Critique ! { $name } perd **{ $amount }** ⚡
event-graze = Raté ! { $name } ne perd que **{ $amount }** ⚡
event-miss = Raté ! { $name } n'a rien.
event-harmless = { $name } n'a rien.
event-hurt-harmless = { $icon } { $source } : { $name } n'a rien.
event-hurt = { $icon } { $source } : { $name } perd **{ $amount }** ⚡
event-healed = 💚 { $name } regagne **{ $amount }** ⚡
event-saved = { $icon } { $source } : { $name } échappe à la mort !
event-altered = { $arrow } { $name } : { $stat } { SIGNED($change) }
event-gained = { $name } : { $status }
event-resisted = { $status } ne prend pas : { $name } a déjà une altération.
event-cured = { $icon } { $source } prend fin pour { $name }.
event-unguarded = { $icon } { $source } brise la garde { DE($name) }.
event-idled = ⌛ { $name } a laissé passer le temps.
event-forfeited = 🏳️ { $name } abandonne.

## A hit's breakdown

why-heading = { $source } : { $name } perd **{ $amount }** ⚡
why-compare = { $own } contre { $against } : { PERCENT($weight) } de { $value }
why-flat = { $source }
why-spread = 🎲 Hasard { SIGNED($value) }
why-level = 📶 Barème du niveau { CHANGE($value) }
why-weapon = 🗡️ Arme { CHANGE($value) }
why-frenzy = 🔥 Le duel s'emballe { CHANGE($value) }
why-scale = { $source } { CHANGE($value) }
why-critical = 💥 Critique { CHANGE($value) }
why-graze = 💨 Raté : une éraflure, de { PERCENT($value) }
why-boost = { $source } { SIGNED($value) }
why-negate = { $source } annule le coup
why-reduce = { $source } −{ PERCENT($value) }
why-reduction-cap = Les réductions s'arrêtent à { PERCENT($value) }
why-spare = { $source } n'achève jamais
why-survive = { $source } retient le coup fatal
why-remaining = Il ne restait pas plus d'énergie
## Bonuses in the log

event-dodged = { $source } : { $name } évite le coup !
event-healed-by = { $icon } { $source } : { $name } regagne **{ $amount }** ⚡
event-knocked = { $icon } { $source } : { $name } perd { $amount } de souffle.
event-inflicted = { $icon } { $source } : { $status } pour { $name }.
why-absorb = { $source } absorbe { $value }

event-triggered = { $icon } { $source } se déclenche ({ $name }).
event-shaken = { $icon } { $source } bouscule { $name }.
event-down = 💀 { $name } tombe.

## The pages of Pourquoi ?

why-hit = 🔍 Coup { $number } sur { $hits }, pas à pas
why-total = Total : **{ $amount }**
why-entry = { $source } · { $name } −{ $amount }
why-log = Le récit complet
menu-hits = Un autre coup, ou le récit

## The board's story: an action, then what came of it

story-action = { $action } : { $outcome }
story-damage = {"**"}−{ $amount }**
story-back = {"**"}−{ $amount }** en retour
story-lost = subit −{ $amount }
story-heal = 💚 +{ $amount }
story-gain = +{ $amount }
story-critical = 💥 critique
story-missed = raté
story-grazed = éraflure
story-harmless = sans dégâts
story-fired = { $source } !
story-on-self = { $effect } pour soi
story-breath = −{ $amount } de souffle
story-resisted = { $status } sans effet
story-strained = à bout de souffle
story-free-strike = dans le dos
story-nothing-to-copy = rien à renvoyer
story-unseen = invisible
story-lost-turn = tour perdu
story-forfeit = abandon

story-dealt = {"**"}{ $amount }** de dégâts
why-footer = Chaque comparaison vaut entre le minimum et le maximum de l'attaque, et peut ne compter qu'une part d'une statistique.
story-misses = ({ COUNT($count, "raté", "ratés") })
why-share = { $source } : { PERCENT($share) } d'un coup de { $hit }
why-weapon-type = ⚔️ Type d'arme { CHANGE($value) }
why-handling = 🎭 Maniement de la classe { CHANGE($value) }
why-monster = 👾 Monstre de ce niveau { CHANGE($value) }
why-allowance = 🛡️ Face à ton armure { CHANGE($value) }
why-pack = 🐾 En meute { CHANGE($value) }
why-party = 👥 Face à un groupe { CHANGE($value) }
why-elite = ⭐ Élite { CHANGE($value) }
why-boss = 👑 Boss { CHANGE($value) }
story-double-strike = coup double

## Announced moves

event-announced = { $name } annonce { $source }…
event-foiled = ✅ { $source } échoue.
event-avoided = ✅ { $name } y échappe.
event-phase = 💢 { $name } change de tactique : phase { $phase } !
event-summoned = ➕ { $name } apparaît.
event-dismissed = { $name } disparaît.
story-phase = phase { $phase }
story-announced = prépare un coup
story-foiled = coup déjoué
story-too-long = Le récit complet est sous **Pourquoi ?**
