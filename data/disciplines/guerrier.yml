icon: 🪖
order: 1
recommended_for: [fantassin, tank, chevalier]
# Each with the level that unlocks it.
spells:
  - [1, coup_de_bouclier]
  - [4, tourbillon]
  - [8, grappin]
  - [15, purge]
  - [20, cri_de_guerre]
passives:
  - [30, determination]
