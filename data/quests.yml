# Quests, each of which is a file of quests/. Shares are fractions: 0.25 means 25 %.

# Drawn each day, beside the week's one.
daily: 3
# How many a player may exchange each day.
rerolls: 1
# A day with a daily quest done lengthens the streak. Each of its days, up to `most_days`, adds to
# the gems of the daily quests. One missed day is forgiven, once in `forgives_every_days`.
streak: { bonus_per_day: 0.05, most_days: 7, forgives_every_days: 7 }
