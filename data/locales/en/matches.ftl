spell-recharging = { $name } (⏳ { $rounds })
spell-barred = { $name } (not now)

## Challenges

mode-ranked = ⚔️ Ranked duel
    .stakes = Glory ✨ and rating are at stake; lost energy returns slowly.
mode-friendly = 🤝 Friendly duel
    .stakes = No glory or energy at stake.
mode-levelled = ⚖️ Levelled duel
    .stakes = Both at the same level, without gear, talents or bonuses. No glory or energy at stake.
mode-integral = 📜 Integral duel
    .stakes = True levels, bonuses in full, and the duel never heats up: draws are common. No glory or energy at stake.
stakes-paid = Both earn experience and gems.
stakes-limit = Beyond { $count } duels a day against the same person, nothing.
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
button-accept = Accept
button-decline = Decline

## The board

duel-title = { $mode } · Turn { $turn }/{ $limit }
duel-over = { $mode } · Over
duel-frenzy = 🔥 The duel heats up: attacks { SIGNED($boost) }
duel-prompt = ▶️ Your move, { $name }! Breath: { $breath } 🌬️
duel-clock = ⏳ Forfeit { $when }.
duel-moved = ⬇️ This fight goes on in another message.
duel-voided-unshown = The duel between { $host } and { $guest } could not be shown. It is called off, and nobody loses anything.
duel-voided-data = The rules changed during the duel between { $host } and { $guest }. It is called off, and nobody loses anything.
fight-voided-damaged = I can no longer read this fight. It is called off, and nobody loses anything.
fighter-gauges =
    { $gauge }
    ⚡ Energy **{ $energy }**/{ $max_energy }
    🌬️ Breath **{ $breath }**/{ $max_breath }, +{ $recovery } a turn
    Attack { $attack } · Defence { $defense } · Speed { $speed }
button-attack = { $name } · { $cost }
button-attack-winded = { $name } · { $cost } ({ PERCENT($chance) })
button-attack-spent = { $name } (no effect)
button-why = Why?
button-forfeit = Forfeit
button-rematch = Rematch
ping-hurry = ⏳ { $player }, only { $seconds } seconds left to play!

## The end

verdict-won = 🏆 { $name } wins the duel!
verdict-double = 🤝 A draw: both fall at once.
verdict-limit = 🤝 A draw: nobody gave way by the last turn.
reward = { $name }: { $gains }
gain-glory = +{ $amount } glory ✨
gain-gems = +{ COUNT($amount, "gem", "gems") } 💎
gain-experience = +{ $amount } XP
gain-level = 🎉 **Level { $level }!**
duel-voided-admin = An admin called off the duel between { $host } and { $guest }. Nobody loses anything.
gain-league = { $icon } **{ $league } league!**

## Against the computer

mode-ghost = 👻 Arena
mode-practice = 🤖 Medium practice
    .easy = 🤖 Easy practice
    .hard = 🤖 Hard practice
name-computer = {"**"}Computer**
name-ghost = {"**"}{ $name }'s ghost**
duel-abandoned = ⌛ Your last duel went { $minutes } minutes without you, so you forfeited it.
refusal-sparring = You are in a duel against the computer. Finish it first: `/fight` shows it again.
    .other = { $name } is fighting the computer. Try again in a moment.

gain-riozs = +{ COUNT($amount, "Rioz", "Riozs") }
drop-kept = 🎁 { $piece }
drop-sold = 💰 { $piece }: bag full, sold for { $price } 💎

hunt-title = { $zone } · Round { $round }/{ $limit }
hunt-over = { $zone } · Over
foe-elite = Elite { $name }
foe-line = { $mark }{ $icon } { $name } · { $colour } lv. { $level }
hunt-won = 🏆 Victory!
hunt-fled = { $name } goes home empty-handed.
hunt-outlasted = ⌛ The monsters had the upper hand and move off. Nothing for { $name }.
hunt-died = 🤕 { $name } gets back up{ $lost ->
        [0] {""}
       *[other] , { $lost } XP the poorer
    }. Duels reopen { $when }.
hunt-voided = This hunt was called off, at no cost to you.
hunt-abandoned = ⌛ Your last hunt was left for { $minutes } minutes, so you tried to flee.
withheld-farming = 🚫 Too many elites too quickly: they pay nothing for now. This lifts { $when }.
withheld-capped = A monster of too high a level counted only as level { $level }.
withheld-too-easy = An elite too weak for your weapon didn't train it.
unlock-duels = 🔓 Duels are open to you!
unlock-zone = 🔓 New zone: { $zone }
event-fled = 🏃 { $name } gets away.
why-gap = 🎚️ Level gap { CHANGE($value) }
menu-target = Change target
button-auto = Auto
button-again = Again
refusal-hunting = You are on a hunt. Finish it first: `/hunt` shows it again.
    .other = { $name } is on a hunt. Try again in a moment.
refusal-wounded = 🤕 You are still wounded from your hunt. Duels reopen { $when }.
    .other = 🤕 { $name } is recovering from a hunt. Try again { $when }.
withheld-share = An elite leaves you loot, and a boss pays you at all, only if your damage and healing come to { PERCENT($share) } of its energy.
withheld-riozs = Bosses pay Riozs once a day. The next ones { $when }.
party-title = { $zone } · Party hunt
party-call = { $host } is going hunting, { $most } at most. Who's in?
party-clock = ⏳ Unless it leaves, the party breaks up { $when }.
party-dropped = { $host }'s hunt didn't happen, or was called off at no cost. `/hunt party` starts another.
party-turn-clock = ⏳ Automatic strike { $when }.
button-join = Join
button-depart = Set off
button-leave = Back out
withheld-no-kill = The monsters withdrew with none fallen: only kills pay.
withheld-lair = A lair gives no gems or items.

## The ladder

glory-why = Glory: { $elo } for this result, with a { PERCENT($chance) } chance to win, and { $start } as a head start
    .ghost = , cut to { $glory } against a ghost
glory-never-lost = A defeat costs no glory.

## Replays

button-replay = Replay
duel-voided-departure = This duel was called off by a departure. Nobody loses anything.

## The account

name-gone = Anonymous

gain-skill = { $icon } { $name } lv. { $level }
gain-bonus = 🔓 Bonus: { $name }

refusal-fighting = You are in a fight in { $channel }. Finish it first: `/fight`, there, shows it again.
    .other = { $name } is in a fight in { $channel }. Try again once it is over.
refusal-level = Duels open at level { $needed }, and you are level { $level }. `/hunt` will soon get you there.
    .other = Duels open at level { $needed }, and { $name } is level { $level }. Challenge someone else meanwhile.
refusal-challenge-closed = This challenge is no longer open. Start your own with `/fight`.
refusal-not-yours = This fight is not yours. Start your own with `/fight` or `/hunt`.
refusal-not-your-turn = It is not your turn: wait for it to come.
refusal-turn-ending = This turn's time is up. The fight will show again in a moment.
refusal-fight-over = This duel is over. `/fight` starts another.
refusal-barred = You can't do that right now. Pick another action.
refusal-no-hit-yet = Nothing has happened yet. Come back after the first action.

## Gauges and sheets

gauge-player = { $entrant } { $energy }/{ $max_energy } ⚡ · { $breath } 🌬️
gauge-monster = { $entrant } { $energy } ⚡ · { $colour } lv. { $level }
board-legend = ⚡ energy · 🌬️ breath, spent on attacks
board-first-hunt = Empty your opponent's energy ⚡. An attack costs breath 🌬️; if you are short, the % is its chance to work. **Auto** plays for you.
unlock-terrain = 🔓 Trees and ramparts: on hunts, where you stand now matters.
menu-target-state = { $energy } energy · { $place }
menu-moves = Move
menu-spells-and-moves = Spell or move
menu-other-actions = Another action
button-sheets = Sheets
button-back-to-fight = Back
button-zones = Zones
sheet-title = 📋 Sheets{ $pages ->
        [one] {""}
       *[other] {" "}· { $page }/{ $pages }
    }
sheet-coming = ⏳ Next turn: { $name }
sheet-ready = ready
sheet-bonuses = Bonuses, as they count here
sheet-powers = Powers
sheet-attacks = Attacks, and the breath that they cost
menu-sheets = Another sheet

## Giving up

forfeit-title = 🏳️ Forfeit?
forfeit-cost = You lose the duel, with no reward.
    .ranked = You lose the duel and all your energy, with no reward.
forfeit-clock = To fight on, ignore this message: the turn's clock is still running.
forfeit-done = 🏳️ You have forfeited the duel.
hunt-died-before-duels = 🤕 { $name } gets back up, { $lost ->
        [0] with nothing lost
       *[other] { $lost } XP the poorer
    }.

## Level sync and the rating

challenge-player = { $entrant } · { $league } rated { $rating }
challenge-synced = ⚖️ Level, talents and gear come down to the lower of the two.
    .at = ⚖️ At level { $level }: talents and gear come down to the lower.
sheet-synced = ⚖️ Level { $level } outside this duel
gain-rating = rating { $rating } (+{ $change })
    .down = rating { $rating } (−{ $change })
glory-sure = No glory: with a { PERCENT($chance) } chance to win, it was a foregone conclusion.
name-house-ghost = {"**"}The arena's ghost**
refusal-tired = A ranked duel takes { PERCENT($share) } of your energy, which you will have { $when }. A friendly duel needs none.
    .other = A ranked duel takes { PERCENT($share) } energy, which { $name } will have { $when }. A friendly duel needs none.
glory-given-up = , cut to { $glory } for a duel given up early

## Announced moves

threat-aimed = ⚠️ **{ $blow }** is about to strike { $mark }!
threat-coming = ⚠️ **{ $blow }** is about to strike!
threat-waits = ⚠️ **{ $blow }** will punish any blow!
threat-safe = ✅ You have nothing more to fear from **{ $blow }**.
threat-opening = 🔓 { $name } is wide open: hit hard!
answer-guard = 🛡️ Parry it: { $actions }.
answer-guard-ally = 🛡️ Parry it for { $mark }: { $actions }.
answer-cover = 🌳 Put the trees between you: { $actions }.
answer-interrupt = ✋ Interrupting it takes blows worth { $breath } 🌬️: { $actions }.
answer-interrupt-together = ✋ Interrupt it with blows worth { $breath } 🌬️ between you: { $actions }.
answer-interrupt-missed = ✋ It would take blows worth { $breath } 🌬️, and none of yours can do it.
answer-kill = 🎯 Bring down { $name } { $rounds ->
        [one] this very round
       *[other] within { $rounds } rounds
    }.
answer-hold-back = ⏸️ Don't strike { $name }: { $actions }.
gauge-phase = phase { $phase }/{ $phases }
sheet-announced = Announced moves

## Trails, the day's pay, parties and floors

trail-found = 🐾 A boss's trail! You have { $held }.
trail-needed = 🐾 Meeting this boss again today takes a trail. You have { $held }.
trail-taken = 🐾 This hunt takes one of your trails.
trail-party = 🐾 It takes a trail from whoever has beaten this boss today.
trail-lacking = 🐾 Meeting this boss again today takes a trail, which hunts may find.
withheld-diminished = 🌙 A long day: { PERCENT($share) } of the XP and gems. Full pay is back { $when }.
again-moves-on = 🔁 **Again** now leads to { $zone }.
party-bonus = Each ally adds { PERCENT($bonus) } to the XP and gems.
party-bonus-paid = 👥 Including { SIGNED($bonus) } for hunting together
unlock-expeditions = 🔓 `/expedition` is open to you!
floor-title = 🕯️ Floor { $floor }
floor-lost = 💀 The expedition ends here.
floor-voided = This fight was called off. Your expedition resumes before the same doors.
button-onward = Continue

progress-quest = { $icon } { $quest } · { $done }/{ $of }
progress-quest-done = ✅ { $quest }: **+{ $gems } 💎**
progress-streak = 🔥 Streak of { COUNT($days, "day", "days") }!
progress-achievement = 🎖️ Achievement: **{ $title }**
    .several = 🎖️ **{ $count } new achievements**: `/achievements`
progress-raid = { $gauge } Server boss: { PERCENT($share) } left
    .fallen = 🎉 The server's boss has fallen!
progress-short-done = ✅ Quest +{ $gems } 💎
progress-short = Quest { $icon } { $done }/{ $of }
