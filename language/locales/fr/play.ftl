clock-time-up = { $loses ->
        [yes] Votre temps est écoulé. Vous pouvez encore jouer, sinon vous perdrez au temps { $time }.
       *[no] Votre temps est écoulé. Vous pouvez encore jouer, sinon la partie sera nulle au temps { $time }.
    }
clock-running-out = Votre temps expire { $time }.
clock-closing = Si vous ne jouez pas, la partie sera close { $time }.
clock-reminder-due = { $player }, à vous de jouer contre { $opponent }, échéance { $time }.
clock-reminder = { $player }, à vous de jouer contre { $opponent }.
clock-may-claim = { $wins ->
        [yes] { $player }, vous pouvez réclamer le gain dès maintenant, ou donner du temps.
       *[no] { $player }, vous pouvez réclamer la nulle dès maintenant, ou donner du temps.
    }
clock-no-extensions = En tournoi, dépasser son temps fait perdre la partie. Seul un modérateur peut ajouter des jours, avant l’échéance.
clock-own-clock = C’est à vous de jouer : seule votre pendule tourne.
clock-not-late = { $player } n’a pas dépassé son temps, qui expire { $time }.
clock-none = Cette partie se joue sans pendule.
clock-cut-off = Je n’ai pas de liaison avec { $player } pour l’instant, et un coup est peut-être en attente. Le temps d’une telle coupure est rendu au joueur. Réessayez un peu plus tard.
clock-more-time = { $player } a donné du temps.
vacation-on = Vous êtes en congé, et vos pendules sont arrêtées. Le congé prend fin { $time }.
vacation-off = Vous n’êtes pas en congé. Un congé arrête votre pendule dans toutes les parties où votre temps n’est pas encore écoulé.
vacation-left = Il vous reste { $left ->
        [one] { $left } jour
       *[other] { $left } jours
    } sur { $most } cette année.
vacation-too-few-days = { $left ->
        [0] Il ne vous reste aucun jour de congé cette année. Voir `/vacation`.
        [one] Il ne vous reste qu’un jour de congé cette année. Voir `/vacation`.
       *[other] Il ne vous reste que { $left } jours de congé cette année. Voir `/vacation`.
    }
conditional-pair = si { $theirs } alors { $yours }
conditional-line = `{ $line }`
conditional-none = Vous n’avez aucun coup conditionnel.
conditional-list = Vos coups conditionnels, que je ne montre à personne d’autre :
conditional-how = Pour ajouter une suite, jouez-la sur le plateau d’analyse et enregistrez-la, ou donnez les coups à `/if`.
conditional-saved = { $contradicted ->
        [0] Suite enregistrée.
        [one] Suite enregistrée, à la place d’une autre qui répondait différemment.
       *[other] Suite enregistrée, à la place de { $contradicted } autres qui répondaient différemment.
    }
conditional-overheard = Vous l’avez saisie là où d’autres peuvent la lire. Pour garder une suite secrète, saisissez-la ici.
conditional-your-turn = C’est à vous de jouer. Les coups conditionnels se préparent en attendant le coup adverse.
conditional-needs-an-answer = Une suite, c’est le coup adverse, puis votre réponse, et ainsi de suite. Elle doit finir par un de vos coups.
conditional-too-many = Dans une partie, vous pouvez garder { $lines ->
        [one] { $lines } suite
       *[other] { $lines } suites
    } de { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } par camp au plus. Celle-ci n’a pas été enregistrée.
games-your-move = À vous de jouer
games-their-move = À l’adversaire
games-challenges = Défis
games-finished = Terminées
games-none = Vous n’avez pas encore de partie ici. Lancez-en une avec `/play`.
games-of-club = Parties en cours dans le club
games-running-of = { $player } : parties en cours
games-finished-of = { $player } : parties terminées
games-none-in-sight = Vous ne pouvez en voir aucune d’ici.
games-side = { WORD($color) } contre { $opponent }
games-in-tournament = tournoi { $number }, { $mode }
games-practice = entraînement
games-won = gagnée { $reason }
games-lost = perdue
games-lost-by = perdue { $reason }
suggestion-your-move = à vous de jouer
suggestion-finished = terminée
thread-match = Parties { $first } et { $second }
board-after = Après quelques coups :
board-played-automatically = { $taken ->
        [0] { $player } a joué { $written } automatiquement.
        [one] { $player } a joué { $written } automatiquement et pris { $taken } pièce.
       *[other] { $player } a joué { $written } automatiquement et pris { $taken } pièces.
    }
board-played = { $taken ->
        [0] { $player } a joué { $written }.
        [one] { $player } a joué { $written } et pris { $taken } pièce.
       *[other] { $player } a joué { $written } et pris { $taken } pièces.
    }
board-turn-due = À { $player } de jouer ({ $side }), échéance { $time }.
board-turn = À { $player } de jouer ({ $side }).
board-draw-offered = { $player } propose la nulle.
clock-new-deadline = À { $player } de jouer, échéance { $time }.
board-danger = { $is_check ->
        [yes] **Échec !** { $chain } prendrait le roi.
       *[no] **Roi en danger !** { $chain } prendrait le roi.
    }
board-must-capture = **Les { WORD($color) } doivent prendre.**
board-stalling = Sans prise ni avancée, la partie sera nulle dans { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
result-none = Sans résultat
match-level = Le match en est à { $score }, et la partie { $number } reste à finir.
match-led = { $player } mène le match { $score }, et la partie { $number } reste à finir.
match-drawn = Match nul, { $score }.
match-won = { $player } remporte le match { $score }.
reason-checkmate = par échec et mat
reason-stalemate = par blocage (aucun coup légal)
reason-king-taken = par prise du roi
reason-all-taken = par prise de toutes les pièces
reason-resignation = par abandon
reason-time-drawn = au temps, faute de matériel pour gagner
reason-time = au temps
reason-repetition = par triple répétition de la position
reason-no-progress = après 50 coups par camp sans prise ni avancée
reason-too-little = car une tour ou un fou ne suffit pas contre un roi
reason-bare-kings = car il ne reste que les rois
reason-agreement = par accord mutuel
reason-adjudicated = sur décision de la modération
reason-annulled = invalidée par la modération
reason-aborted = annulée avant que les deux camps aient joué
reason-abandoned = close après 90 jours sans coup
result-won = { $winner } ({ WORD($color) }) bat { $loser } { $reason }.
result-void = La partie entre { $white } et { $black } a été { $reason }.
result-drawn = { $white } et { $black } font nulle { $reason }.
board-away = { $player } est en congé, et sa pendule est arrêtée. Le congé prend fin { $time }.
history-page = page { $page } sur { $pages }
history-start = À partir de { $fen }
history-empty = Aucun coup n’a été joué.
history-position = Position : { $fen }
play-no-such-game = Il n’y a pas de partie { $number } ici. `/games` donne la liste des vôtres.
play-no-game = Vous n’avez pas de partie ici. Lancez-en une avec `/play`.
play-which-game-for-move = Dans quelle partie voulez-vous jouer { $typed } ? Rien n’est encore joué.
play-which-game = De quelle partie s’agit-il ?
play-which-game-hint = Choisissez-en une, ou ajoutez son numéro à la commande.
play-spectator = Seuls les joueurs ({ $players }) peuvent le faire. Vous pouvez essayer des coups sur votre propre plateau.
play-over = Cette partie est terminée.
play-outdated = Ce choix date d’une position antérieure : rien n’a été modifié.
play-not-your-turn = Ce n’est pas votre tour : c’est à { $player } de jouer. En attendant, vous pouvez préparer votre réponse.
play-risk = { $chain } pourrait alors prendre votre roi.
play-confirm = Jouer { $played } ?
play-last-move-now = Le dernier coup est maintenant { $played }.
play-sent-too-early = Vous avez envoyé ce coup avant que la position change.
play-meant-for = Ce coup était peut-être destiné à la partie { $number }, qui vient de se terminer.
play-could-not-post = Il y a du nouveau dans la partie { $number }, mais je n’ai pas pu le publier. Voir `/board`.
play-played = Vous avez joué { $played }.
play-automove-tip = Trois fois de suite, vous n’avez eu qu’un coup légal. Je peux jouer ces coups pour vous.
play-automatic-moves-paused = Les coups automatiques sont suspendus jusqu’à ce que quelqu’un joue à la main.
receipt-taken-back = Coup repris.
receipt-offer-posted = Votre proposition est publiée.
receipt-declined = Vous avez refusé.
receipt-time-given = Vous avez donné du temps.
receipt-done = C’est fait.
play-moved-here = La partie continue ici.
play-goes-on = La partie { $players } continue dans ce salon.
play-place-lost = Je ne peux plus publier là où se jouait cette partie : elle continue donc ici.
play-board-or-game = { $board ->
        [lesson] { $typed } est-il pour votre leçon ou pour une partie ? Rien n’a été joué.
        [puzzle] { $typed } est-il pour votre problème ou pour une partie ? Rien n’a été joué.
       *[analysis] { $typed } est-il pour votre analyse ou pour une partie ? Rien n’a été joué.
    }
play-finished-position = { $is_won ->
        [yes] Dans cette position, la partie est déjà gagnée { $reason }. Elle ne peut donc pas servir de position de départ.
       *[no] Dans cette position, la partie est déjà nulle { $reason }. Elle ne peut donc pas servir de position de départ.
    }
play-rated-from-a-position = Une partie lancée depuis une position de votre choix ne peut pas être classée. Retirez la position, ou jouez en amical.
play-rated-handicap = Une partie à handicap ne peut pas être classée. Choisissez un autre jeu, ou jouez en amical.
play-started = { $game } commence : { $players }, { $mode }, { $pace }.
play-never-rated = Les parties contre l’ordinateur ne sont jamais classées.
play-counts-for = La partie compte pour le tournoi { $number }.
thread-practice = Entraînement : { $player }
thread-game = Partie { $number } : { $players }
play-accepted = { $game } commence. Vous avez les { WORD($color) } contre { $opponent }.
resign-confirm = Abandonner cette partie ? { $opponent } gagnerait.
abort-in-tournament = Une partie de tournoi ne peut pas être annulée.
abort-too-late = Il est trop tard pour annuler : ce n’est plus possible une fois que les deux camps ont joué.
abort-instead = Vous pouvez utiliser `/draw` ou `/resign`.
play-match-under-way = Un match s’annule en entier, et son autre partie est trop avancée pour cela.
offer-takeback-of-two = { $to } : { $player } demande à reprendre son dernier coup, ainsi que votre réponse. La demande expire au prochain coup.
offer-takeback = { $to } : { $player } demande à reprendre son dernier coup. La demande expire au prochain coup.
offer-draw = { $to } : { $player } propose la nulle. La proposition tient jusqu’à votre prochain coup.
offer-repeated = { $kind ->
        [draw] Vous avez déjà proposé la nulle. Vous pourrez recommencer plus tard dans la partie.
       *[takeback] Vous avez déjà demandé à reprendre un coup. Vous pourrez recommencer plus tard dans la partie.
    }
offer-none = { $kind ->
        [draw] Votre adversaire n’a aucune proposition de nulle en cours : vous n’avez pas à répondre.
       *[takeback] Votre adversaire n’a aucune demande de reprise en cours : vous n’avez pas à répondre.
    }
play-nothing-to-take-back = Vous n’avez pas encore joué : il n’y a rien à reprendre.
offer-declined = { $kind ->
        [draw] { $player } a refusé la nulle.
       *[takeback] { $player } a refusé la reprise du coup.
    }
taken-back = { $plies ->
        [one] { $plies } coup
       *[other] { $plies } coups
    } repris.
taken-back-by-agreement = { $plies ->
        [one] { $plies } coup
       *[other] { $plies } coups
    } repris d’un commun accord.
play-not-in-a-rated-game = On ne reprend pas ses coups en partie classée ni en tournoi.
offer-computer-plays-on = L’ordinateur continue. Il accepte la nulle quand il est perdant, ou quand une partie égale ne progresse plus. Une partie d’entraînement n’est pas classée : abandonner ne coûte rien.
pick-move = Quel coup ?
pick-piece = Quelle pièce ?
pick-square = Vers quelle case ?
pick-must-go-on = La rafle doit continuer. Vers quelle case ?
pick-end = Impossible d’aller plus loin.
pick-jump-or-stop = Sauter encore, ou s’arrêter ici ?
pick-promotion = En quelle pièce promouvoir le pion ?
practice-which = Choisissez votre camp et le niveau de l’ordinateur, de 1 (pour débuter) à 5. Les Blancs commencent.
practice-thinking = L’ordinateur réfléchit. Sa réponse arrive dans un instant.
practice-hint = Indice : { $played }.
practice-no-help = Les indices sont réservés à l’entraînement, et exclus pour une position en cours dans une de vos parties contre une personne. Après une partie, utilisez `/review`.
practice-declined = { $player }, cette position est en cours dans une de vos parties contre une personne : l’ordinateur ne répond donc pas. Reprenez votre coup, ou redemandez quand cette partie aura avancé.
practice-live-position = Cette position est en cours dans une de vos parties contre une personne : l’ordinateur ne la jouera pas tant que cette partie n’aura pas avancé.
result-resigned = { $loser } abandonne. { $winner } gagne.
clock-other-games = C’est aussi à vous de jouer dans ces parties :
clock-more-games = { $count ->
        [one] Une autre partie attend votre coup.
       *[other] { $count } autres parties attendent votre coup.
    }
