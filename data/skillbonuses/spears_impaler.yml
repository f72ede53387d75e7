isEnabled: true
skillType: SPEARS
bonusType: COOLDOWN
unlockTier: 4
baseValue: 4
scalingPerLevel: 0.05
cooldownSeconds: 45
icon: 🗼
duelWeight: heavy
figures:
  cooldown_whole_seconds: { of: cooldownSeconds }
  damage_bonus: { of: calculateValue, base: -1, weighted: true }
  duration_seconds: 3
  hold_chance: { base: 1, helper: true, weighted: true }
rules:
  - on: dealing
    if:
      - not: { target_has: racine }
    cooldown: cooldown_whole_seconds
    do:
      - boost: damage_bonus
      - apply: { status: racine, seconds: duration_seconds, chance: hold_chance }
