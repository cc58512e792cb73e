### French. This language is model-translated, and has not been reviewed by a native speaker.
### The player is "vous". A no-break space (U+00A0) stands before colons, semicolons, !, ? and %, and inside guillemets.
###
### pawn = pion, queen = dame: always the chess pieces. "Les dames" is also the game of draughts.
### man = jeton, crowned piece = jeton couronné, since draughts' own pion and dame are taken.
### Where they are introduced, they are glossed as "pion de dames" and "aller à dame".
### jump = saut, capture = prise, chain = rafle, landing square = case d'arrivée, move = coup
### rank = rangée, file = colonne, board = plateau, side = camp or couleur, line of moves = suite
### game played = partie, game variant = jeu, match of two games = match, challenge = défi
### draw = nulle, stalemate = pat, resign = abandonner, abort = annuler, annul = invalider, takeback = reprise
### rated = classé, casual = amical, rating = cote, standings = classement, round = ronde, pairing = rencontre
### clock = pendule, deadline = échéance, vacation = congé, puzzle = problème, review = bilan, rulings = précisions
### channel and room = salon, thread = fil

language-name = Français
language-names = français, francais, french, francés, frances, французский
language-discord-locales = fr

-white = Blancs
    .masculine = blanc
    .feminine = blanche
-black = Noirs
    .masculine = noir
    .feminine = noire

-pawn = pion
    .plural = pions
    .the = le pion
    .a = un pion
    .pronoun = il
    .gender = masculine
-knight = cavalier
    .plural = cavaliers
    .the = le cavalier
    .a = un cavalier
    .pronoun = il
    .gender = masculine
-bishop = fou
    .plural = fous
    .the = le fou
    .a = un fou
    .pronoun = il
    .gender = masculine
-rook = tour
    .plural = tours
    .the = la tour
    .a = une tour
    .pronoun = elle
    .gender = feminine
-queen = dame
    .plural = dames
    .the = la dame
    .a = une dame
    .pronoun = elle
    .gender = feminine
-king = roi
    .plural = rois
    .the = le roi
    .a = un roi
    .pronoun = il
    .gender = masculine
-man = jeton
    .plural = jetons
    .the = le jeton
    .a = un jeton
    .pronoun = il
    .gender = masculine
-crowned = jeton couronné
    .plural = jetons couronnés
    .the = le jeton couronné
    .a = un jeton couronné
    .pronoun = il
    .gender = masculine

-chaughts = Chaughts
    .of = de Chaughts
-vs-checkers = Échecs contre dames
    .of = d’Échecs contre dames
-vs-checkers-24 = Échecs contre dames 24
    .of = d’Échecs contre dames 24
-vs-checkers-16 = Échecs contre dames 16
    .of = d’Échecs contre dames 16
-vs-orthogonal = Échecs contre orthogonaux
    .of = d’Échecs contre orthogonaux
-diagonal-vs-orthogonal = Diagonaux contre orthogonaux
    .of = de Diagonaux contre orthogonaux
-vs-checkers-fair = Échecs contre dames équilibré
    .of = d’Échecs contre dames équilibré
-chaughts-queen-odds = Chaughts sans dame
    .of = de Chaughts sans dame
-chaughts-knights-odds = Chaughts sans cavaliers
    .of = de Chaughts sans cavaliers
-orthogonal-queen-odds = Orthogonaux sans dame noire
    .of = d’Orthogonaux sans dame noire
-orthogonal-men-odds = Orthogonaux à 12 jetons
    .of = d’Orthogonaux à 12 jetons

time = le { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } à { $clock } { $zone }

name-of-game = { WORD($layout) }
name-of-side = { WORD($color) }
name-of-computer = Ordinateur (niveau { $level })
name-of-forgotten = Anonyme
name-of-unknown = quelqu’un

pace-days = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } par coup
name-of-club = Club
