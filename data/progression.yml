# Levels and classes.

# A new character's class, until its player picks one.
first_class: fantassin
# Under this level the class can change at will; from it on, once a day.
free_class_below: 8
# The levels at which a class takes each of its five names.
rank_levels: [1, 16, 32, 48, 80]

# A kill is worth (level + offset)² experience.
kill_level_offset: 10
# Reaching level L takes (L − 1) + factor × (L − 1) ^ exponent kills in all.
kills_to_reach: { factor: 0.04, exponent: 2.81 }
