icon: 🏃
breath: 0
aims: self
tags: [mobile]
figures:
  seconds: 10
  after_this_turn: { of: seconds, base: -3 }
rules:
  - on: after
    do:
      - apply: { status: en_fuite, to: self, seconds: after_this_turn }
