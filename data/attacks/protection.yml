icon: 🙅
breath: 1
aims: self
tags: [guard]
figures:
  parry: 0.6
rules:
  - on: after
    do:
      - apply: { status: protege, to: self }
      - apply: { status: carapace, to: self, power: parry, seconds: 3 }
