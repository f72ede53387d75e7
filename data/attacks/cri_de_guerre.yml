icon: 📣
breath: 3
aims: self
tags: [spell]
cooldown_seconds: 24
figures:
  strength: 2
  duration_seconds: 12
rules:
  - on: after
    do:
      - apply: { status: force, to: allies, power: strength, seconds: duration_seconds }
