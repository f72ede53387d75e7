icon: 💤
breath: 4
tags: [spell, ranged]
cooldown_seconds: 15
figures:
  sleep_seconds: { base: 30, per_level: 0.3, max: 60 }
rules:
  - on: after
    do:
      - apply: { status: sommeil, seconds: sleep_seconds }
