# Without a limit on uses, two Tanks would nearly always draw.
icon: 🧘
breath: 1
aims: self
tags: [guard]
figures:
  footing: 1.5
  footing_seconds: 9
  parry: 0.3
  max_uses: 2
  first: 0.08
  per_repeat: 0.03
requires:
  - below: [uses, max_uses]
rules:
  - on: after
    do:
      - alter: { to: self, stat: defense, share: { plus: first, each: per_repeat, per: streak } }
      - apply: { status: carapace, to: self, power: parry, seconds: 3 }
      - apply: { status: appuis, to: self, power: footing, seconds: footing_seconds }
