icon: 💪
lasts: own_turns
figures:
  per_level: 0.2
rules:
  - on: dealing
    do:
      - boost: { each: per_level, per: power }
