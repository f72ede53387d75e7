icon: 🌙
breath: 8
tags: [spell, ranged]
cooldown_seconds: 30
figures:
  sleep_seconds: { base: 30, per_level: 0.3, max: 60 }
  edge_seconds: { of: sleep_seconds, times: 0.5 }
rules:
  - on: after
    do:
      - apply: { status: sommeil, seconds: sleep_seconds }
      - apply: { status: sommeil, to: others, seconds: edge_seconds }
