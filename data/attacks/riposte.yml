# It copies the attacks tagged `copyable`.
icon: 🥊
breath: 5
tags: [guard]
rules:
  - on: after
    do:
      - special: copy
