icon: 💫
lasts: own_turns
control: true
incapacitates: true
# 30 seconds.
immunity_rounds: 10
