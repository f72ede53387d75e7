branch: combat
row: 4
order: 15
icon: ☄️
ranks: 1
capstone: true
figures:
  damage: 0.15
  heal: 0.1
rules:
  - on: dealing
    do:
      - boost: damage
  - on: kill
    do:
      - heal: { amount: { each: heal, per: full_energy } }
