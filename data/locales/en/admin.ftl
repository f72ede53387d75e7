admin-level-set = { $name } goes from level { $from } to level **{ $to }**, at full energy.
