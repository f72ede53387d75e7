command-aide = help
    .help = How to play

home-help = Help
menu-topics = Another topic
help-start = Getting started
    .text =
        The whole game is in `/play`. If in doubt, press the green button: it is the advised next step.

        🏹 `/hunt` earns you levels and gear.
        ⚔️ From level { $level }, `/fight` challenges someone for glory.
        🤖 Nobody online? `/practice` and `/arena` are played against the computer.
        📣 **Share** posts your card, your loot or your victory in the channel.
help-duels = Duels
    .text =
        The faster fighter starts, then each plays in turn, within { $seconds } seconds. Whoever falls to 0 ⚡ loses; after turn { $turns } it is a draw.

        🌬️ Each attack costs breath. If you are short, it has only a { PERCENT($chance) } chance to go off.
        🔥 From turn { $frenzy_turn }, attacks gain { PERCENT($frenzy) } a turn.
        🔍 **Why?** breaks down each hit, and **Sheets** describes each fighter.

        A duel is fought at the lower level. A ranked one pays glory, and lost energy comes back in { $minutes } minutes. Against one person, { $paid } duels a day are rewarded. `/arena` pays { PERCENT($ghost) } of the glory.
help-hunts = Hunts
    .text =
        A hunt always starts at full energy. `/hunt party` gathers up to four players.

        ⏩ **Auto** plays up to { $rounds } rounds of weapon strikes.
        ⚠️ Elites and bosses announce their big moves: the green button answers.
        🎁 { PERCENT($elites) } of monsters are elites, and they are the ones that drop the good items.
        👑 Your first boss of the day pays { COUNT($riozs, "Rioz", "Riozs") }.
        💀 Falling costs { PERCENT($lost) } of the current level's experience, and bars duels for { $minutes } minutes.
help-field = The field
    .text =
        On hunts and with `/fight field`, your discipline gives you spells, and where you stand matters. A round is one turn of everyone.

        🌳 Nobody shoots through the trees.
        🏰 Melee never crosses levels. A fall from the rampart costs { PERCENT($fall) } of your energy.
        ❗ Leaving melee gives the enemy a free strike.
        💚 After { $calm } rounds with no hit, you regain up to { PERCENT($most) } of your energy.

        After { $limit } rounds, the side that has dealt more damage wins.
help-build = Growing stronger
    .text =
        🎭 `/class`: changing is free under level { $free_below }, then possible once a day.
        🗡️ `/bonus`: your weapon and your armour unlock bonuses at levels { $tiers }. Each holds { $slots }.
        🌳 `/st`: a talent point for each level. Redoing a branch costs { $gems } 💎, and the whole tree { COUNT($riozs, "Rioz", "Riozs") }.
        🎒 `/inventory`: wear your best items. `/loadouts` parts those for duels and for hunts.
        💎 Your gems are spent in `/forge`, `/shop` and `/market`.

        If in doubt, each page has a button that chooses for you.
help-seasons = Leagues and seasons
    .text =
        A season ends on Saturday at midnight. If you played a ranked duel that week, your league rewards you. Then everyone loses { PERCENT($share) } of their glory above { $above }.

        { $leagues }
    .league = { $icon } { $name }, from { $from } ✨: { $gems } 💎, { COUNT($riozs, "Rioz", "Riozs") }
help-goals = Quests, achievements and the raid
    .text =
        📜 `/quests`: { $quests } a day and one a week. They need nobody else, and pay by themselves.
        🎖️ `/achievements`: each gives a title, to wear on your card and in your duels. Your bestiary is there too.
        🚩 `/raid`: from Friday at { $hour }:00 to Sunday night, one boss for the whole server. You have { $attempts } attempts a day, and your level doesn't matter.
        ✉️ `/account`: a direct message when your energy is back, if you want one.

button-account = My account
