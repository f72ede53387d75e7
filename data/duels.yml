# Duels between players.

min_level: 8
challenge_seconds: 120
# Counted from the moment the turn is on screen.
turn_seconds: 45
# The player is pinged when this much of the turn is left.
warning_seconds: 15
# A duel that Discord has not shown for this long is called off at no cost.
void_minutes: 10

# From empty to full.
refill_minutes: 15
# A ranked challenge warns of a player under this share of energy.
low_energy: 0.95
# A ranked duel needs this share.
ranked_energy: 0.5

# Only this many duels a day between the same two players are paid and rated. After
# that a ranked win pays `unpaid_win_glory`, and nothing else.
paid_per_pair: 3
unpaid_win_glory: 0
# The share of glory that a duel against a ghost pays. Each ghost pays `paid_per_pair` times a day.
ghost_glory: 0.5
# A ghost plays like the medium practice, and from this rating like the hard one.
judged_ghosts_from: 1600
# Experience is counted in kills of a monster of the lower player's level.
# Whoever forfeits or idles out is paid nothing.
pay:
  win: { kills: 3, gems: 60 }
  draw: { kills: 2, gems: 40 }
  loss: { kills: 1.5, gems: 25 }
# A duel that is given up before this turn pays its winner that much less.
full_pay_turn: 12

# Glicko-2. Everyone starts at 1500, give or take this deviation.
rating: { first_deviation: 150, volatility: 0.06 }

# Gained as in Elo, with the odds that the two ratings give. Nobody loses glory, and those who have
# little climb faster.
glory:
  stakes:
    - { from: 0, k: 32 }
    - { from: 2100, k: 24 }
    - { from: 2400, k: 16 }
  gap: 400
  head_start: { extra: 0.62, middle: 502, width: 140 }
  # From these odds, a win pays no glory.
  sure_odds: 0.9

# At the end of a season, each pays its gems and Riozs to those who fought a ranked duel in it.
leagues:
  - { id: bois, icon: 🌲, from: 0, gems: 250, riozs: 70 }
  - { id: pierre, icon: 🗿, from: 250, gems: 300, riozs: 80 }
  - { id: fer, icon: ⚔️, from: 500, gems: 500, riozs: 90 }
  - { id: bronze, icon: 🥉, from: 800, gems: 600, riozs: 100 }
  - { id: argent, icon: 🥈, from: 1000, gems: 800, riozs: 110 }
  - { id: or, icon: 🥇, from: 1200, gems: 1000, riozs: 120 }
  - { id: diamant, icon: 💎, from: 1400, gems: 1250, riozs: 130 }
  - { id: elite, icon: 💯, from: 1600, gems: 1400, riozs: 140 }
  - { id: infinie, icon: 🌀, from: 1800, gems: 1500, riozs: 150 }
  - { id: legende, icon: 🏆, from: 2000, gems: 2000, riozs: 160 }
