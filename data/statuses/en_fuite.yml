icon: 🏃
lasts: own_turns
# Not even a free strike.
forbids: basic
rules:
  - on: turn_start
    do: [lose_turn]
  - on: expire
    do:
      - special: flee
