command-revoir = replay
    .help = Your last fights, turn by turn

replays-empty = You have no recent fight to replay.
replays-line = `{ $number }` { $icon } against { $rival }, { $when }
replays-footer = Duels between players are kept for { $duels } days, other fights for { $others }.
replay-title = { $fight } · { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
replay-turn = Turn { $turn }/{ $last }
replay-axis = Energy, turn by turn
menu-replays = Replay a fight
menu-turns = Go to a turn
button-turn-by-turn = Turn by turn
refusal-replay-gone = This fight can't be replayed: it is too old, or never came to an end. `/replay` lists yours.

replays-duels = My duels
replays-hunts = My hunts
replay-sides = { $own } against { $others }
button-summary = Summary
card-won = Victory
card-lost = Empty-handed
card-drawn = Draw
card-party = The party
card-monsters = The monsters
