icon: 📿
order: 3
recommended_for: [paladin, mage]
# Each with the level that unlocks it.
spells:
  - [1, chatiment]
  - [1, soin]
  - [4, mezz]
  - [10, purification]
  - [15, purge]
  - [20, mezz_de_zone]
  - [25, resurrection]
passives:
  - [30, determination]
