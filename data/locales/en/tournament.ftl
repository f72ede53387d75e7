command-tournoi = tournament
    .help = The server's tournament: sign up, follow the bracket
command-admin-tournoi = tournament
    .help = Open a tournament in this channel, or manage the current one
command-admin-tournoi-debut = start
    .help = Such as 21:00 or Friday 8:30pm. With no time, you start it yourself
command-admin-tournoi-format = format
    .help = levelled (the default): the class alone, at one level. builds: as in a ranked duel
command-admin-tournoi-format-Egalise = levelled
command-admin-tournoi-format-Builds = builds
command-admin-tournoi-gemmes = gems
    .help = The champion's prize
command-admin-tournoi-hebdomadaire = weekly
    .help = Hold it again each week, at the same time

system-tournaments = Tournaments
mode-bout = 🏟️ Tournament
    .stakes = Neither glory nor energy is at stake.
duel-voided-tournament = Your current fight is called off for the tournament, at no cost.
tournament-title = 🏟️ Tournament no. { $number }
tournament-none = There is no tournament just now. An admin opens one with `/admin tournament`.
tournament-levelled = ⚖️ On equal terms: your class alone, at level { $level }. Open to everyone.
tournament-builds = ⚔️ With your gear and talents, as in a ranked duel. From level { $level }.
tournament-start = 🕘 { $date }, { $when }
    .manual = 🕘 An admin will start it.
tournament-weekly = 🔁 Every week
tournament-prizes = 🥇 { $gems } 💎 · 🥈 { $second } 💎 · 🥉 { $third } 💎
tournament-entrants = **Signed up: { $count }/{ $most }**
tournament-round = **{ $round }** · { $done }/{ $of }
tournament-next = 🔁 The next one: { $date }
tournament-cancelled = An admin has cancelled this tournament.
    .few = Tournament cancelled, for want of players.
    .missed = Tournament cancelled: I was offline when it was due to start.
    .channel = Tournament cancelled: I can no longer write in its channel.
    .bout = The tournament is cancelled.
round-name = { $matches ->
        [1] Final
        [2] Semi-finals
        [4] Quarter-finals
        [8] Round of 16
        [16] Round of 32
       *[other] Round of 64
    }
bout-name = { $matches ->
        [1] Final
        [2] Semi-final { $place }
        [4] Quarter-final { $place }
        [8] Round of 16, match { $place }
        [16] Round of 32, match { $place }
       *[other] Round of 64, match { $place }
    }
bracket-seed = No. { $seed }
bracket-alternative = The bracket: { $round }. The Matches button has its details.
announce-champion = 🏟️ { $player } wins the tournament, out of { $players } players!

home-tournament = A tournament is open for sign-up
    .entered = Your tournament starts { $when }
    .waiting = Your tournament is waiting to start
    .running = A tournament is under way
own-entered = ✅ You are in. I will mention you for your match.
own-left = You have left this tournament.
own-called = **Your match is waiting** in { $channel }
own-playing = Your match: { $channel }
own-waiting = Your next match is coming.
own-out = Your tournament ends here.

ping-bout = { $first } { $second } { $bout }: you are up, press **Ready**!
bout-clock = With no answer, you lose { $when }
bout-ready-help = **Ready** calls off your current hunt or practice, at no cost.
bout-channel-busy = The duel starts as soon as this channel is free.
bout-readied = ✅ Noted. The duel will start in { $channel } once your opponent is there.
    .both = ✅ Off you go, in { $channel }!
bout-open = ⏳ { $name } against { $other }
    .live = ⚔️ { $name } against { $other } · { $channel }
bout-won = 🏆 { $name } beats { $other }
    .bye = 🏆 { $name } has a bye
    .energy = 🏆 { $name } beats { $other }: a draw, with more energy left
    .absence = 🏆 { $name } goes on: { $other } didn't answer
    .withdrawal = 🏆 { $name } goes on: { $other } has left the tournament
    .seeding = 🏆 { $name } goes on ahead of { $other }, as the better seed

manage-sign-up = { COUNT($count, "player", "players") } signed up. **Start** closes the sign-up and begins at once.
manage-running = { COUNT($count, "player", "players") } still in. To have a match played again, open it under **Matches**.
manage-weekly = This tournament comes back each week. Opening another, with options, replaces it.
ask-cancel = Cancel this tournament? Its matches stop, no prize is paid, and it won't come back.
    .weekly = Stop holding this tournament each week?
ask-replay = Have this match played again? Its result is erased.
ask-launch = Start now, before the time announced, with { COUNT($count, "entry", "entries") }? Whoever isn't here will lose their match.
ask-remove = Remove { $name } from the tournament? Any match to come goes to their opponent.
ask-leave = Leave the tournament? Your opponent goes on, and you get no prize.
menu-bouts = See a match
menu-remove = Remove someone
button-tournament = Tournament
button-enter = Sign up
button-launch = Start
button-ready = Ready
button-bouts = Matches
button-own-bout = My match
button-manage = Manage
button-play-again = Play again
button-cancel-tournament = Cancel the tournament
button-stop-weekly = Stop repeating

refusal-tournament-gone = That tournament is past. `/tournament` shows the latest.
refusal-tournament-under-way = A tournament is open already. `/admin tournament`, with no option, lets you manage or cancel it.
refusal-start = I don't understand the time { $typed }. Try "21:00", "Friday 8:30pm" or "in 15 min".
    .past = { $typed } has gone by in this server's time zone.
refusal-weekly-start = A weekly tournament needs a time: add **start**.
refusal-tournament-channel = I must be able to see this channel, write in it and embed links. `/admin diagnostic` tells what is missing.
refusal-too-few = It takes { $count } players at least to start the tournament.
refusal-tournament-full = The tournament is full, with { $count } players.
refusal-tournament-closed = This tournament's sign-up is closed.
refusal-tournament-level = This tournament is played from level { $needed }. A few hunts (`/hunt`) will get you there.
refusal-not-entered = You are not in this tournament.
refusal-not-called = This match is not waiting for you. `/tournament` tells how yours stands.
