icon: 🎯
breath: 1
aims: self
tags: [guard]
rules:
  - on: after
    do:
      - apply: { status: concentre, to: self }
