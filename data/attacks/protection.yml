icon: 🙅
breath: 1
tags: [guard]
rules:
  - on: after
    do:
      - apply: { status: protege, to: self }
