# A newcomer meets one thing at a time. Each of these is the level that brings it.
# The class comes with the first hunt's end, and the first duel at `min_level` of duels.yml.

# The weapon strike, the choice of a target, Pourquoi ? and Fiches, on a lone hunter's board.
# Under it, a hunt meets one ordinary monster.
fight_tools: 2
weapon: 3
gear: 4
talents: 5
# Under it, no hunt meets an elite.
elites: 5
discipline: 6
second_weapon: 7
# Under it, no hunt is fought among trees or by a rampart.
terrain: 7
# The first duel is no longer suggested from this level.
last: 10
