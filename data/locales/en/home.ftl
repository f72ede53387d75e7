command-jouer = play
    .help = The home screen: the whole game is played from here

home-title = 🏠 Home
home-welcome = Hello, { $name }! Hunt monsters, build your character, then challenge the server's members to duels.
    .title = ⚔️ Welcome to Estoc
home-fighting = ⚔️ Your fight is waiting for you.
    .public = ⚔️ Your fight is waiting for you in { $channel }.
button-resume = Resume
menu-places = Go to…

## A newcomer's lessons, in their order

lesson-hunt = Beasts are prowling in the forest. Over to you!
    .button = First hunt
lesson-class = Time to choose your class: each has five attacks of its own.
    .button = Choose my class
lesson-weapon = Choose your weapon. It grows with every fight, and unlocks bonuses.
    .button = Choose my weapon
lesson-gear = Your loot is lying in your bag: it only helps once you wear it.
    .button = Open my bag
lesson-talents = Each level gives you a talent point to spend in your tree.
    .button = My talents
lesson-more-talents = Spend your talent points before your first duel.
    .button = My talents
lesson-discipline = A discipline teaches you spells for hunts.
    .button = My discipline
lesson-second-weapon = A second weapon can train along with you.
    .button = Second weapon
lesson-duel = Time for your first duel!
    .button = First duel
