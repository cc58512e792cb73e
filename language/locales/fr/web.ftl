web-piece = { WORD($role, "gender") ->
        [feminine] { WORD($role) } { WORD($color, "feminine") }
       *[masculine] { WORD($role) } { WORD($color, "masculine") }
    }
web-wrong-host = Ce plateau se trouve à l’adresse { $origin }. Un proxy doit transmettre l’en-tête Host.
web-wrong-origin = Seules les pages de ce plateau peuvent faire cette demande.
web-too-fast = Cela fait plus de { $most ->
        [one] { $most } requête
       *[other] { $most } requêtes
    } en une minute. Patientez un instant.
web-too-big = Une requête fait au plus { $most ->
        [one] { $most } octet
       *[other] { $most } octets
    }.
web-too-slow = La requête a mis trop de temps à arriver.
web-offline = Pas de connexion. Gardez cette page ouverte : elle réessaiera d’elle-même.
web-needs-javascript = Le plateau web a besoin de JavaScript. Tout peut aussi se jouer dans le chat.
web-square-movable = peut jouer
web-square-target = destination possible
web-square-chosen = sélection
web-board = Plateau
web-type-a-move = Saisissez un coup
web-or-type-a-move = Ou saisissez un coup
web-go = OK
web-sign-in = Se connecter
web-sign-in-warning = Ne continuez que si vous avez vous-même demandé ce lien au bot.
web-moves = Coups
web-graph = Quel camp avait l’avantage après chaque coup. Plus la courbe est haute, mieux c’est pour les Blancs.
web-no-such-page = Cette page n’existe pas.
web-no-database = La base de données ne répond pas. Nouvel essai…
web-busy = Le plateau web est surchargé. Nouvel essai…
web-too-many-boards = Vous avez déjà { $most ->
        [one] { $most } plateau ouvert
       *[other] { $most } plateaux ouverts
    }.
web-offer-waits = { $player } doit répondre à votre proposition.
web-rematch-offered = { $player } propose une revanche.
tournament-number = Tournoi { $number }
web-only-in-the-chat = Cela ne peut se faire que dans le chat.
web-game-out-of-sight = Aucune partie { $number } n’est visible d’ici. Si elle se joue dans un autre serveur ou salon, envoyez-y `/web`. Les parties d’un salon ne sont visibles que de leurs joueurs et de ceux qui voient ce salon.
web-not-a-member = Vous n’êtes plus dans ce serveur ou ce salon, et ne voyez donc ici que vos propres parties. Pour jouer ailleurs, envoyez-y `/web`.
web-channel-out-of-sight = Vous ne voyez plus ce salon. Envoyez `/web` dans un salon où vous pouvez jouer.
web-cannot-check = La messagerie ne m’a pas encore dit si vous pouvez voir cela. Je réessaie…
web-needs-printed-link = Ouvrez le lien que chaughts play --web a affiché dans votre terminal. Il change à chaque fois.
web-tap-each-landing = Touchez l’une après l’autre les cases où la pièce se pose. Les points montrent où elle peut aller ensuite.
web-not-signed-in = Pour vous connecter, choisissez Plateau web sous l’un de vos plateaux dans le salon, ou envoyez-y `/web` (!web sur Matrix). Je vous enverrai un lien privé, et cette page s’ouvrira ensuite.
web-link-spent = Ce lien a déjà servi, ou a expiré. Pour en obtenir un autre, envoyez /web sur Discord ou !web sur Matrix.
web-welcome = Les échecs rencontrent les dames en six jeux, où un seul coup peut prendre toute une série de pièces.
web-menu-games = Parties
web-menu-play = Jouer
web-menu-learn = Cours
web-menu-puzzles = Tactique
web-menu-watch = Voir
web-menu-events = Tournois
web-menu-settings = Options
sign-in-terms = Ce lien vous est réservé, ne sert qu’une fois et expire dans { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }. Ensuite, pendant { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }, « Ouvrir le plateau » sous une partie vous y mène directement.
sign-in-signed-out = Votre session est fermée dans tous les navigateurs.
sign-in-no-web-board = Ce bot n’a pas de plateau web. Sur votre ordinateur, `chaughts play --web` en ouvre un.
web-before-time = le
web-bad-request = Je n’ai pas pu lire cette demande. Rechargez la page et réessayez.
web-failed = Cela n’a pas abouti. Veuillez réessayer.
web-not-here = Rien ici
web-one-moment = Un instant
web-did-not-work = Cela n’a pas marché
web-menu = Menu
web-menu-club = Club
web-clubs = Vos clubs
web-unnamed-server = Serveur Discord
web-unnamed-room = Salon Matrix
web-waiting = Parties qui vous attendent : { $count }
web-analysis = Analyse
web-leaderboard = Classement
web-you-challenge = Vous défiez { $opponent }
web-you-challenge-anyone = Votre défi ouvert
web-challenges-you = { $challenger } vous défie
web-challenges-anyone = { $challenger } défie qui veut
web-challenge-posted = Votre défi est publié dans le salon. La partie commence dès que quelqu’un l’accepte.
web-challenge-declined = Vous avez refusé le défi.
web-challenge-cancelled = Votre défi est annulé.
web-about-chaughts = Des pièces d’échecs qui prennent en sautant, comme aux dames.
web-about-fair = Une armée de pions de dames contre une armée d’échecs, à forces égales.
web-about-orthogonal = Des pions qui suivent rangées et colonnes affrontent une armée d’échecs.
web-which-game = Jeu
web-more-games = Autres jeux
web-opponent = Adversaire
web-computer = Ordinateur
web-friend = Un ami sur cet écran
web-anyone-in = Un membre de { $club }
web-your-side = Votre camp
web-random = Au hasard
web-level = Niveau, à partir de 1 pour débuter
web-start-game = Commencer
web-to-move = Trait à { $player }
web-next-game = Partie suivante
web-analyse-and-plan = Analyser ou prévoir des coups conditionnels
web-save-pgn = Télécharger en PGN
web-save-gif = Télécharger en animation
web-review-of = Bilan de la partie { $number }
web-review-offer = L’ordinateur peut montrer où la partie a basculé.
web-back-to-the-review = Revenir aux coups de la partie
web-play-better = Mieux : { $better }
web-analysis-of = Analyse de la partie { $number }
web-analysis-empty = Jouez pour les deux camps. Vos variantes sont gardées ici, et personne d’autre ne les voit.
web-promote = Mettre cette variante en premier
web-delete-from-here = Supprimer à partir de ce coup
web-clear-lines = Supprimer toutes mes variantes
web-clear-lines-question = Supprimer toutes les variantes que vous avez essayées ici ?
web-conditions-how = Jouez un coup pour votre adversaire puis votre réponse, et enregistrez cette variante. Si ce coup est joué, je réponds aussitôt pour vous.
web-condition-removed = Cette variante conditionnelle est retirée.
web-remove = Retirer
web-set-up = Composer une position
web-set-up-how = Choisissez une pièce et touchez ses cases. Touchez-la de nouveau pour la retirer.
web-piece-to-place = Pièce à placer
web-side-to-move = Camp au trait
web-empty-board = Vider le plateau
web-paste = Ou collez un FEN ou un PGN
web-next-lesson = Leçon suivante
web-lesson-of = Leçon { $number } sur { $lessons }
web-done = Faite
web-puzzle = Problème { $number }
web-next-puzzle = Problème suivant
web-solution = Solution
web-skip = Passer
web-try-the-rules = Vous pouvez déplacer les pièces sur chaque diagramme.
web-fine-points = Les détails
web-start-again = Recommencer
web-no-running-games = Aucune partie ne se joue ici pour le moment.
web-no-events = Il n’y a pas encore de tournoi ici. Tout le monde peut en annoncer un dans le salon avec `/tournament create`.
web-joined = Votre inscription est faite.
web-left = Vous avez quitté le tournoi.
web-crosstable = Grille
web-crosstable-star = Une étoile signale un match encore en cours.
web-pairings = Appariements
web-round = Ronde { $round }
web-to-come = à venir
web-by-forfeit = { $score } par forfait
web-column-rank = Nº
web-column-player = Joueur
web-column-points = Points
web-column-tie-break = Départage
web-column-game = Partie
web-column-rating = Classement
web-column-wins = Gains
web-column-draws = Nulles
web-column-losses = Pertes
web-results = Résultats
web-opponents = Adversaires
web-tournaments-won = Tournois gagnés
web-past-games = Parties passées
web-no-past-games = Il n’y a pas encore de partie terminée.
web-signed-in-as = Votre session est ouverte au nom de
web-sign-out = Se déconnecter ici
web-saved = Enregistré.
web-language = Langue
web-theme = Couleurs
web-theme-brown = Brun
web-theme-green = Vert
web-theme-colour-blind = Pour daltoniens
web-orientation = En bas
web-sounds = Sons
web-sounds-about = dans ce navigateur
web-in-the-chat = Dans le salon
web-time-zone = Fuseau horaire
web-asks-takeback = { $plies ->
        [2] { $player } demande à reprendre son dernier coup, et votre réponse.
       *[other] { $player } demande à reprendre son dernier coup.
    }
web-tie-break = { $is_swiss ->
        [yes] Les égalités sont départagées au Buchholz, puis à la confrontation directe.
       *[no] Les égalités sont départagées au Sonneborn–Berger, puis à la confrontation directe.
    }
web-rating-and-streak = Cote **{ $rating }**, série **{ $streak }**
web-system = { $is_swiss ->
        [yes] Système suisse
       *[no] Toutes rondes, aller-retour
    }
web-other-positions = Vos autres positions
web-invited = Un ami, par lien
web-pace = Cadence
web-prospects = En attente d’un adversaire
web-invitation = Une invitation
web-invitation-created = Envoyez à votre ami le lien ci-dessous. La partie commence dès qu’il accepte.
web-invitation-in-the-chat = Un ami vous invite à un jeu qui croise les échecs et les dames. Pour accepter, envoyez ceci dans un salon où se trouve le bot Chaughts, ou au bot lui-même.
web-invites-you = { $player } vous invite à une partie.
web-pool-rating = { WORD($layout) }, entre tous les clubs
web-challenge-player = Défier { $player }
web-column-challenging = Défie
web-notes = Vos notes, visibles par vous uniquement
web-save-notes = Enregistrer les notes
web-opening-move = Coup
web-opening-chances = Chances
web-opening-games = Parties
web-opening-results = Résultats
web-opening-latest = Dernières
web-evaluation = Chances des Blancs
