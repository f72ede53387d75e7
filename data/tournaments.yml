# Tournaments. Shares are fractions: 0.25 means 25 %.

# Everyone's level in the format `egalise`.
level: 50
# Both players must press Prêt within this long.
ready_seconds: 180
# A match that is called off is played again this many times, and then goes to the better seed.
replays: 3
# The champion's gems, unless the admin gives a figure. The others get a share of them.
gems: 500
runner_up: 0.5
semi_finalists: 0.25
# The sign-up of a weekly one opens this long before its start.
sign_up_days: 3
# Those who asked for a direct message get it this long before the start.
warning_minutes: 10
# One whose start the bot has missed by more than this is cancelled.
late_minutes: 30
