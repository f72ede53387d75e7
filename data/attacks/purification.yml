icon: 💧
breath: 2
aims: ally
tags: [spell]
cooldown_seconds: 6
requires:
  - target_controlled
rules:
  - on: after
    do: [release]
