general-needs-a-club = Cela se fait dans un salon, pas en message privé.
general-cannot-post-here = Je ne peux pas publier de plateau ici. Réessayez dans un salon où j’en ai le droit.
general-failed = Une erreur s’est produite de mon côté, et rien n’a été modifié.
file-review = Courbe montrant quel camp avait l’avantage après chaque coup, avec les tournants numérotés.
file-ratings = Courbe de la cote après chaque partie.
file-crosstable = Grille du classement donné dans le message.
file-replay = Animation des coups de la partie.
file-pgn = Parties au format PGN.
file-json = Vos données au format JSON.
file-refused = Le fichier a été refusé : il est trop gros, ou les envois sont limités ici.
link-open-board = Ouvrir le plateau
link-sign-in = Se connecter au plateau web
army-of-men = { $army ->
        [diagonal] { $count ->
                [one] { $count } jeton diagonal
               *[other] { $count } jetons diagonaux
            }
       *[orthogonal] { $count ->
                [one] { $count } jeton orthogonal
               *[other] { $count } jetons orthogonaux
            }
    }
army-of-chaughts = { $lacking ->
        [queen] pièces sauteuses sans dame
        [knights] pièces sauteuses sans cavaliers
       *[nothing] pièces d’échecs sauteuses
    }
army-of-chess = { $lacking ->
        [queen] armée d’échecs sans dame
        [bishop] armée d’échecs moins un fou
       *[nothing] armée d’échecs
    }
armies-of-chaughts = des pièces d’échecs qui prennent en sautant
armies-at-odds = { $white } (Blancs) vs armée complète (Noirs)
armies = { $white } (Blancs) vs { $black } (Noirs)
side-and-army = { $army ->
        [diagonal] { WORD($color) }, jetons diagonaux
        [orthogonal] { WORD($color) }, jetons orthogonaux
        [chess] { WORD($color) }, armée d’échecs
       *[chaughts] { WORD($color) }
    }
mode = { $rated ->
        [yes] en classé
       *[no] en amical
    }
pace-none = sans pendule
either = { $one } ou { $other }
both = { $one } et { $other }
versus = { $one } contre { $other }
described = { $name } : { $description }
game-number = Partie { $number }
left-none = temps écoulé
left-days = reste { $days } j { $hours } h
left-hours = reste { $hours } h
left-minutes = reste { $minutes } min
