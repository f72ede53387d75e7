play-welcome = **Estoc**, in your terminal: the same game as on Discord, against the computer and with no clock.
play-head-start = Duels open at level { $level }. Start at that level? (Y/n)
play-hint = Type a number to choose; ◀ marks the advised next step. **/play** goes home, and **/help** lists the rest.
play-help =
    A number presses that button. The commands:
    /play: the home screen
    /fight [class] [friendly] [levelled] [field]: a duel against the computer
    /practice [easy|medium|hard] [class], /arena: for nothing, or against a ghost
    /hunt [zone] [party]: hunt monsters, alone or with the computer
    /quests, /achievements, /raid: your quests, your achievements, the week's boss
    /tournament: a tournament of eight, against the computer
    /inventory: your items
    /discipline: your spells
    /class [class]: choose your class
    /classinfo [class]: the classes and their attacks
    /bonus [skill]: your weapon and your bonuses
    /st [combat|survival|utility|stats]: your talent tree
    /profile: your sheet
    /ladder, /replay, /account
    /admin level 50: change level and refill your energy
    /admin skill bow 75: change a skill's level
    /admin points|gems|riozs 100: treat yourself
    /admin free|journal|settings|diagnosis
    /quit
play-no-such-button =
    { $count ->
        [0] There is no button on screen. /help lists the commands.
       *[other] Pick a number from 1 to { $count }.
    }
play-no-such-command = I don't understand that command. /help lists them all.
play-goodbye = Your game is saved. See you soon!
play-player = Player
play-rival = Computer
play-later = in { $minutes } min
play-channel = this terminal
play-earlier = { $minutes } min ago

play-back = Type 0 to go back to the previous screen.
