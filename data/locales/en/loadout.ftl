command-tenues = loadouts
    .help = One loadout for duels, another for hunts

home-loadouts = Loadouts
loadout-title = 👕 Loadout
loadout-intro =
    For now your weapon, armour, charm, bonuses and discipline serve in all your fights.

    Split them into two loadouts, **Duel** and **Hunt**: each fight will take its own, with nothing to swap by hand. Talents stay shared, and one item can serve in both.
loadout-for-duels = It is used in duels, the arena and practice. Changes to your bag, bonuses and discipline apply to it.
loadout-for-hunts = It is used on hunts and in the raid. Changes to your bag, bonuses and discipline apply to it.
loadout-joining = The **{ $kept }** loadout will serve in all your fights. The choices of the **{ $lost }** one will be forgotten, but its items stay in your bag.
    .title = 👕 Keep only one loadout?
button-part = Split
button-join-loadouts = Merge
