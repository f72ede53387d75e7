icon: 🐢
breath: 6
aims: self
figures:
  reduction: 0.4
rules:
  - on: after
    do:
      - apply: { status: carapace, to: allies, power: reduction, seconds: 3 }
