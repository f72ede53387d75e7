isEnabled: true
skillType: TRIDENTS
bonusType: CONDITIONAL
unlockTier: 3
baseValue: 0.35
scalingPerLevel: 0.007
icon: 🏄
figures:
  damage_bonus: { of: calculateValue, base: 0.16, weighted: true }
  max_damage_bonus: { of: damage_bonus, times: 1.5, weighted: true }
rules:
  - on: dealing
    if:
      - arena: water
      - not: { arena: rain }
    do:
      - boost: damage_bonus
  - on: dealing
    if:
      - arena: rain
      - not: { arena: water }
    do:
      - boost: damage_bonus
  - on: dealing
    if:
      - arena: water
      - arena: rain
    do:
      - boost: max_damage_bonus
