icon: 🎯
breath: 1
tags: [guard]
rules:
  - on: after
    do:
      - apply: { status: concentre, to: self }
