icon: 🙅
breath: 1
aims: self
tags: [guard]
rules:
  - on: after
    do:
      - apply: { status: protege, to: self }
