expected-no-game = omettre cette option quand un tournoi est indiqué
pgn-in-game = Dans la partie { $game }, { $problem }
pgn-refused = Rien n’a été importé.
pgn-too-large = Ce fichier dépasse { $megabytes } Mo. Découpez-le en fichiers plus petits.
pgn-empty = Ce fichier ne contient aucune partie. Une partie commence par une balise comme [Variant "chaughts"].
pgn-bad-tag = la balise qui commence par « { $text } » est illisible. Une balise s’écrit ainsi : [White "Nom"].
pgn-unclosed = un signe { $bracket } n’est jamais refermé.
pgn-unopened = un signe { $bracket } ne ferme rien.
pgn-repeated-tag = il y a deux balises { $tag }. Si deux parties se suivent, terminez la première par son résultat.
pgn-no-variant = il manque la balise Variant. Mettez-en une avant les coups, par exemple [Variant "chaughts"].
pgn-stray-moves = « { $text } » est en dehors de toute partie et semble contenir des coups. Supprimez ce texte, ou mettez-le entre { "{" }accolades{ "}" }.
pgn-text-among-tags = le texte qui commence par « { $text } » n’est ni une balise ni un coup. Supprimez-le, ou mettez-le entre { "{" }accolades{ "}" }.
pgn-null-move = « { $text } » est un coup nul, or on ne passe pas son tour dans ces jeux.
pgn-swallowed = le point-virgule de « { $text } » fait du reste de la ligne un commentaire, ce qui tronquerait la notation. Mettez le commentaire entre { "{" }accolades{ "}" }.
pgn-unknown-variant = la balise Variant vaut « { $text } », qui ne figure pas parmi { $ids }.
pgn-bad-fen = la balise FEN est incorrecte : { $fault }.
pgn-unknown-result = la balise Result vaut « { $text } », au lieu de 1-0, 0-1, 1/2-1/2 ou *.
pgn-two-results = la balise Result indique { $tagged }, mais les coups se terminent par { $written }.
pgn-wrong-result = le résultat indiqué est { $given }, mais d’après les règles la partie se termine sur { $actual }.
pgn-after-the-end = { $played } arrive alors que, d’après les règles, la partie s’est déjà terminée sur { $result }.
pgn-too-many-moves = il y a plus de { $most ->
        [one] { $most } demi-coup
       *[other] { $most } demi-coups
    }, le maximum pour une partie.
pgn-too-much-work = le fichier contient trop de coups et de sauts possibles pour tout vérifier en une fois. Envoyez moins de parties.
pgn-move = le coup { $number } des { WORD($color) }, « { $text } »,
pgn-move-unreadable = { $played } est illisible.
pgn-move-unfinished = { $played } est incomplet.
pgn-move-unclear = { $played } n’est pas clair.
pgn-move-ambiguous = { $played } peut désigner plusieurs coups.
pgn-move-illegal = { $played } est contraire aux règles.
export-game = { $players }, en PGN.
export-all = { $games ->
        [one] Votre partie, en PGN.
       *[other] Vos { $games } parties, en PGN.
    }
export-no-games = Aucune partie n’y a été jouée.
export-tournament = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, en PGN.
import-no-result = sans résultat
import-how-to-import = Donnez à `/import` un fichier PGN de 1 Mo au plus, ou le texte du PGN. Sur Matrix, envoyez le fichier, puis répondez-y avec la commande.
import-import-gone = Cet import appartient à quelqu’un d’autre, ou n’est plus conservé. Importez de nouveau le fichier.
number = N° { $number }
import-done = { $games ->
        [one] { $games } partie importée
       *[other] { $games } parties importées
    }, à revoir seulement.
import-title = **Partie importée**
replay-too-long = Un GIF contient au plus { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } par camp : parcourez plutôt cette partie coup par coup.
expected-move-number = le numéro d’un coup
analysis-of-game = **Analyse** · d’après la partie { $number }
analysis-of-layout = **Analyse** · { WORD($layout) }
analysis-turn = Trait aux { WORD($color) }.
analysis-result = { $score } { $reason }.
study-best-line = L’ordinateur jouerait { $moves }. Chances des { WORD($color) } : { $percent } %.
study-gone = Ce plateau d’analyse appartient à quelqu’un d’autre, ou date de plus de 30 jours.
analysis-too-long = Un plateau d’analyse contient au plus { $most ->
        [one] { $most } coup
       *[other] { $most } coups
    } par camp.
study-no-line = L’ordinateur n’aide pas dans une partie en cours entre personnes, ni dans une position qui s’y trouve.
study-review-must-wait = Une position de cette partie est en cours dans une autre partie entre personnes : demandez le bilan quand celle-ci aura avancé.
study-review-after-the-game = Le bilan d’une partie se fait une fois qu’elle est terminée.
study-nothing-to-review = Aucun coup n’a été joué : il n’y a pas de bilan à faire.
replay-start = Position de départ.
replay-move = Coup { $number } sur { $moves } : { $played }
review-forced-loss = { $was_decisive ->
        [yes] Le coup perdant : il laisse aux { WORD($color) } un gain forcé.
       *[no] Ce coup laisse aux { WORD($color) } un gain forcé.
    }
review-chances-fell = { $was_decisive ->
        [yes] Le coup perdant : les chances des { WORD($color) } tombent de { $from } % à { $to } %.
       *[no] Les chances des { WORD($color) } tombent de { $from } % à { $to } %.
    }
review-answer = La réplique, tracée en rouge, est { $moves }.
review-better = Il valait mieux jouer { $better }, comme illustré.
replay-jump = Aller à quel coup ? `/analyse` avec `at:12` mène à n’importe lequel.
review-mistake = Erreur { $number }
review-no-mistake = L’ordinateur n’a trouvé aucune grosse erreur.
review = Bilan : { $game }. Plus la courbe est haute, plus les Blancs avaient l’avantage.
analysis-is-full = Une analyse contient au plus { $most } demi-coups, et rien n’a donc été ajouté. Supprimez des variantes pour faire de la place.
analysis-line-is-gone = Cette variante a été supprimée entre-temps.
analysis-game-has-moved-on = La partie a avancé, et cette variante ne part pas de sa position actuelle.
analysis-is-conditional = Cette variante est enregistrée en coups conditionnels. Retirez-la d’abord de leur liste.
analysis-one-game = Il y a là plusieurs parties. Collez-en une à la fois.
analysis-too-many-positions = Je garde vos variantes pour { $most } positions au plus, donc celle-ci n’a pas été ajoutée. Pour faire de la place, ouvrez une de vos autres positions et supprimez ses variantes.
analysis-not-a-record = Je n’y vois ni position ni coups. Collez une FEN, un PGN, ou des coups comme `1. e2-e3 e7-e6`.
notes-yours = **Vos notes**
notes-how = Vos notes sur une partie ne sont visibles que par vous. `/game note` y ajoute une ligne.
notes-too-long = Vos notes sur une partie peuvent compter { $most } caractères au plus : rien n’a donc été changé.
openings-book = **Le livre d’ouvertures** n’est que l’avis de l’ordinateur. Il donne les chances des { WORD($color) } et les résultats des parties de l’ordinateur contre lui-même.
openings-book-move = { $played } · { $percent } % · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }: { $results }
openings-club-move = { $played } · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }: { $results }
openings-out-of-book = Le livre d’ouvertures n’a aucun coup ici.
openings-club = **Joué dans ce club**
openings-not-in-club = Je ne peux vous montrer aucune partie terminée de ce club qui soit passée par ici.
openings-key = Les résultats sont les gains des Blancs / les nulles / les gains des Noirs.
study-solved-win = Cette finale est résolue : les { WORD($color) } gagnent en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
study-solved-draw = Cette finale est résolue : elle est nulle.
review-grade = **{ WORD($color) }** : { $percent } % de précision, avec { $inaccuracies ->
        [one] { $inaccuracies } imprécision
       *[other] { $inaccuracies } imprécisions
    }, { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    } et { $blunders ->
        [one] { $blunders } gaffe
       *[other] { $blunders } gaffes
    }.
review-left-the-book = La partie est sortie du livre d’ouvertures avec { $played }.
notes-which-game-hint = Mettez le numéro de la partie devant votre note, comme dans `#12`.
review-marked = Coups à revoir : { $moves }
