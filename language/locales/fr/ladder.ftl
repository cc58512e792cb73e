ladder-number = Échelle { $number }
ladder-invitation = Voici une échelle sans fin : { $game }, { $mode }, { $pace }.
ladder-length = Un match durera environ { $length }.
ladder-rules = Entrez par le bas quand vous voulez, défiez un joueur jusqu’à { $reach } échelons plus haut, et prenez son échelon en gagnant un match de deux parties. Dépasser son temps fait perdre aussitôt. Personne ne défend plus de { $defences } matchs à la fois, et après { $weeks } semaines sans match, vous descendez d’un échelon par semaine.
ladder-standings = Voici ses échelons, en partant du haut.
ladder-challenging = défie { $player }
ladder-your-rung = Vous êtes à l’échelon { $rung }.
ladder-whom = Qui voulez-vous défier ? Les deux parties du match commencent aussitôt.
ladder-one-at-a-time = Vous pourrez lancer un autre défi quand celui en cours sera terminé.
ladder-at-the-top = C’est le sommet : aux autres de vous défier.
ladder-all-busy = Les joueurs à votre portée ont assez de matchs pour le moment. Réessayez quand l’un sera terminé.
ladder-challenges = { $challenger } défie { $defender } pour son échelon.
ladder-games = Leurs parties sont la { $first } et la { $second }.
ladder-result = { $has_climbed ->
        [yes] { $challenger } bat { $defender } { $score } et prend son échelon.
       *[no] Le match de { $challenger } contre { $defender } se termine sur { $score }, et personne ne change d’échelon.
    }
ladder-absent = { $player } a dépassé son temps sans jouer, et quitte l’échelle jusqu’à sa prochaine inscription.
ladder-sunk = Sans match depuis { $weeks } semaines, descendent d’un échelon : { $players }.
ladder-opened = Elle est ouverte, et chacun ici peut s’inscrire.
ladder-not-on-it = Vous n’êtes pas encore sur cette échelle.
ladder-away = { $player } est en congé et revient { $time } : ce match doit attendre.
ladder-too-soon = Vous venez de jouer un match contre { $player }. Vous pourrez lancer un nouveau défi { $time }.
ladder-needs-a-moderator = D’autres joueurs sont sur cette échelle : seul un modérateur peut la fermer ou en retirer quelqu’un.
ladder-is-none = Ce n’est pas une échelle : ses appariements sont faits pour vous.
ladder-has-no-dates = Une échelle s’ouvre aussitôt et ne finit jamais : elle n’a pas de date de début et ne se répète pas.
ladder-confirm-leaving = Quitter l’échelle ? Vous y abandonnez vos parties en cours, et si vous revenez, vous repartez du bas.
ladder-listed = ouverte à tous, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
