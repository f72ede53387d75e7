# The talent tree. A talent's figures take its rank as their level.

# The points that must be spent in the rows above to open rows 0 to 4.
gates: [0, 1, 15, 35, 55]
# The recommendation takes these branches in turn, so that attack and defence grow together and duels
# keep their length. The others come after.
advised_together: [combat, survie]
# Each turn brings a branch to the next of these, where it has just taken a row's great talents. Past
# the last they take a point each.
advised_steps: [16, 37, 57]
resets:
  branch_gems: 5000
  # Refunds rows 3 and 4 of one branch.
  specialisation_gems: 3000
  free_specialisation_days: 7
  full_riozs: 1500
reminder_seconds: 60
