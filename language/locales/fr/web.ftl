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
web-board-link = plateau { $number }
web-save = Enregistrer { $file }
web-moves = Coups
web-graph = Quel camp avait l’avantage après chaque coup. Plus la courbe est haute, mieux c’est pour les Blancs.
web-taken = a pris : { WORD($role) }
web-no-such-page = Cette page n’existe pas.
web-no-database = La base de données ne répond pas. Nouvel essai…
web-busy = Le plateau web est surchargé. Nouvel essai…
web-no-such-step = Aucun coup ne passe par là.
web-bad-tap = Cette position ou cette case n’est pas valide.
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
web-cannot-check = La messagerie ne m’a pas encore dit si vous pouvez voir ceci. Réessayez dans un instant. Vos propres parties fonctionnent comme d’habitude.
web-needs-printed-link = Ouvrez le lien que chaughts play --web a affiché dans votre terminal. Il change à chaque fois.
web-tap-each-landing = Touchez l’une après l’autre les cases où la pièce se pose. Les points montrent où elle peut aller ensuite.
web-tap-a-piece = Touchez une pièce pour voir où elle peut aller.
web-not-signed-in = Pour vous connecter, envoyez /web dans le salon Discord où vous jouez, ou !web dans votre salon Matrix. Je vous enverrai un lien privé, et ce navigateur restera ensuite connecté.
web-link-spent = Ce lien a déjà servi, ou a expiré. Pour en obtenir un autre, envoyez /web sur Discord ou !web sur Matrix.
web-welcome = Six jeux qui croisent les échecs et les dames. Vous n’avez aucune partie en cours. Une leçon prend une minute.
web-no-games = Vous n’avez pas encore de partie ici. Pour jouer contre quelqu’un, envoyez `/challenge` dans le chat.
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
