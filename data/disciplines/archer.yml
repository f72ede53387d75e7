icon: 🏹
order: 2
recommended_for: [canonnier, veteran]
strike: tir
# Each with the level that unlocks it.
spells:
  - [1, tir_handicapant]
  - [1, invisibilite]
  - [4, embuscade]
  - [8, piege]
  - [12, tir_precis]
  - [15, purge]
passives:
  - [20, detection]
  - [30, determination]
