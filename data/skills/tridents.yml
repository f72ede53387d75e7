icon: 🔱
order: 5
weapon:
  style: thrown
recommended:
  - tridents_leviathan_wrath
  - tridents_impale
  - tridents_storm_caller
  - tridents_poseidons_favor
  - tridents_tidal_surge
  - tridents_riptide_mastery
  - tridents_returning_haste
  - tridents_depth_charge
  - tridents_snare
  - tridents_undertow
