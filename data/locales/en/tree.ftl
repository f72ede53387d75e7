tree-title = 🌳 Talent tree
tree-points =
    { $points ->
        [0] No points to spend. Each level gives one.
        [one] You have **1** point to spend.
       *[other] You have **{ $points }** points to spend.
    }
tree-purse = { $gems } 💎 · { $riozs } Riozs
branch-title = { $icon } { $name } · { $spent }/{ $capacity }
branch-legend = ✅ taken · ⬜ available · 🔒 locked · 🚫 excluded
row-0 = Root
row-1 = Foundations
row-2 = Reinforcements
row-3 = Specialisation (one only)
row-4 = Capstone
row-gated = { $row } · from { $points } pt
picture-taken = taken
picture-available = available
picture-locked = locked
picture-excluded = excluded
talent-line = { $mark } **{ $name }** { $rank }/{ $ranks }: { $help }
talent-title = { $name } · rank { $rank }/{ $ranks }
talent-at-rank = At rank { $rank }: { $help }
talent-hunts-only = (hunts only)
talent-excludes = ⚠️ This choice rules out the other specialisation, until a reset.
talent-resting = 💤 Ready again { $when }.
talent-maxed = This talent is at its highest rank.
stats-title = 📊 Your talents
stats-points = Spent: **{ $spent }** · Left: **{ $unspent }**
stats-none = No talents yet.
menu-talents = Pick a talent
menu-resets = Reset…
button-learn = +1 rank
    .several = +{ $count } ranks
button-advise-talents = Recommended path ({ $points } pt)
button-tree = Talent tree
button-stats = Stats
button-back = Back
button-confirm = Confirm
button-reminders-off = Stop reminders
button-reminders-on = Resume reminders
reminder = ⚡ You have { $points } talent point(s) to spend! (/st)

reset-branch = The whole { $branch } branch
reset-specialisation = The { $branch } specialisation
reset-full = All three branches
reset-title = ♻️ Reset?
reset-offer =
    { $what }
    You get back: **{ $refund }** pt
    Cost: **{ $price }**
    Your purse: { $purse }
reset-summary = { $price } · refunds { $refund } pt
price-gems = { $amount } 💎
price-riozs = { $amount } Riozs
price-free = free, once in { $days } days
