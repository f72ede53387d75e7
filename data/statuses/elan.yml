icon: 🔺
lasts: own_turns
per_source: true
fades: true
rules:
  - on: dealing
    do:
      - boost: { each: power, per: stacks }
