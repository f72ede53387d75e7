# A season ends on Saturday at midnight, in the server's time zone. Each league's reward is in duels.yml.

# Then this share of the glory above a floor is lost, so that the top stays within reach.
decay: { above: 500, share: 0.06 }
# How long finished fights can be replayed, and how long a server that removed the bot may come back.
kept_days: { duels: 30, other_fights: 7, removed_server: 30 }
