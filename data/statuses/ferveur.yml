icon: 🔺
lasts: own_turns
per_source: true
rules:
  - on: dealing
    do:
      - boost: { each: power, per: stacks }
