icon: 🏃
lasts: own_turns
rules:
  - on: turn_start
    do: [lose_turn]
  - on: expire
    do:
      - special: flee
