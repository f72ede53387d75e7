command-combat = fight
    .help = Challenge a player to a duel, or show your running duel again
command-combat-utilisateur = user
    .help = Whom to challenge; with nobody, anyone may accept
command-combat-amical = friendly
    .help = No glory and no loss of energy
command-combat-egalise = levelled
    .help = Friendly, at the same level, without gear, talents or bonuses
command-combat-terrain = field
    .help = Friendly, with spells, cover and ramparts
command-combat-integral = integral
    .help = Friendly, at true levels, with bonuses in full

home-duels = Duels
## Challenges

rematch-met = Your opponent already wanted a rematch: the duel is on!

## The board

ping-begins = ⚔️ On guard! { $first } opens the duel against { $second }.

refusal-rival-gone = Your opponent has left the game. `/fight` finds another.
refusal-levelled-and-integral = A levelled duel leaves bonuses out, and an integral one keeps them in full. Pick `levelled` or `integral`.

refusal-self-challenge = You can't challenge yourself. Pick someone else, or nobody for an open challenge.
refusal-channel-busy = A duel is already running in this channel. Wait for its end, or use another channel or a thread.
refusal-own-challenge = It is your challenge: someone else must accept it. "Decline" withdraws it.
refusal-not-invited = This challenge is for someone else. Start your own with `/fight`.

command-combat-menu = Challenge

## The kinds of duel

duels-title = ⚔️ Duels
duels-locked = 🔒 Duels between players at level { $level }
duels-rested = ⚡ Rested, and ready for a ranked duel
duels-tired = ⚡ Energy at { PERCENT($share) }, full { $when }
duels-challenge = {"**"}Challenge**: a ranked duel, open to the whole channel. To pick someone, open the menu on their name, then Apps › Challenge.
    .button = Challenge
duels-arena = {"**"}Arena**: a ranked duel against a member's ghost, with nobody to wait for.
    .button = Arena
duels-practice = {"**"}Practice**: against the computer, with nothing at stake.
    .button = Practice
    .easy = Easy practice
    .medium = Medium practice
    .hard = Hard practice
duels-friendly = Friendly challenge
    .help = No glory, and no energy lost
duels-levelled = Levelled challenge
    .help = At one level, without gear, talents or bonuses
duels-integral = Integral challenge
    .help = At true levels, with bonuses in full
duels-field = Field challenge
    .help = Friendly, with spells, cover and ramparts
menu-duels = Another kind of duel

duels-too-tired = ⏳ Resting: next ranked duel { $when }
