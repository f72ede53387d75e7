icon: 🐢
lasts: enemy_turns
per_source: true
rules:
  - on: taking
    do:
      - reduce: { each: power, per: stacks }
