icon: 🗡️
figures:
  size: 1.07
rules:
  - on: dealing
    if:
      - tag: basic
    do:
      - boost: size
