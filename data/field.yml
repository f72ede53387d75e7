# The field: hunts and field duels. Chances and shares are fractions: 0.25 means 25 %.

# What every fighter has beside its attacks. Only hunters can flee, and a
# monster takes the stairs only if it `climbs`.
strike: frappe
flee: fuite
wait: attente
# The guard that any hunter can raise against an announced blow.
parry: parade
moves: [vers_rempart, vers_abri, vers_decouvert]

# The side that has dealt more damage wins once this round is over.
round_limit: 20
# Each colour of level gap adds this share of damage one way, and takes it the other.
gap: { levels_per_colour: 2, colours: 3, per_colour: 0.08 }
# Under this share of energy speed falls evenly, to `slowest` of itself at zero.
wounded: { below: 0.333333, slowest: 0.5 }

# Out of combat, after this long without a hit given or taken. A fighter then
# regenerates, by `most_energy` at most in one fight, and gets its breath back faster.
calm: { after_seconds: 5, energy_per_second: 0.1, most_energy: 0.3, breath_times: 2 }
# A caster this many times faster than every enemy needs no preparation.
quick_cast: 1.5
# A fall from a rampart costs this share of maximum energy.
fall_damage: 0.1
# A side that no enemy has seen at the end of this many rounds in a row is revealed.
unseen_rounds: 3
# Damage that a monster has no way to answer is counted as a share of its energy.
# Once the count reaches `trips_at`, that monster pays nothing.
exploit: { trips_at: 0.5, fades_per_round: 0.02 }
