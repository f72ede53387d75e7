icon: 💫
breath: 4
tags: [spell, melee]
cooldown_seconds: 12
figures:
  stun_seconds: { base: 2, per_level: 0.01, max: 3 }
strike:
  min: 30
  avg: 70
  max: 110
  compare:
    - { own: attack, against: target_defense, weight: 1 }
crit: 0.05
miss: 0.05
rules:
  - on: after
    do:
      - apply: { status: assomme, seconds: stun_seconds }
