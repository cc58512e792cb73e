games-by-vote = au vote
results-more = { $count ->
        [one] Une autre partie s’est terminée.
       *[other] { $count } autres parties se sont terminées.
    }
results-board = Le plateau est celui de la partie { $number }.
digest-title = **La semaine** · Ici, { $moves ->
        [one] un coup a été joué
       *[other] { $moves } coups ont été joués
    }, et { $games ->
        [0] aucune partie ne s’est terminée
        [one] une partie s’est terminée
       *[other] { $games } parties se sont terminées
    }.
digest-chain = L’image montre la plus longue rafle : { $player } a pris { $taken } pièces avec { $played } dans la partie { $number }.
digest-climbers = Les plus belles progressions de cote : { $players }.
digest-looking = Cherchent une partie : { $players }.
digest-event = Vous pouvez encore vous inscrire : { $event }.
vote-introduction = Le club affronte l’ordinateur, et chacun ici peut voter pour ses coups. Votre dernier vote compte, et le décompte reste secret jusqu’au coup. Pour taper un vote, donnez à `/move` le numéro de cette partie, { $number }.
vote-turn = Au club de jouer : { $side }. Le vote se termine { $time }.
vote-turn-waiting = Au club de jouer : { $side }. Le premier vote décide.
vote-overheard = Vous pouvez voter ici avec `/move` { $number } suivi de votre coup, mais tout le monde le lira. Pour garder votre vote secret, votez dans notre conversation privée.
vote-for-a-draw = la nulle
vote-for-resigning = l’abandon
vote-others = autres ({ $others })
vote-tally = Les votes : { $votes }.
vote-took-part = Ont joué pour le club : { $players }.
vote-yours = Votre vote : { $choice }.
vote-may-change = Vous pouvez le changer tant que le coup n’est pas joué.
vote-overtaken = Vous avez revoté depuis cet envoi, et c’est ce vote-là qui compte.
vote-none-yet = Personne n’a voté : la partie attend, et le premier vote décidera du coup. Après deux semaines sans vote, elle sera close.
vote-no-help = L’ordinateur n’aide pas dans la partie du club avant sa fin.
vote-only-votes = C’est la partie du club, où vous ne pouvez que voter : pour un coup, la nulle ou l’abandon.
vote-begun = La partie du club a commencé, et son plateau est publié dans ce salon.
vote-one-at-a-time = Le club joue déjà cette partie. Un modérateur peut y mettre fin là où elle a commencé, avec `/mod vote` et l’option `end`.
vote-none-here = Aucune partie au vote commencée dans ce salon n’est en cours.
vote-ended = { $by } (modération) a mis fin à cette partie.
vote-to-end = Quelqu’un a voté pour mettre fin à la partie : tout le monde a donc un jour pour voter.
vote-back-to-the-channel = La partie { $number } a avancé. Pour voter de nouveau, allez à son nouvel échiquier dans le salon du club.
vote-closed = La partie du club est close, sans résultat.
