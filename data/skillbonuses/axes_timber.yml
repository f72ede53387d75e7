isEnabled: true
skillType: AXES
bonusType: PASSIVE
unlockTier: 4
icon: 🪵
figures:
  damage_bonus: { base: 0.1, per_level: 0.002, weighted: true }
  shield_disable: { base: 0.3, per_level: 0.003, weighted: true }
rules:
  - on: dealing
    do:
      - boost: damage_bonus
  - on: dealing
    chance: shield_disable
    do:
      - unguard
