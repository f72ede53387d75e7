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
event-recoil = Contrecoup : { $name } perd **{ $amount }** ⚡
event-healed = 💚 { $name } regagne **{ $amount }** ⚡
event-saved = { $icon } { $source } : { $name } échappe à la mort !
event-altered = { $arrow } { $name } : { $stat } { SIGNED($change) }
event-gained = { $name } : { $status }
event-resisted = { $status } ne prend pas : { $name } a déjà une altération.
event-cured = { $icon } { $source } prend fin pour { $name }.
event-lost-breath = { $name } perd { $amount } 🌬️
event-unguarded = { $icon } { $source } brise la garde de { $name }.
event-idled = ⌛ { $name } a laissé passer le temps.
event-forfeited = 🏳️ { $name } abandonne.

## A hit's breakdown

why-title = 🔍 Le dernier coup, pas à pas
why-heading = **{ $source }** : { $name } perd **{ $amount }** ⚡
why-footer = Chaque comparaison vaut entre le minimum et le maximum de l'attaque. Certaines attaques ne comptent qu'une part d'une statistique.
why-compare = { $own } contre { $against } : { PERCENT($weight) } de { $value }
why-flat = { $source }
why-spread = 🎲 Hasard { SIGNED($value) }
why-level = 📶 Niveau ×{ $value }
why-weapon = 🗡️ Arme ×{ $value }
why-frenzy = 🔥 Le duel s'emballe ×{ $value }
why-scale = { $source } ×{ $value }
why-critical = 💥 Critique ×{ $value }
why-graze = 💨 Raté, il en reste { PERCENT($value) }
why-boost = { $source } { SIGNED($value) }
why-negate = { $source } annule le coup
why-reduce = { $source } −{ PERCENT($value) }
why-reduction-cap = Les réductions s'arrêtent à { PERCENT($value) }
why-spare = { $source } n'achève jamais
why-survive = { $source } retient le coup fatal
why-remaining = Il ne restait pas plus d'énergie
## Bonuses in the log

event-dodged = { $source } : { $name } évite le coup !
event-bonus = { $source } { SIGNED($share) }
event-healed-by = { $icon } { $source } : { $name } regagne **{ $amount }** ⚡
event-knocked = { $icon } { $source } : { $name } perd { $amount } 🌬️
event-lingers = { $icon } { $source } agit sur { $name }.
event-inflicted = { $icon } { $source } : { $status } pour { $name }.
why-absorb = { $source } absorbe { $value }
