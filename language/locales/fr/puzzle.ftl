course-diagonal = Jetons diagonaux
course-chess = Échecs contre jetons
course-orthogonal = Jetons orthogonaux
puzzle-title-lesson = **{ $title }** · { $course }, leçon { $number } sur { $lessons }
puzzle-title-mistake = **Nouvel essai** · d’après la partie { $number }
puzzle-title = **Problème { $number }** · { WORD($variant) }
puzzle-title-daily = **Problème du jour** · { WORD($variant) }
puzzle-aim-win = Gagnez la partie en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
puzzle-aim-material = Gagnez du matériel en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
puzzle-aim-crown = Couronnez un jeton en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
puzzle-aim-promote = Menez un pion à la promotion en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
puzzle-aim-better = Trouvez mieux que { $played }.
puzzle-side = Vous avez les { $side }.
puzzle-moves-left = Encore { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
puzzle-right = { $played } est **le bon coup.**
puzzle-answer = Les { WORD($color) } répondent { $answer }.
puzzle-all-seen = Vous avez vu tous les problèmes de ce type : voici celui qui remonte le plus loin.
puzzle-hint-piece = Jouez { WORD($role, "the") } { $square }.
puzzle-hint-not-rated = Avec un indice, le problème ne compte pas pour votre cote.
puzzle-hint = **Indice :** { $advice }
puzzle-solution = La solution est { $moves }.
puzzle-misses-the-goal = Le coup illustré est légal, mais n’atteint pas l’objectif.
puzzle-refuted = { $upshot ->
        [wins] Les { WORD($color) } répondent { $answer }, tracé en rouge, et gagnent.
        [better] Les { WORD($color) } répondent { $answer }, tracé en rouge, et ont l’avantage.
        [level] Les { WORD($color) } répondent { $answer }, tracé en rouge, et vous avez mieux à jouer.
       *[unsaid] Les { WORD($color) } répondent { $answer }, tracé en rouge.
    }
puzzle-leaves-a-draw = Il ne mène qu’à la nulle.
puzzle-wrong = { $played } n’est **pas le bon coup.**
course-finished = C’était la dernière leçon de ce cours.
puzzle-themes = Thèmes : { $themes }.
puzzle-computers-choice = C’est aussi le choix de l’ordinateur.
puzzle-as-good = Il vaut à peu près celui de l’ordinateur, { $better }.
puzzle-theme = { $theme ->
        [material] gain de matériel
        [king-taken] prise du roi
        [all-taken] prise de toutes les pièces
        [turnabout] demi-tour
        [crowning-in-mid-chain] couronnement en pleine rafle
        [checkmate] mat
        [stalemate] pat
        [crowning] couronnement
        [promotion] promotion
        [long-chain] longue rafle
        [forcing-sacrifice] sacrifice forçant la prise
        [sacrifice] sacrifice
        [fork] fourchette
        [defence] défense
       *[other] { $theme }
    }
course-progress = **{ $course }** · { $done ->
        [one] { $done } leçon faite
       *[other] { $done } leçons faites
    } sur { $all }
courses = Chaque armée a son petit cours, où c’est vous qui jouez les coups.
puzzle-games = Des problèmes de quel jeu ?
puzzle-solvers = { $solvers ->
        [0] Personne ne l’a encore résolu.
        [one] Résolu par { $solvers } personne.
       *[other] Résolu par { $solvers } personnes.
    }
puzzle-tries-are-private = Vous seul voyez vos essais. Ceux qui le résolvent sont nommés ici, sauf s’ils le refusent dans `/settings`.
puzzle-gone = Cette position n’est plus disponible. `/puzzle` et `/review` en proposent d’autres.
puzzle-other-step = C’était pour une autre étape de ce problème. Voici où vous en êtes.
puzzle-in-check = **Vous êtes en échec.**
puzzle-unreadable = Je ne reconnais pas de coup dans { $typed }. Indiquez la case de départ, puis chaque case où la pièce se pose.
puzzle-solver = { $streak ->
        [1] { $rank }. { $player }
       *[other] { $rank }. { $player }, { $streak } jours de suite
    }
puzzle-yesterday = La solution du problème d’hier était { $moves }.
training-focus = { $focus ->
        [long-chain] Longues rafles
        [crowning-in-mid-chain] Couronner en pleine rafle
        [forcing-sacrifice] Sacrifices forçants
        [fork] Fourchettes
        [mate] Mats
        [defence] Défense
        [failures] Mes ratés
       *[all] Tous les problèmes
    }
training-score = résolus : { $solved } sur { $tried }
training-untried = pas encore essayé
training-weakest = Votre thème le plus faible est **{ $theme }**. Que voulez-vous travailler ?
training-choose = Que voulez-vous travailler ?
training-now = Vous travaillez : **{ $focus }**. `/puzzle theme:all` ramène tous les problèmes.
training-failures = { $count ->
        [0] Il ne vous reste aucun problème raté à refaire.
        [one] Vous avez un problème raté à refaire.
       *[other] Vous avez { $count } problèmes ratés à refaire.
    }
