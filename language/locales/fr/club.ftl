member-unknown = Personne n’a joué dans ce club sous le nom { $name }.
member-ambiguous = Plusieurs joueurs s’appellent { $name } ici. Indiquez plutôt l’identifiant Matrix ou Discord.
member-you-are-barred = La modération vous a interdit de commencer des parties et de vous inscrire aux tournois dans ce club.
misuse-needs-result = Cette commande demande un résultat : white (Blancs), black (Noirs) ou draw (nulle).
moderation-needs-a-moderator = Seul un modérateur peut le faire, dans son propre serveur ou salon.
moderation-only-in-this-channel = Vos droits ne couvrent que les parties de ce salon. Il faut pour cela « Gérer le serveur », ou « Gérer les salons » sur tout le serveur.
moderation-which-game = Quelle partie ? Ajoutez son numéro dans `game`, ou envoyez la commande dans son fil.
moderation-daily-off = { $by } (modération) a désactivé le problème du jour dans ce salon.
moderation-daily-of-a-game = { $by } (modération) a activé le problème du jour dans ce salon, pour le jeu { WORD($variant) }.
moderation-daily-on = { $by } (modération) a activé le problème du jour dans ce salon, tous jeux confondus.
moderation-defaults-set = { $by } (modération) a fixé les réglages par défaut du club : { WORD($layout) }, { $mode }, { $pace }.
moderation-defaults = Réglages par défaut du club : { WORD($layout) }, { $mode }, { $pace }.
moderation-language = Langue des messages publics du club : { $language }. Laquelle voulez-vous ? Chacun choisit la sienne avec `/settings`.
moderation-language-set = { $by } (modération) a fixé la langue du club : { $language }. Chacun choisit la sienne avec `/settings`.
moderation-game-channel = { $is_here ->
        [yes] { $by } (modération) a fait de ce salon le salon de jeu du club. Les nouvelles parties et les nouveaux tournois y seront publiés.
       *[no] { $by } (modération) a autorisé les nouvelles parties dans tous les salons.
    }
moderation-barred = { $is_barred ->
        [yes] { $by } (modération) a interdit à { $player } de commencer des parties et de s’inscrire aux tournois dans ce club.
       *[no] { $by } (modération) a levé l’interdiction visant { $player }.
    }
moderation-corrected = { $by } (modération) a corrigé le résultat (auparavant : { $score }). Les cotes sont ajustées s’il y a lieu.
moderation-ruled = { $by } (modération) a arbitré cette partie.
moderation-change-to-win = Remplacer ce résultat par une victoire pour { $player } ? Les cotes et les classements seront ajustés.
moderation-change-to-draw = Remplacer ce résultat par une nulle ? Les cotes et les classements seront ajustés.
moderation-extended = { $by } (modération) a ajouté { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } pour ce coup.
rating-provisional = Un « ? » signale une cote encore provisoire.
rating-tally = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
rating-rated = cote { $rating }
rating-too-short = La partie n’est pas classée : elle s’est terminée avant que les deux camps aient joué.
rating-changes = Cotes : { $changes }.
rating-of-puzzles = Votre cote aux problèmes : { $rating } ({ $change }).
rating-streak = { $streak } d’affilée.
profile-puzzle-figures = { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }, série en cours { $streak }, meilleure série { $best_streak }
profile-puzzles = **Problèmes**
profile-empty = { $player } n’a encore terminé aucune partie contre une personne dans ce club.
profile-against = Contre { $opponent } : { $tally }
profile = { $player } dans ce club
leaderboard-handicap = Les parties à handicap ne sont jamais classées.
leaderboard-empty = Personne n’a encore de cote ici. Lancez une partie classée : `/challenge` avec `mode: rated`.
leaderboard-row = { $rank }. { $player } { $rating } ({ $games ->
        [one] { $games } partie
       *[other] { $games } parties
    })
stats-wins = { WORD($color) } ({ $army }) : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
stats-game = **{ WORD($layout) }** · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } · score des Blancs { $share } %
stats-results = { $white }, { $black }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
stats-none = Aucune partie entre personnes n’a encore été terminée dans ce club.
stats = Parties entre personnes dans ce club, sauf celles d’une position personnalisée :
moderation-daily-no-zone = Il suivra l’heure d’été dès que cette personne aura indiqué son fuseau horaire dans `/settings`.
moderation-pool = { $is_on ->
        [yes] { $by } (modération) permet de chercher des adversaires dans d’autres clubs.
       *[no] { $by } (modération) a désactivé la recherche d’adversaires dans d’autres clubs. Les parties commencées continuent.
    }
moderation-between-clubs = Cette partie n’appartient à aucun club : aucun modérateur ne peut la trancher.
moderation-posts-changed = { $by } (modération) a choisi ce que je publie.
moderation-posts-results = { $is_on ->
        [yes] Le résultat d’une partie est publié dans son salon.
       *[no] Les résultats ne sont pas publiés dans le salon.
    }
moderation-posts-digest = { $is_on ->
        [yes] Chaque semaine de jeu se termine par un résumé.
       *[no] Il n’y a pas de résumé de la semaine.
    }
