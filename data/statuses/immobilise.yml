icon: 🪤
lasts: own_turns
control: true
forbids: mobile
breaks_on: hit
# 20 seconds.
immunity_rounds: 7
