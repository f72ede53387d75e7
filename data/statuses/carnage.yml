icon: 🩸
lasts: own_turns
per_source: true
figures:
  window: 3
rules:
  - on: dealing
    do:
      - boost: { each: power, per: stacks }
  # A hit keeps the stacks, and adds none.
  - on: dealt
    do:
      - apply: { status: carnage, to: self, power: power, seconds: window, max_stacks: stacks }
