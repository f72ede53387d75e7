admin-level-set = { $name } goes from level { $from } to level **{ $to }**, at full energy.
settings-title = ⚙️ Server settings
settings-body = Language of public messages: **{ $language }**
language-fr = French
language-en = English
admin-skill-set = { $name } goes from level { $from } to level **{ $to }** in { $skill }.
