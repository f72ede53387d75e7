icon: 💤
lasts: own_turns
control: true
incapacitates: true
breaks_on: damage
player_seconds: 9
# 60 seconds.
immunity_rounds: 20
