admin-level-set = { $name } passe du niveau { $from } au niveau **{ $to }**, avec toute son énergie.
