## Challenges

mode-ranked = ⚔️ Ranked duel
    .stakes = Winning earns glory ✨, and lost energy stays lost.
mode-friendly = 🤝 Friendly duel
    .stakes = No glory or energy at stake.
mode-levelled = ⚖️ Levelled duel
    .stakes = Both at the same level, without gear, talents or bonuses. No glory or energy at stake.
stakes-paid = Both earn experience and gems.
stakes-limit = Beyond { $count } duels a day against the same person, next to nothing.
stakes-unpaid =
    You two have had today's { $count } paid duels: this one pays { $glory ->
        [0] nothing.
       *[other] only { $glory } ✨, to the winner.
    }
entrant = { $icon } { $name } · { $class }, lv. { $level }
challenge-open = { $host } is looking for an opponent. Who dares?
challenge-aimed = { $host } challenges { $guest }!
challenge-tired = ⚠️ { $name } has only { PERCENT($share) } energy.
challenge-clock = ⏳ The challenge lapses { $when }.
challenge-withdrawn = { $host } withdrew the challenge.
challenge-declined = { $guest } declined the challenge from { $host }.
challenge-lapsed = Nobody answered the challenge from { $host }. `/fight` starts another.
rematch-met = Your opponent already wanted a rematch: the duel is on!
button-accept = Accept
button-decline = Decline

## The board

duel-title = { $mode } · Turn { $turn }/{ $limit }
duel-over = { $mode } · Over
duel-frenzy = 🔥 The duel heats up: attacks { SIGNED($boost) }
duel-prompt = ▶️ Your move, { $name }! You have { $breath } 🌬️
duel-clock = ⏳ Forfeit { $when }.
duel-moved = ⬇️ This duel goes on in another message.
duel-voided-unshown = The duel between { $host } and { $guest } could not be shown. It is called off, and nobody loses anything.
duel-voided-data = The rules changed during the duel between { $host } and { $guest }. It is called off, and nobody loses anything.
fighter-gauges =
    { $gauge }
    ⚡ **{ $energy }**/{ $max_energy } · 🌬️ **{ $breath }**/{ $max_breath } · 🫁 +{ $recovery }
    🗡️ { $attack } · 🛡️ { $defense } · 🚀 { $speed }
button-attack = { $name } · { $cost } 🌬️
button-attack-winded = { $name } · { $cost } 🌬️ ({ PERCENT($chance) })
button-attack-spent = { $name } (no effect)
button-why = Why?
button-forfeit = Forfeit
button-rematch = Rematch
ping-begins = ⚔️ On guard! { $first } opens the duel against { $second }.
ping-hurry = ⏳ { $player }, only { $seconds } seconds left to play!

## The end

verdict-won = 🏆 { $name } wins the duel!
verdict-double = 🤝 A draw: both fall at once.
verdict-limit = 🤝 A draw: nobody gave way by the last turn.
reward = { $name }: { $gains }
gain-glory = +{ $amount } ✨
gain-gems = +{ $amount } 💎
gain-experience = +{ $amount } XP
gain-level = 🎉 level { $level }!
duel-voided-admin = An admin called off the duel between { $host } and { $guest }. Nobody loses anything.
gain-league = { $icon } { $league } league!
announce-league = { $icon } { $player } enters the **{ $league }** league!

## Against the computer

mode-ghost = 👻 Arena
mode-practice = 🤖 Medium practice
    .easy = 🤖 Easy practice
    .hard = 🤖 Hard practice
name-computer = {"**"}Computer**
name-ghost = {"**"}Ghost of { $name }**
duel-abandoned = ⌛ Your last duel went { $minutes } minutes without you, so you forfeited it.
refusal-sparring = You are in a duel against the computer. Finish it first: `/fight` shows it again.
    .other = { $name } is fighting the computer. Try again in a moment.
refusal-no-ghost = The arena pits you against another member's ghost, and nobody else here is level { $level } yet. Meanwhile, try `/practice`.
