# The weekly raid. It opens on Friday and closes as Sunday ends, in the server's time zone.

min_level: 8
opens_at_hour: 18
# One a week, in turn. Each needs a tactic with `shared: true`.
bosses: [leviathan, colosse_d_airain, phenix]

# For each player and each day.
attempts: 3
rounds: 8
# An attempt meets the boss at the player's own level, with its energy multiplied by this: builds grow
# faster than monsters do. Each thousandth of that energy is a point, which the server's boss loses.
attempt_energy: { base: 1.9, per_level: 0.03, cap: 3.4 }
# An attempt's experience, in ordinary kills, if it took the whole of that energy.
attempt_kills: 8

# The server's boss has this many points for each player who fought in the last seven days, less
# `spared_players`: on a small server one absence weighs more.
points_per_player: 1150
spared_players: 1
# That is multiplied by its vigour, which starts at 1 and follows the server's results. Three falls
# are worth one escape, so it settles where the boss falls three weeks in four.
vigour: { after_a_fall: 1.05, after_an_escape: 0.864, least: 0.2, most: 4 }

# For everyone who scored.
fallen: { gems: 200, riozs: 60 }
escaped: { gems: 80, riozs: 20 }
