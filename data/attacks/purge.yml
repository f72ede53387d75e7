icon: 🧼
breath: 0
aims: self
tags: [spell, unbinding]
cooldown_seconds: 60
requires:
  - target_controlled
rules:
  - on: after
    do: [release]
