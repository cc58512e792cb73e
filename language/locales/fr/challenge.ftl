challenge-title = **Défi { $number }**
challenge-to-someone = { $is_rematch ->
        [yes] { $challenger } propose à { $opponent } une revanche au jeu **{ WORD($layout) }** : { $armies }.
       *[no] { $challenger } défie { $opponent } au jeu **{ WORD($layout) }** : { $armies }.
    }
challenge-to-anyone = { $challenger } lance un défi ouvert à tous au jeu **{ WORD($layout) }** : { $armies }.
challenge-sides-match = Match en deux parties simultanées, une avec chaque couleur
challenge-sides-chosen = { $challenger } a les { WORD($color) }
challenge-sides-random = Couleurs tirées au sort
challenge-terms-from-position = { $sides }, { $mode }, { $pace }, à partir de cette position, trait aux { WORD($color) }.
challenge-terms = { $sides }, { $mode }, { $pace }.
challenge-expiry = { $is_match ->
        [yes] Le défi expire { $time } ; d’ici là, `/accept` lance les deux parties.
       *[no] Le défi expire { $time } ; d’ici là, `/accept` lance la partie.
    }
challenge-summary-game = { $is_match ->
        [yes] { WORD($layout) }, en match
       *[no] { WORD($layout) }
    }
challenge-summary-to-someone = { $challenger } défie { $opponent }
challenge-summary-to-anyone = { $challenger }, ouvert à tous
challenge-which = { $response ->
        [accept] Que voulez-vous accepter ?
        [decline] Que voulez-vous refuser ?
       *[cancel] Que voulez-vous annuler ?
    }
challenge-none-to-answer = { $response ->
        [accept] Vous n’avez aucun défi à accepter ici. Lancez-en un avec `/challenge`.
        [decline] Vous n’avez aucun défi à refuser ici. Lancez-en un avec `/challenge`.
       *[cancel] Vous n’avez aucun défi à annuler ici. Lancez-en un avec `/challenge`.
    }
challenge-posted-elsewhere = Le **défi { $number }** est publié dans le salon de jeu du club{ $link }.
challenge-posted = Le **défi { $number }** est publié.
challenge-unknown = Il n’y a pas de défi { $number } ici.
challenge-has-expired = Le **défi { $number }** a expiré : un défi dure une semaine.
challenge-was-accepted = Le **défi { $number }** a déjà été accepté.
challenge-was-declined = Le **défi { $number }** a été refusé.
challenge-was-cancelled = Le **défi { $number }** a été annulé.
challenge-not-yours-to-cancel = Ce défi ne peut être annulé que par { $player }.
challenge-not-yours-to-answer = Ce défi ne peut être accepté ou refusé que par { $player }.
challenge-nothing-to-decline = Ce défi est ouvert à tous : il n’y a rien à refuser.
challenge-declined = { $opponent } a refusé le **défi { $number }** lancé par { $challenger }.
challenge-cancelled = { $challenger } a annulé le **défi { $number }**.
challenge-yourself = Vous ne pouvez pas jouer contre vous-même. Pour jouer les deux camps, utilisez `/analyse`.
challenge-not-over-yet = Une revanche suit une partie terminée, et celle-ci est encore en cours.
match-begun = **Un match** { WORD($layout, "of") } commence : { $players }, { $mode }, { $pace }. Il se joue dans les parties { $first } et { $second }.
match-other-game = Cette partie forme un match avec la partie { $other } : couleurs inversées, score cumulé.
rematch-after-the-match = La revanche attend la fin du match. Encore en cours : { $game }
challenge-match-with-the-computer = Un match se joue entre deux personnes. Après une partie contre moi, « Revanche » inverse les couleurs.
rematch-under-way = La revanche a déjà commencé : { $game }
challenge-out-of-sight = Le défi { $number } a été lancé dans un salon que vous ne semblez pas pouvoir voir, et la partie s’y jouerait. Acceptez-le là-bas, ou demandez-en un nouveau ici.
challenge-blocked = { $player } n’accepte pas de parties avec vous.
challenge-own-position = une position de son choix
challenge-expired = Le **défi { $number }** de { $challenger } a expiré.
