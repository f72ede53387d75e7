command-tenues = loadouts
    .help = One loadout for duels, another for hunts

home-loadouts = Loadouts
loadout-title = 👕 Loadout
loadout-intro =
    For now your weapon, armour, charm, bonuses and discipline serve in all your fights.

    Part them into two loadouts, **Duel** and **Hunt**: each fight will take its own, with nothing to swap by hand. Talents stay shared, and one item can serve in both.
loadout-for-duels = It serves in duels, the arena and practice. Your bag, bonuses and discipline edit this one.
loadout-for-hunts = It serves on hunts and expeditions. Your bag, bonuses and discipline edit this one.
loadout-joining = The **{ $kept }** loadout will serve in all your fights. The choices of the **{ $lost }** one will be forgotten, but its items stay in your bag.
    .title = 👕 Keep only one loadout?
button-part = Part them
button-join-loadouts = Join them
