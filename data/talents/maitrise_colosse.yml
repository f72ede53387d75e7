branch: survie
row: 3
order: 12
icon: ⛰️
ranks: 5
masters: colosse
figures:
  reduction: { per_level: 0.005 }
  big: 0.15
rules:
  - on: taking
    if:
      - at_least: [hit_share, big]
    do:
      - reduce: reduction
