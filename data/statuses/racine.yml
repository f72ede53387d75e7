icon: ⛓️
lasts: own_turns
forbids: mobile
