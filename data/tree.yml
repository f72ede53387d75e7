# The talent tree. A talent's figures take its rank as their level.

# The points that must be spent in the rows above to open rows 0 to 4.
gates: [0, 1, 15, 35, 55]
# The recommendation brings each of these branches to this many points in turn, where it has just
# taken a row's great talents.
advised_steps: [[survie, 16], [combat, 16], [survie, 57], [combat, 57]]
# Then it shares its points evenly between these. The others come after.
advised_together: [combat, survie]
resets:
  branch_gems: 5000
  # Refunds rows 3 and 4 of one branch.
  specialisation_gems: 3000
  free_specialisation_days: 7
  full_riozs: 1500
reminder_seconds: 60
