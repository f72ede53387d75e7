branch: combat
row: 3
order: 11
icon: ⚔️
ranks: 1
suits: melee
figures:
  damage: 0.15
  speed_bonus: 0.1
rules:
  - on: dealing
    if:
      - tag: melee
    do:
      - boost: damage
  - on: always
    do:
      - modify: { stat: speed, by: speed_bonus }
