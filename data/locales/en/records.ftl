## The ladder

ladder-title = 🏆 Ladder · Season { $season }
ladder-empty = Nobody has any glory yet. Win a ranked duel, with `/fight` or `/arena`, to open the ladder.
ladder-rung = { $league } { $name } · { $glory } ✨ · { $class } { $level }
ladder-own = Your season
ladder-standing = Rank **{ $rank }** of { $of }
ladder-unranked = Not on the ladder yet
ladder-reward = It ends { $when }: your league will pay you { $gems } 💎 and { $riozs } Riozs.
    .unearned = It ends { $when }. Play one ranked duel by then to earn { $gems } 💎 and { $riozs } Riozs.
ladder-last-pay = The last one paid you { $gems } 💎 and { $riozs } Riozs.
ladder-podium = Last season's podium
ladder-page = Page { $page }/{ $pages }
announce-season =
    🏆 Season { $season } is over!
    { $podium }
    League rewards are paid: `/ladder` shows yours.
button-previous = Previous
button-next = Next
button-own-rank = My rank
button-arena = Arena
button-leagues = Leagues
button-ladder = Ladder
glory-why = Glory: { $elo } for this result, with a { PERCENT($chance) } chance to win, and { $start } as a head start
    .ghost = , cut to { $glory } against a ghost
glory-never-lost = A defeat costs no glory.

## Replays

replays-title = 📼 Your last fights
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
button-replay = Replay
button-replays = My fights
button-turn-by-turn = Turn by turn
refusal-replay-gone = This fight can't be replayed: it is too old, or never came to an end. `/replay` lists yours.
refusal-rival-gone = Your opponent has left the game. `/fight` finds another.
duel-voided-departure = This duel was called off by a departure. Nobody loses anything.

## The profile

profile-build = 🌳 Talents and discipline
profile-gear = 🎒 Gear
    .none = A wooden weapon, and nothing else.
waiting-points = { $points } { $points ->
        [one] point to spend
       *[other] points to spend
    }
waiting-slot = A bonus to pick
waiting-item = A better item
waiting-discipline = Pick a discipline

## The account

account-title = ⚙️ Your account
account-text =
    { $reminders }

    You can get a copy of your data on this server, or delete it.
account-reminders-on = 🔔 A private reminder tells you of talent points left to spend.
account-reminders-off = 🔕 Talent point reminders are off.
account-exported = 📦 Here is your data on this server.
account-confirm = Your level **{ $level }** character, its **{ $glory }** ✨, its items and its purse will be lost **for good**. Your past opponents can still replay your duels, without your name.
    .title = 🗑️ Delete your data?
account-deleted = Your data is deleted. Your next command will create a new character.
button-account = My account
button-export = Export
button-delete = Delete…
button-keep = No, keep it all
button-delete-here = On this server
button-delete-everywhere = On every server
name-gone = Anonymous
