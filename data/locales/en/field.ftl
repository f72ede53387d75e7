place-open = 🌾 In the open
place-cover = 🌳 In cover
place-rampart = 🏰 On the rampart
ground-rampart = a rampart
ground-cover = tall trees
ground-rocks = rocks, which hide nobody
mode-field = 🏰 Field duel
    .stakes = With spells, cover and ramparts.
field-unseen = 🫥 Invisible: { $names }
field-countdown = 👁️ Invisibility ends { $rounds ->
        [one] with this round
       *[other] in { $rounds } rounds
    }.
field-fallen = 💀 Down: { $names }
field-spoiled = 🚫 Will pay nothing
field-concealed = { $entrant } · gauges hidden
field-prompt-concealed = ▶️ Your turn, { $name }!
menu-spells = Cast a spell
withheld-exploit = 🚫 A monster shot down from a rampart that it can't climb pays nothing. Go down and face it.
why-fall = 🏰 Fall

## Why an action can't be taken

hindrance-incapacitated = You can't act. Purge frees you without costing your turn.
hindrance-rooted = You can't move. Attack from afar, or wait.
hindrance-recharging = This spell needs { $rounds } more { $rounds ->
        [one] round.
       *[other] rounds.
    }
hindrance-breathless = You lack the breath for this spell. A weapon strike costs none.
hindrance-unmet = This spell is of no use right now. `/discipline` says what it needs.
hindrance-invisible = Your target is invisible. Wait for it to show itself.
hindrance-covered = The trees hide your target. To shoot, you must be on the same side.
hindrance-other-level = Your target is on another level. Take the stairs, or attack from afar.

## The log

event-preparing = ⏳ { $name } is preparing { $source }…
event-interrupted = ✋ { $name } loses { $source }, and keeps the breath.
event-out-of-reach = { $icon } { $source } fails: { $name } has lost the target.
event-free-strike = ❗ { $name } sees a back turned.
event-fell = { $icon } { $source } knocks { $name } off the rampart!
event-dislodged = { $icon } { $source } drives { $name } out of cover.
event-revived = 🕊️ { $name } gets back up!
event-unseen = 🫥 Nobody sees what { $name } does.
event-revealed = 👁️ { $name } can hide no longer!
event-double-strike = ⏩ { $name } follows with a second blow.
event-shrugged = { $status }: { $name } shrugs it off.
event-spoiled = 🚫 { $name } can't fight back, and will pay nothing.
event-regenerated = 💚 Out of combat, { $name } regains **{ $amount }** ⚡
event-immune = { $status }: { $name } is still immune.

## What every fighter can do

attack-attente = Wait
    .help = You let your turn go by.
    .used = { $name } waits.
attack-vers_rempart = Climb
    .help = You take the stairs to the rampart.
    .used = { $name } climbs the rampart.
attack-vers_abri = Take cover
    .help = You go behind the trees.
    .used = { $name } goes behind the trees.
attack-vers_decouvert = Into the open
    .help = You leave your cover or your rampart.
    .used = { $name } comes back into the open.
attack-tir = Shot
    .help = A shot that costs no breath.
    .used = { $name } shoots.

## Controls

status-assomme = Stun
    .help = no moving or acting.
    .gained = { $name } is stunned.
    .lost = 💫 { $name } loses the turn coming round.
status-immobilise = Root
    .help = no moving, until the next hit taken.
    .gained = The trap snaps shut on { $name }.
status-handicap = Hobble
    .help = speed { CHANGE($speed_left) }.
    .gained = { $name } limps.
status-sommeil = Sleep
    .help = no moving or acting, until the least damage.
    .gained = { $name } falls asleep.
    .lost = 💤 { $name } sleeps.
status-invisible = Invisibility
    .help = nobody can aim at you; speed { CHANGE($speed_left) }.
    .gained = { $name } vanishes.
