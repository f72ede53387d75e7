icon: 🪤
breath: 3
tags: [spell, ranged]
cooldown_seconds: 9
figures:
  root_seconds: 4
rules:
  - on: after
    do:
      - apply: { status: immobilise, seconds: root_seconds }
