admin-level-set = { $name } passe du niveau { $from } au niveau **{ $to }**, avec toute son énergie.
settings-title = ⚙️ Réglages du serveur
settings-body = Langue des messages publics : **{ $language }**
language-fr = français
language-en = anglais
admin-skill-set = { $name } passe du niveau { $from } au niveau **{ $to }** en { $skill }.
