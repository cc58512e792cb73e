lobby-welcome = Bonjour ! Je propose six croisements entre les échecs et les dames, à jouer ici sur plusieurs jours, où un seul coup peut prendre toute une série de pièces. `/play` vous trouve une partie et vous apprend les règles.
help-captions = Si mes plateaux arrivent sans texte, envoyez `/captions off`.
lobby-question = { $has_games ->
        [yes] Ouvrez une partie, ou commencez autre chose.
       *[no] Que voulez-vous faire ? Inutile de connaître les règles pour commencer.
    }
lobby-invitations = { $count ->
        [one] Votre invitation attend d’être acceptée.
       *[other] { $count } de vos invitations attendent d’être acceptées.
    }
lobby-which-game = À quel jeu voulez-vous jouer ?
lobby-someone-waits = **Quelqu’un attend pour y jouer.**
lobby-friend = Vous recevrez un code à envoyer à votre ami. S’il est dans ce salon, vous pouvez aussi le nommer dans `/challenge`.
pool-privacy = Votre adversaire vient d’une salle d’attente commune à tous les serveurs et salons où je suis. Il ne verra que votre nom d’affichage, et je ne transmets aucun message entre vous. Il vous verra sous le nom de { $player }.
pool-found = Vous cherchiez tous deux ce jeu : voici votre partie.
pool-looking = Vous cherchez un adversaire : { $games }.
pool-waiting = Je continue de chercher pendant une semaine, et je vous préviens dès que la partie commence. Si votre adversaire veut un peu plus de temps par coup, vous l’aurez tous les deux. En attendant, vous pouvez vous échauffer.
pool-stopped = { $was_looking ->
        [yes] Vous ne cherchez plus d’adversaire.
       *[no] Vous ne cherchez pas d’adversaire. Si j’en ai trouvé un, la partie est dans `/games`.
    }
pool-ended = { $player }, votre recherche s’est terminée sans adversaire : { $games }. Vous pouvez chercher de nouveau, ou inviter un ami.
pool-closed = La recherche d’adversaires dans d’autres clubs est désactivée ici. Vous pouvez toujours utiliser `/challenge`, ou inviter un ami avec `/play`.
pool-bad-terms = Je ne peux chercher un adversaire que pour un jeu sans handicap, à raison de 1 à { $most } jours par coup.
pool-on-vacation = Un nouvel adversaire devrait vous attendre : cherchez-en un à votre retour.
pool-must-wait = Je vous ai trouvé une partie récemment, et vous l’avez perdue sans jouer un coup. Vous pourrez en chercher une autre { $time }.
abort-in-pool = Votre adversaire attendait cette partie : elle ne peut pas être annulée.
rating-changes-in-pool = Cote entre tous les clubs : { $changes }.
profile-pool = **Entre tous les clubs** · { $ratings }
invitation-created = Envoyez ce code à votre ami :
invitation-how = Il le donne à `/play` dans n’importe quel salon où je suis, sur Discord ou Matrix. Chacun reçoit les plateaux de son côté.
invitation-link = Ou envoyez ce lien : { $link }
invitation-terms = Elle vaut pour une partie amicale ({ WORD($layout) }, { $pace }), et expire { $time }.
invitation-withdrawn = { $was_open ->
        [yes] Votre invitation est retirée, et son code ne fonctionne plus.
       *[no] Cette invitation n’est plus ouverte. Si elle a été acceptée, la partie est dans `/games`.
    }
invitation-gone = Aucune invitation ouverte n’a ce code. Il est peut-être mal saisi, déjà utilisé, retiré ou vieux de plus d’une semaine : demandez-en un nouveau.
invitation-not-a-code = { $typed } n’est pas le code d’une invitation, qui compte 20 lettres et chiffres. Pour jouer un coup, utilisez `/move`.
invitation-your-own = Cette invitation est la vôtre. Envoyez-la à un ami.
invitation-too-many = Vous avez { $most } invitations ouvertes, ce qui est la limite. Retirez-en d’abord une avec `/play`.
invitation-blocked = Vous ne pouvez pas commencer de partie avec { $player }.
invitation-rematch = { $to }, { $player } vous propose une revanche amicale, couleurs inversées.
invitation-rematch-offered = Vous avez proposé une revanche. Elle commence si votre adversaire l’accepte d’ici une semaine.
invitation-rematch-begun = La revanche est la partie { $number }.
pool-move-first = Les adversaires que je vous ai trouvés attendent votre premier coup. Jouez-le, et vous pourrez en chercher d’autres.
game-not-welcome-here = Les modérateurs d’ici n’autorisent pas cette partie, qui reste donc où elle est.
