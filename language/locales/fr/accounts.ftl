link-explanation = Les modérateurs peuvent lier un salon Discord à un salon Matrix, pour que les défis s’affichent dans les deux. Vous pouvez aussi lier vos deux comptes, puis jouer depuis l’un ou l’autre. Obtenez un code ici et saisissez-le sur l’autre plateforme.
    Pour défaire un lien, utilisez `/unlink` avec `channel` ou `account`.
link-enter-in-channel = Saisissez { $entry } dans le salon Discord, avec les droits de modération.
link-enter-on-discord = Saisissez { $entry } sur Discord.
link-enter-in-room = Saisissez { $entry } dans le salon Matrix, avec les droits de modération.
link-enter-on-matrix = Envoyez-moi { $entry } en message privé sur Matrix.
link-keep-secret = Quiconque le saisit peut jouer à votre place : ne le donnez à personne.
link-code-terms = Le code ne sert qu’une fois et reste valable { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
link-new-code = Obtenez un nouveau code avec `/link`.
link-bad-code = Ce code est incorrect, déjà utilisé ou expiré.
link-overheard = D’autres peuvent lire ce salon, j’ai donc annulé ce code. Le code d’un compte doit m’être envoyé en message privé.
link-same-platform = Un code se saisit sur l’autre plateforme, et celui-ci n’est plus valable.
link-playing-each-other = Ces deux comptes ont une partie ou un tournoi en cours en commun : il faut en attendre la fin pour les lier.
link-needs-a-moderator = Seul un modérateur peut lier ou délier un salon, depuis ce salon même.
link-channel-taken = L’un des deux salons est déjà lié. Utilisez-y d’abord `/unlink`.
link-account-taken = L’un des deux comptes est déjà lié. Utilisez d’abord `/unlink` depuis ce compte.
link-not-linked = Il n’y a aucun lien de ce type à défaire.
link-games-running = Terminez vos parties et tournois en cours avant de délier vos comptes.
link-channels-linked = { $player } a lié ce salon entre Discord et Matrix. Les défis s’affichent désormais des deux côtés, et tout le monde peut les accepter.
link-channels-unlinked = { $player } a défait ici le lien entre Discord et Matrix. Les parties et tournois commencés continuent.
link-accounts-linked = Vos comptes Discord et Matrix sont liés. Vous pouvez jouer vos parties depuis l’un ou l’autre.
link-account-unlinked = Ce compte est de nouveau indépendant. Vos anciennes parties restent sur l’autre.
privacy-yourself = Vous ne pouvez pas vous bloquer vous-même.
privacy-blocked = { $is_blocked ->
        [yes] { $player } ne peut plus vous défier, accepter vos défis ni vous être proposé comme adversaire. `/unblock` lève ce blocage.
       *[no] { $player } peut de nouveau vous défier.
    }
privacy-download = Voici les données que je conserve sur vous. `/forget` les supprime.
privacy-confirm-forget = Supprimer toutes vos données, dans tous les clubs et sur vos comptes liés ? Vous abandonnerez vos parties en cours, et vos adversaires garderont leurs parties contre vous, où vous figurerez sous le nom Anonyme. C’est irréversible.
privacy-forgotten = Vos données sont supprimées. Si vous envoyez une autre commande, vous repartirez de zéro.
expected-zone = un nom comme Europe/Paris, ou un décalage en heures entières comme UTC+2
setting-switch = { $is_on ->
        [yes] { $name } : oui
       *[no] { $name } : non
    }
setting-orientation = { $side ->
        [mine] Vue : mon camp
        [white] Vue : Blancs
       *[black] Vue : Noirs
    }
setting-orientation-about = le camp affiché en bas
setting-theme = { $theme ->
        [brown] Thème : marron
        [green] Thème : vert
       *[colour-blind] Thème : daltonien
    }
setting-theme-about = marron, vert ou daltonien
setting-confirm = Confirmer les coups tapés
setting-confirm-about = voir un coup saisi avant qu’il soit joué
setting-last-look = Confirmer les coups choisis
setting-last-look-about = voir un coup choisi par bouton avant qu’il soit joué
setting-automove = Coup auto
setting-automove-about = quand vous n’avez qu’une réponse légale, elle est jouée pour vous
setting-text-board = Plateau texte
setting-text-board-about = le plateau aussi en texte, pour les lecteurs d’écran
setting-dm = Rappels en privé
setting-dm-about = les rappels aussi en message privé
setting-zone-none = non défini
setting-zone = **Fuseau horaire : { $zone }** · pour les dates que vous tapez et les heures sur Matrix ; à régler avec `/settings` `timezone Europe/Berlin`
setting-language = **Langue : { $language }** · pour mes réponses et les lettres des pièces que vous saisissez
settings-choose = Choisissez un réglage pour le modifier.
language-automatic = Automatique
settings-languages = Dans quelle langue dois-je vous répondre ? « Automatique » suit votre application ou votre navigateur, à défaut le club. Les traductions sont l’œuvre d’un modèle d’IA, et aucun locuteur natif ne les a relues.
setting-named = Me nommer si je résous
setting-named-about = votre nom sous le problème du jour que vous avez résolu
