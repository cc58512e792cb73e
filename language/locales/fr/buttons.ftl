button-review = Bilan
button-claim-the-game = Réclamer au temps
button-give-more-time = Donner du temps
button-hint = Indice
button-ask-again = Redemander
button-side-and-level = Camp et niveau
button-conditional-moves = Coups conditionnels
button-take-back = Reprendre le coup
button-offer-a-draw = Proposer nulle
button-resign = Abandonner
button-rematch-game = Revanche : partie { $number }
button-rematch-offered = Revanche proposée
button-accept-rematch = Accepter la revanche
button-analyse = Analyser
button-rules = Règles
button-pgn = PGN
button-first-lesson = Première leçon
button-new-game = Nouvelle partie
button-learn-the-rules = Voir les règles
button-play-the-computer = Contre l’ordinateur
button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-respond = { $response ->
        [accept] Accepter { $number }
        [decline] Refuser { $number }
       *[cancel] Annuler { $number }
    }
button-draw-in-game = Nulle, partie { $number }
button-takeback-in-game = Reprise, partie { $number }
button-claim = { $wins ->
        [yes] Réclamer le gain
       *[no] Réclamer la nulle
    }
button-take-days = Poser { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
button-end-it-now = Finir le congé
button-clear-all = Tout effacer
button-add-a-line = Ajouter une suite
button-previous = Précédent
button-next = Suivant
button-try-it = Essayer
button-other-games = Autres jeux
button-lessons = Leçons
button-rulings = Précisions
button-my-games = Mes parties
button-link-this-channel = Lier ce salon
button-link-my-account = Lier mon compte
button-change-the-result = Changer le résultat
button-clubs-games = Parties du club
button-finished = Terminées
button-play = Jouer { $played }
button-move = Jouer
button-show-the-board = Voir le plateau
button-accept-draw = Accepter la nulle
button-more = Plus
button-play-level = Jouer au niveau { $level }
button-rematch = Revanche
button-back = Retour
button-add-a-conditional-move = Prévoir une réponse
button-next-game = Suivante : partie { $number }
button-next-game-of = Pour { $player } : partie { $number }
button-turn-automove-on = Activer le coup auto
button-history = Historique
button-replay = Revoir
button-export = Exporter
button-settings = Réglages
button-play-here = Jouer ici
button-play-in-game = Jouer dans la partie { $number }
button-for-board = { $board ->
        [lesson] Pour la leçon
        [puzzle] Pour le problème
       *[analysis] Pour l’analyse
    }
button-abort-instead = Plutôt annuler
button-keep-playing = Continuer
button-accept-takeback = Accepter la reprise
button-other-choices = Autres choix
button-castle = { $landing } (roque)
button-hop-on = { $hop }, puis { $landing }
button-jump-over = { $landing } en sautant { $victim }
button-take = Prendre { $landing }
button-stop-here = S’arrêter ici
button-promote = { CAPITAL(WORD($role)) }
button-piece = { $role ->
        [crowned] Couronné { $square }
       *[other] { CAPITAL(WORD($role)) } { $square }
    }
button-pick-a-move = Choisir un coup
button-side-and-level-choice = { WORD($side) } { $level }
button-download-my-data-first = Télécharger d’abord
button-forget-me = Tout supprimer
button-next-exercise = Suivant
button-all-courses = Tous les cours
button-back-to-the-game = Retour à la partie
button-show = Voir la solution
button-play-it = Le jouer
button-try-again = Réessayer
button-solve-a-puzzle = Un problème
button-solve-it = Résoudre
button-all-my-games = Toutes mes parties
button-older-games = Plus anciennes
button-step-through = Coup par coup
button-captions = { $are_on ->
        [yes] Désactiver
       *[no] Activer
    }
button-vacation = Congé
button-language = 🌐 Langue
button-sign-out-everywhere = Se déconnecter partout
button-back-to-the-rules = Retour aux règles
button-undo = Défaire
button-save-as-conditional = Garder en conditionnel
button-flip = Pivoter
button-best-line = Meilleure suite
button-next-mistake = Erreur suivante
button-replay-start = Début
button-replay-previous = Préc.
button-replay-next = Suiv.
button-replay-end = Fin
button-jump = Aller à
button-try-a-move = Essayer un coup
button-gif = GIF
button-show-played = Coup joué
button-show-better = Meilleur coup
button-join-late = Rejoindre
button-all-tournaments = Tous les tournois
button-season = Saison
button-organise = Gérer
button-standings = Classement
button-join = S’inscrire
button-leave = Quitter
button-players = Joueurs
button-start-tournament = Lancer
button-come-back = Revenir
button-take-out = Exclure
button-take-out-player = Exclure { $player }
button-repeat-weekly = Chaque semaine
button-repeat-monthly = Chaque mois
button-stop-repeating = Ne plus répéter
button-cancel-it = Annuler le tournoi
button-withdraw = Se retirer
button-whole-move = { $written } ({ WORD($role) })
button-web-board = Plateau web
button-start-playing = Jouer
button-learn = Apprendre
button-find-an-opponent = Trouver un adversaire
button-new-opponent = Autre adversaire
button-play-a-friend = Contre un ami
button-a-puzzle = Un problème
button-a-lesson = Une leçon
button-stop-looking = Arrêter la recherche
button-another-game-too = Un autre jeu aussi
button-challenge-anyone-here = Lancer un défi ici
button-withdraw-invitation = La retirer
button-withdraw-invitation-to = Retirer : { WORD($layout) }
button-block = Bloquer ce joueur
button-unblock = Débloquer
button-climb = Défier quelqu’un
button-play-again = Rejouer
button-repeat-after-last = Répéter après la fin
button-replay-game = Revoir la { $number }
button-challenge-the-winner = Défier le vainqueur
button-challenge-winner-of = Défier le vainqueur de la { $number }
button-vote-in-private = Voter en privé
button-vote-for = Voter { $played }
button-vote-for-a-draw = Voter la nulle
button-vote-to-resign = Voter l’abandon
button-notes = Notes
button-clear-notes = Effacer mes notes
button-openings = Ouvertures
button-back-to-the-board = Retour au plateau
button-themes = Thèmes
