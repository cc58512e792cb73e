menu-word = { $word ->
        [rated] classé
        [casual] amical
        [match] match
        [on] oui
        [off] non
        [here] ici
        [anywhere] partout
        [white] Blancs
        [black] Noirs
        [draw] nulle
        [mine] mon camp
        [brown] marron
        [green] vert
        [colour-blind] daltonien
        [finished] terminées
        [club] club
        [all] tout
        [diagonal] jetons diagonaux
        [chess] échecs
        [orthogonal] jetons orthogonaux
        [round-robin] toutes rondes
        [swiss] système suisse
        [weekly] chaque semaine
        [monthly] chaque mois
        [ladder] échelle
        [after-last] après la fin du précédent
        [rounds] rondes
        [end] terminer
        [long-chain] longues rafles
        [crowning-in-mid-chain] couronner en pleine rafle
        [forcing-sacrifice] sacrifices forçants
        [fork] fourchettes
        [mate] mats
        [defence] défense
        [failures] mes ratés
        [sign-out] se déconnecter
       *[other] { $word }
    }
menu-this-channel = Ce salon
menu-my-account = Mon compte
about-help = Comment jouer ici
about-group-game = Indices, reprises de coup, revanches, etc.
about-group-clock = Délais et congés
about-group-tournament = Tournois toutes rondes, systèmes suisses et échelles
about-group-privacy = Vos données, et qui peut vous défier
about-group-mod = Pour les modérateurs
about-option-challenge = Le numéro du défi, s’il y en a plusieurs
about-challenge = Défier quelqu’un, ou lancer un défi ouvert à tous
about-option-opponent = À omettre pour que n’importe qui puisse accepter
about-challenge-days = Jours par coup, 3 en général ; 0 pour jouer sans pendule
about-option-format = Deux parties, une avec chaque couleur, et un score cumulé
about-challenge-level = Si vous me défiez : de 1, pour débuter, à 5
about-accept = Accepter un défi ou une proposition
about-decline = Refuser un défi ou une proposition
about-cancel = Retirer votre défi
menu-side-white = Blancs : commencent, et ont les jetons face à une armée d’échecs
menu-side-black = Noirs : ont l’armée d’échecs face aux jetons
menu-side-random = Au hasard
about-claim = Terminer la partie quand le temps de l’adversaire est écoulé
about-extend = Donner du temps à un adversaire en retard
about-extend-days = Pour les modérateurs : jours à ajouter, dans n’importe quelle partie
about-vacation = Arrêter vos pendules quelques jours
about-vacation-days = Jours à partir de maintenant ; 0 met fin à votre congé
about-option-game = Le numéro de la partie, si vous en avez plusieurs ici
about-option-variant = Quel jeu, ou quel handicap
about-option-fen = Une position de départ, au format FEN
about-option-side = Votre camp ; au hasard par défaut
about-option-mode = En classé ou en amical
about-option-player = Quelqu’un d’ici
about-option-name = Ou le nom ou l’identifiant d’un joueur d’une plateforme liée
about-option-days = Jours par coup
about-if = Prévoir en secret vos réponses aux prochains coups adverses
about-if-moves = Le coup adverse, puis le vôtre, et ainsi de suite : e7-e5, d3-d4
about-option-what = Ce salon, ou votre compte
about-link = Lier un salon ou votre compte entre Discord et Matrix
about-option-code = Un code obtenu sur l’autre plateforme
about-unlink = Défaire un lien
about-moderation-language = Quelle langue
about-defaults = Fixer les réglages par défaut des défis
about-channel = Regrouper les parties du club dans ce salon
about-option-where = Ici, ou de nouveau partout
about-language = Choisir la langue des messages publics du club
about-daily = Publier chaque jour un problème dans ce salon
about-option-puzzle = Oui ou non
about-adjudicate = Arbitrer une partie en cours, ou corriger un résultat
about-option-result = Qui gagne
about-annul = Invalider une partie et son effet sur les cotes
about-bar = Interdire à un joueur de commencer des parties dans ce club
about-unbar = Lever l’interdiction d’un joueur
about-games = Lister vos parties, d’abord celles où c’est à vous de jouer
about-games-which = Les parties terminées, ou toutes celles en cours dans le club
about-rules = Apprendre un jeu en images
about-move = Jouer un coup
about-option-move = Par exemple e2-e4, Nc3 ou c3xe5xg7. Les lettres R, D, T, F et C marchent aussi : Cc3
about-board = Afficher le plateau d’une partie
about-history = Lister les coups d’une partie
about-resign = Abandonner une partie
about-draw = Proposer la nulle, ou l’accepter
about-abort = Annuler une partie avant que les deux camps aient joué
about-takeback = Demander à reprendre votre dernier coup, ou accepter une reprise
about-rematch = Rejouer en inversant les couleurs
about-here = Recevoir désormais ici les plateaux d’une partie
about-practice = Jouer contre l’ordinateur
about-practice-level = De 1, pour débuter, à 5
about-hint = Obtenir un indice dans une partie d’entraînement
about-forget = Supprimer toutes vos données, après confirmation
about-download = Obtenir toutes les données conservées sur vous
about-block = Refuser les défis d’un joueur, et ne jamais tomber sur lui en cherchant un adversaire
about-unblock = Recevoir de nouveau ses défis
about-learn = Suivre un petit cours sur une armée
about-option-army = Quelle armée
about-puzzle = Résoudre un problème à votre niveau
about-profile = Afficher les résultats et les cotes d’un joueur
about-leaderboard = Lister les joueurs les mieux cotés du club
about-stats = Afficher les résultats de chaque armée dans ce club
about-replay = Revoir une partie en GIF, ou coup par coup
about-export = Obtenir en PGN une partie, toutes les vôtres ou celles d’un tournoi
about-export-which = Toutes vos parties ici
about-export-tournament = Le numéro d’un tournoi, pour toutes ses parties
about-import = Revoir des parties à partir d’un PGN
about-option-file = Un fichier PGN de 1 Mo au plus
about-option-pgn = Ou le texte du PGN
about-captions = Désactiver les légendes si les plateaux s’affichent sans texte chez vous
about-option-captions = Réunir ou non le plateau et son texte en un seul message
about-settings = Changer l’aspect des plateaux et votre façon de jouer les coups
about-option-orientation = Le camp affiché en bas
about-option-theme = Les couleurs du plateau
about-option-confirm = Montrer un coup saisi avant de le jouer
about-option-lastlook = Montrer un coup choisi par bouton avant de le jouer
about-option-automove = Jouer pour vous votre seul coup légal
about-option-textboard = Ajouter le plateau en texte, pour les lecteurs d’écran
about-option-dm = Envoyer aussi les rappels en message privé
about-option-timezone = Votre fuseau horaire, par exemple Europe/Paris
about-settings-language = La langue dans laquelle je vous réponds
about-web = Se connecter au plateau web, où l’on joue en touchant les pièces
about-option-instead = Se déconnecter de tous les navigateurs
about-analyse = Parcourir une partie, ou essayer des coups pour les deux camps
about-analyse-moves = Coups à jouer d’abord, séparés par des virgules
about-option-at = Le numéro du coup de la partie où commencer
about-review = Faire chercher vos erreurs par l’ordinateur dans une partie terminée
about-tournament-tournament = Le numéro du tournoi, s’il y en a plusieurs
about-tournament-create = Annoncer un tournoi
about-option-system = Toutes rondes (jusqu’à 12 joueurs), système suisse (jusqu’à 64) ou échelle sans fin
about-option-title = Le nom du tournoi
about-option-start = Quand il commence, par exemple samedi 18h30 ou 9 janvier
about-option-repeat = Pour les modérateurs : en faire une saison. Après la fin, les tournois ne s’empilent pas
about-tournament-join = S’inscrire à un tournoi
about-tournament-leave = Se désinscrire avant le début
about-tournament-start = Lancer votre tournoi
about-tournament-standings = Afficher le classement et les parties
about-standings-which = Lister les tournois du club
about-tournament-withdraw = Déclarer forfait pour vos parties restantes, ou exclure un joueur de votre tournoi
about-tournament-cancel = Annuler votre tournoi
about-play = Commencez ici : trouvez un adversaire, affrontez l’ordinateur ou apprenez
about-play-code = Le code de l’invitation d’un ami
about-pool = Autoriser ou non la recherche d’adversaires dans d’autres clubs
about-option-rounds = Le nombre de rondes d’un système suisse
about-tournament-climb = Défier un joueur placé plus haut sur une échelle
about-option-named = Afficher votre nom sous le problème du jour que vous avez résolu
about-vote = Lancer une partie de ce salon contre l’ordinateur, au vote
about-vote-side = Le camp du club ; les Blancs par défaut
about-vote-instead = Mettre fin à la partie en cours
about-posts = Choisir si les résultats et la semaine sont publiés
about-posts-results = Un message à la fin d’une partie
about-posts-week = Un résumé après chaque semaine de jeu
about-note = Compléter vos notes privées sur une partie, ou les lire
about-note-text = Ce que vous voulez noter
about-puzzle-theme = Travailler un thème, ou vos ratés, jusqu’à ce que vous choisissiez tout
