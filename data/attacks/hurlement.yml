icon: 📣
breath: 6
aims: self
figures:
  level: 2
rules:
  - on: after
    do:
      - apply: { status: force, to: allies, power: level, seconds: 6 }
