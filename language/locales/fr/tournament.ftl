expected-date = Écrivez-la comme 9 janvier 18h30, samedi à 18h, 2027-01-09 18:00 UTC+2 ou dans 3 jours.
crosstable-bye = EXE
crosstable-against = v{ $row }
crosstable-round = R{ $column }
pairings-more = Suite des parties.
pairings-bye = Exemption : { $player }
pairings-heading = Ronde { $round } · { $players }
pairings-turn = trait à { $player }, { $left }
pairings-over = terminée
pairings-game = partie { $number } : { $state }
pairings-to-come = { $pairing }, à venir
pairings-forfeit = { $pairing }, { $score } par forfait
pairings-so-far = { $pairing }, { $score } pour l’instant
pairings-late = **En retard**, avec peu de temps restant : { $players }.
pairings-games = { $pairing } : parties { $first } et { $second }
pairings-new = De nouvelles parties ont commencé.
pairings-rest = { $more ->
        [one] L’autre rencontre figure avec le classement.
       *[other] Les { $more } autres rencontres figurent avec le classement.
    }
pairings-first-board = { $title }, ronde { $round }, { $mode } : { $players }, une partie avec chaque couleur.
season-row = { $row }. { $player } { $points } en { $events ->
        [one] { $events } tournoi
       *[other] { $events } tournois
    }
season-wins = { $wins ->
        [one] { $wins } gagné
       *[other] { $wins } gagnés
    }
standings-joint = n° { $rank } ex æquo
season-not-begun = Aucun tournoi n’a encore commencé.
season-events = { $running ->
        [0] { $events ->
                [one] { $events } tournoi
               *[other] { $events } tournois
            }.
       *[other] { $events ->
                [one] { $events } tournoi
               *[other] { $events } tournois
            }, dont { $running } en cours.
    }
season-scoring = Total des points de tous les tournois, avec départage au nombre de tournois gagnés.
season-table = Classement de la saison
standings-players = { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } pour l’instant.
standings-players-when-cancelled = { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } au moment de l’annulation.
standings-withdrawn = forfait
standings-not-counted = hors classement
standings-why-not-counted = Les parties d’une personne qui a joué moins de la moitié des siennes ne comptent pour personne.
standings-tie-break = { $is_swiss ->
        [yes] Départage au Buchholz (entre parenthèses), puis à la confrontation directe.
       *[no] Départage au Sonneborn-Berger (entre parenthèses), puis à la confrontation directe.
    }
standings-ended-early = Le tournoi a fini plus tôt que prévu : les joueurs restants ne pouvaient plus être appariés.
standings-all-withdrew = Classement final : tout le monde s’est retiré.
standings-won = Classement final : { $winner } l’emporte !
standings-shared = Classement final : la première place est partagée.
standings-cancelled = Classement au moment de l’annulation.
standings-running = Classement après { $complete ->
        [one] { $complete } ronde
       *[other] { $complete } rondes
    } sur { $rounds }.
tournament-names = { $more ->
        [0] { $names }
        [one] { $names } et { $more } autre
       *[other] { $names } et { $more } autres
    }
tournament-starts-if = Le tournoi commence { $time }, s’il y a au moins deux inscrits.
tournament-repeats = { $period ->
        [after-last] Le suivant sera annoncé quand il sera terminé, avec un classement de la saison.
        [weekly] Il revient chaque semaine, avec un classement de la saison.
       *[monthly] Il revient chaque mois, avec un classement de la saison.
    }
tournament-invitation = { $is_swiss ->
        [yes] { $creator } invite jusqu’à { $most ->
                [one] { $most } joueur
               *[other] { $most } joueurs
            } à un tournoi au système suisse : { $game }, { $mode }, { $pace }.
       *[no] { $creator } invite jusqu’à { $most ->
                [one] { $most } joueur
               *[other] { $most } joueurs
            } à un tournoi toutes rondes aller-retour : { $game }, { $mode }, { $pace }.
    }
tournament-rules = Chaque rencontre se joue en deux parties, une avec chaque couleur, et dépasser son temps fait perdre aussitôt.
tournament-entrants = { $count ->
        [0] Aucun inscrit pour l’instant.
        [one] { $count } joueur : { $players }.
       *[other] { $count } joueurs : { $players }.
    }
tournament-does-not-take-place = Le tournoi n’aura pas lieu.
tournament-has-begun = Le tournoi a commencé.
tournament-created = Le tournoi est annoncé. Inscrivez-vous si vous voulez y jouer, et lancez-le quand tout le monde est là.
tournament-created-with-date = Le tournoi est annoncé. Inscrivez-vous si vous voulez y jouer. Il commence { $time }.
tournament-time-is-utc = Les heures sont lues en UTC tant que vous n’avez pas indiqué votre fuseau dans `/settings`.
tournament-joined = { $player } rejoint le tournoi, ce qui fait { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }.
tournament-joined-late = { $player } rejoint le tournoi en cours, sans points, et jouera à partir de la ronde { $round }.
tournament-left = { $player } a quitté le tournoi.
tournament-withdrew = { $player } se retire et perd ses parties restantes par forfait.
tournament-removal-swiss = Ses parties en cours continuent, mais il n’y aura plus d’appariement pour cette personne.
tournament-removal-round-robin = Ses parties en cours continuent, et ses matchs non commencés sont perdus par forfait.
tournament-confirm-removal = Exclure { $player } ?
tournament-removal-is-final = Il lui sera alors impossible de gagner le tournoi ou d’y revenir.
tournament-removal-needs-a-moderator = Le tournoi a commencé et { $player } n’est pas en retard, donc seul un modérateur qui n’y participe pas peut l’exclure.
tournament-absent = { $player } a dépassé son temps sans jouer un seul coup de son match, et ne fait plus partie du tournoi.
tournament-may-come-back = Pour continuer à jouer, revenez avant le prochain appariement.
tournament-came-back = { $player } est de retour, et participera aux prochains appariements.
tournament-no-later-round = Exclusion inutile : { $player } n’a plus de ronde à venir.
tournament-removed = { $by } a exclu { $player }.
tournament-started = Le tournoi commence, avec { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } et { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }. Les parties se lancent d’elles-mêmes, jusqu’à { $at_once } à la fois par joueur.
tournament-bye = { $player } n’a pas d’adversaire à la ronde { $round }, et cette exemption lui vaut 2 points.
tournament-cancelled = { $by } a annulé le tournoi.
tournament-games-go-on = Les parties commencées continuent, et aucune autre ne sera lancée.
tournament-season-ends = Sa saison prend fin du même coup.
tournament-called-off-for-one = Le tournoi est annulé : il n’y avait qu’une inscription ({ $player }).
tournament-called-off = Le tournoi est annulé, faute d’inscrits.
season-lapsed = Sa saison s’arrête, après { $misses ->
        [one] { $misses } tournoi annulé
       *[other] { $misses } tournois annulés
    } de suite.
season-begun = { $period ->
        [after-last] { $by } (modération) fait revenir le tournoi chaque fois qu’il se termine. Ses éditions comptent pour un classement de la saison.
        [weekly] { $by } (modération) a rendu le tournoi hebdomadaire. Ses éditions comptent pour un classement de la saison.
       *[monthly] { $by } (modération) a rendu le tournoi mensuel. Ses éditions comptent pour un classement de la saison.
    }
season-ended = { $by } (modération) a mis fin à la saison. Un tournoi déjà annoncé est maintenu.
tournament-repeats-need-a-moderator = Seul un modérateur peut rendre un tournoi périodique, ou y mettre fin.
tournament-season-is-the-moderators = Ce tournoi fait partie d’une saison : seul un modérateur peut l’annuler ou le lancer en avance.
tournament-no-season = Ce tournoi n’est pas périodique.
tournament-bad-start = Le début doit être une date à venir, dans { $most_days ->
        [one] { $most_days } jour
       *[other] { $most_days } jours
    } au plus, et { $typed } n’en est pas une.
tournament-is-over = Le tournoi est terminé.
tournament-organise = Que voulez-vous faire ?
tournament-organise-more = Un modérateur peut aussi ajouter des jours à la pendule d’une partie avec `/extend`, et corriger un résultat avec `/adjudicate`.
tournament-listed-with-date = ouvert, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }, début { $time }
tournament-listed-open = ouvert, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
tournament-listed-running = en cours, ronde { $round } sur { $rounds }, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
tournament-listed-won = gagné par { $winner }
tournament-listed-finished = terminé
tournament-listed-cancelled = annulé
tournament-record = **Tournois** : { $won ->
        [one] { $won } gagné
       *[other] { $won } gagnés
    } sur { $entered }.
tournament-confirm-withdrawal = Vous retirer du tournoi ? Vos parties en cours y seront perdues par abandon, et les suivantes par forfait.
tournament-cancel-ends-season = Cela met aussi fin à la saison.
tournament-confirm-cancel = Annuler le tournoi pour tout le monde ? C’est irréversible.
tournament-none-here = Tournoi introuvable ici. Annoncez-en un avec `/tournament create`.
tournament-which-row = { $is_open ->
        [yes] { $title } · à venir
       *[no] { $title } · en cours
    }
tournament-which = De quel tournoi s’agit-il ?
tournament-needs-a-clock = Un tournoi se joue à la pendule : indiquez de 1 à 14 jours par coup.
tournament-name-too-long = Le nom d’un tournoi compte au plus { $most ->
        [one] { $most } caractère
       *[other] { $most } caractères
    }.
tournament-was-cancelled = Le tournoi a été annulé.
tournament-in-last-round = La dernière ronde a déjà commencé.
tournament-already-begun = Le tournoi a déjà commencé.
tournament-not-the-organiser = Cela est réservé à { $creator } et aux modérateurs.
tournament-not-entered = Vous ne participez pas à ce tournoi.
tournament-is-not-in = { $player } ne participe pas à ce tournoi.
tournament-no-way-back = Vous ne faites plus partie de ce tournoi, et ne pouvez pas y revenir.
tournament-already-entered = Vous y participez déjà.
tournament-join-there = Inscrivez-vous dans le salon où il a été annoncé.
tournament-full = Le tournoi est complet, avec { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }.
tournament-too-few = Il faut au moins deux joueurs.
date-unknown-word = Je ne comprends pas { $word } dans la date { $typed }.
date-two-meanings = { $typed } peut désigner plusieurs jours ou plusieurs heures. Donnez le mois en lettres, et l’heure de 0h à 23h.
date-no-such-day = { $typed } ne correspond pas au calendrier. Vérifiez le jour de la semaine, la date et l’heure.
length-weeks = { $weeks ->
        [one] une semaine
       *[other] { $weeks } semaines
    }
length-months = { $months } mois
tournament-length = À { $players } joueurs, il durera environ { $length }.
tournament-length-swiss = À { $players } joueurs, il comptera { $rounds ->
        [one] une ronde
       *[other] { $rounds } rondes
    } et durera environ { $length }.
tournament-piles-up = Le suivant commencerait avant la fin de celui-ci, et ils s’empileraient. Je vous suggère plutôt de le répéter quand il est terminé.
tournament-play-again = { $players } : vous avez joué le précédent, et un seul geste vous inscrit à celui-ci.
tournament-rounds-need-a-swiss = Seul le système suisse permet de choisir le nombre de rondes.
