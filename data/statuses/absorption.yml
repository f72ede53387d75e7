icon: 💛
lasts: enemy_turns
per_source: true
absorbs: true
