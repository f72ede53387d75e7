icon: 🙅
breath: 1
aims: self
tags: [guard]
figures:
  parry: 0.45
rules:
  - on: after
    do:
      - apply: { status: protege, to: self }
  - on: after
    if:
      - not: { previous: protection }
    do:
      - apply: { status: carapace, to: self, power: parry, seconds: 3 }
