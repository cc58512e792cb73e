typed-greetings = bonjour, bonsoir, salut, coucou, bjr, slt, allô, allo, aide
expected-clear-days = un nombre qu’on ne puisse pas prendre pour le numéro de la partie, comme dans #12 2 jours
help = **Chaughts** propose six croisements entre les échecs et les dames, à jouer sur plusieurs jours.
    `/play` · commencez ici
    `/challenge` · jouer contre quelqu’un
    `/practice` · jouer contre l’ordinateur
    `/games` · vos parties
    `/learn`, `/puzzle`, `/rules` · apprendre les jeux
    Pour jouer un coup, choisissez une pièce sous le plateau. Je note à l’anglaise : K roi, Q dame, R tour, B fou, N cavalier. Vous débutez ? Commencez par **{ WORD($layout) }**, facile à apprendre, où les chances sont à peu près égales.
help-privacy = Politique de confidentialité : { $url }
misuse-too-long = C’est trop long : une commande compte au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }.
misuse-unknown-command = { $typed } n’est pas une commande (elles sont en anglais). Voir `/help`.
misuse-unknown-button = Je ne connais pas ce bouton. `/games` mène à vos parties.
misuse-unknown-person = Je ne sais pas qui ou ce qu’est { $typed }. Mentionnez le joueur, ou cherchez le nom du jeu dans `/rules`.
misuse-bad-value = { $typed } ne convient pas pour { $option } : il faut { $expected }.
misuse-no-such-choice = Ce numéro ne fait pas partie des choix.
misuse-other-bot = Les autres bots ne jouent pas. Désignez une personne, ou moi pour jouer contre l’ordinateur.
misuse-file-too-big = Ce fichier dépasse la limite de 1 Mo. Envoyez moins de parties.
misuse-unreadable-file = Je ne peux pas lire ce fichier : { $why }.
misuse-edited = Je ne tiens pas compte des messages modifiés, donc rien n’a changé. Envoyez un nouveau message.
misuse-undecryptable = Je n’ai pas pu déchiffrer ce message. S’il m’était destiné, merci de le renvoyer.
misuse-before-joining = Ce coup a été envoyé avant mon arrivée, je ne l’ai donc pas joué. Merci de le renvoyer.
misuse-busy = Je traite encore vos dernières demandes. Réessayez quand vous aurez reçu les réponses.
misuse-game-and-position = Un plateau d’analyse part d’une partie ou d’une position, pas des deux.
misuse-no-options = { $typed } ne va pas avec { $command }, qui ne prend aucune option.
misuse-unexpected = { $typed } ne va pas avec { $command }, qui prend au plus une fois chacune de ces options : { $options }.
misuse-title-in-quotes = Mettez le titre entre guillemets.
help-reply-with-a-number = Répondez par un numéro : { $list }
help-board-is-in-the-thread = Le plateau est dans le fil de ce message.
help-sent-in-private = Je vous ai répondu en message privé. Si c’est notre premier échange, acceptez mon invitation.
help-answer-refused = C’est fait, mais ma réponse n’a pas pu être publiée. Elle est peut-être trop volumineuse.
help-database-trouble = Ma base de données est injoignable, je ne sais donc pas si votre demande a abouti. Vérifiez dans une minute avec `/games`, et renvoyez-la au besoin.
topic-starting = Débuter
topic-playing = Jouer
topic-planning = Préparer
topic-settings = Réglages
topic-the-club = Le club
topic-privacy = Vie privée
topic-moderating = Modérer
expected-number = un nombre
expected-one-of = une valeur parmi { $words }
expected-days = un nombre entier de jours, de 1 à { $most }, ou none
expected-level = un nombre de 1 à 5
misuse-needs-player = Cette commande demande un joueur.
typed-dates =
    sans pendule=none, par coup=per move, sept jours=7 days, sept semaines=7 weeks, sept heures=7 hours,
    après-demain=overmorrow, apres-demain=overmorrow, après demain=overmorrow, demain=tomorrow, minuit=midnight,
    de l'après-midi=pm, après-midi=pm, du matin=morning, matin=morning, ce soir=today pm, du soir=pm, soir=pm, midi=noon,
    lun=monday, mar=tue/mar, mer=wednesday, jeu=thursday, ven=friday, sam=saturday, dim=sunday,
    aujourd'hui=today, aujourdhui=today,
    lundi=monday, mardi=tuesday, mercredi=wednesday, jeudi=thursday, vendredi=friday, samedi=saturday, dimanche=sunday,
    janvier=january, janv=january,
    février=february, fevrier=february, févr=february, fevr=february, fév=february, fev=february,
    mars=march, avril=april, avr=april, mai=may, juin=june, juillet=july, juil=july,
    août=august, aout=august, septembre=september, sept=september,
    octobre=october, novembre=november, décembre=december, decembre=december, déc=december,
    jours=days, jour=day, semaines=weeks, semaine=week, heures=hours, heure=hour, mois=months,
    er=th, une=one, un=one, deux=two, trois=three, quatre=four, cinq=five, huit=eight, neuf=nine, dix=ten,
    onze=eleven, douze=twelve, treize=thirteen, quatorze=fourteen, quinze=15, prochain=next, ce=this, dans=in, le=the, à=at, et=and
limit-commands = Vous avez dépassé la limite de { $most ->
        [one] { $most } commande
       *[other] { $most } commandes
    } par minute, je n’ai donc pas exécuté celle-ci. Attendez une minute, puis renvoyez-la.
limit-moves = Vous avez envoyé { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } en une minute, c’est le maximum, je n’ai donc pas joué celui-ci. Attendez une minute, puis renvoyez-le.
limit-posts = Cette commande publierait un message, et vous avez dépassé la limite de { $most } commandes de ce genre par minute. Attendez une minute, puis renvoyez-la. Vous pouvez continuer à jouer.
limit-files = Vous avez dépassé la limite de { $most ->
        [one] { $most } fichier
       *[other] { $most } fichiers
    } par minute. Attendez une minute, puis redemandez. Vous pouvez continuer à jouer.
limit-challenges = Vous avez { $most ->
        [one] { $most } défi
       *[other] { $most } défis
    } en attente, c’est le maximum. Attendez une réponse, ou annulez-en un avec `/cancel`.
limit-games = { $player } a atteint la limite de { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    } en cours. Il faut en terminer une avant d’en commencer une autre.
limit-practice-games = Vous avez { $most ->
        [one] { $most } partie
       *[other] { $most } parties
    } contre l’ordinateur, c’est le maximum. Terminez-en une, ou abandonnez-la avec `/resign`.
limit-tournaments = Vous avez ici { $most ->
        [one] { $most } tournoi
       *[other] { $most } tournois
    } en attente, c’est le maximum. Lancez-en un ou annulez-en un d’abord.
limit-file-not-kept = Ce fichier s’est perdu en route. Redemandez-le.
help-default = Si vous ne nommez aucun jeu, `/challenge` et `/practice` lancent **{ WORD($layout) }**.
misuse-needs-switch = Précisez `on` ou `off`.
expected-rounds = de 1 à { $most } rondes
