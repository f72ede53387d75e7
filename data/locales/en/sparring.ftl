command-entrainement = practice
    .help = A private duel against the computer, with nothing at stake
command-entrainement-force = strength
    .help = How well it plays; medium by default
command-entrainement-force-Facile = Easy
command-entrainement-force-Moyen = Medium
command-entrainement-force-Difficile = Hard
command-entrainement-classe = class
    .help = Its class; any by default
command-arene = arena
    .help = A ranked duel against another member's ghost

refusal-no-ghost = The arena pits you against another member's ghost, and nobody else here is level { $level } yet. Meanwhile, try `/practice`.
