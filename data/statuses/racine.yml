icon: ⛓️
lasts: own_turns
control: true
forbids: mobile
