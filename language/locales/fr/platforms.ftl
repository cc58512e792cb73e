unreadable-encoding = il n’est pas en UTF-8. Enregistrez-le en UTF-8 et réessayez
unreadable-on-discord = Discord ne me l’a pas transmis, réessayez
discord-blank = ce texte
discord-not-in-thread = Je ne suis pas dans ce fil privé, je ne peux donc pas y publier de plateau. Mentionnez-moi dans le fil pour m’y ajouter.
discord-send-messages-in-threads = Envoyer des messages dans les fils
discord-send-messages = Envoyer des messages
discord-view-channel = Voir le salon
discord-attach-files = Joindre des fichiers
discord-permissions = Pour publier des plateaux ici, il me faut : { $permissions }. Un modérateur peut l’autoriser dans « Modifier le salon », puis « Permissions ».
matrix-thread = fil
matrix-unclear-number = Je ne sais pas à quoi répond ce numéro, donc je n’ai rien fait. Choisissez de nouveau, ou envoyez-le en réponse au message voulu.
matrix-choice-in-game = { $label } (partie { $number })
unreadable-on-matrix = le serveur d’accueil ne me l’a pas transmis, réessayez
terminal-welcome = Commencez une ligne par un nom pour parler en tant que ce joueur ; sans nom, le dernier garde la parole.
    Un numéro choisit dans la dernière liste. Tapez quit pour sortir. Par exemple :
terminal-not-utf-8 = Cette ligne n’est pas en UTF-8 et a été ignorée. Réglez le terminal, ou enregistrez le script, en UTF-8.
terminal-private = (pour { $reader })
terminal-saved = Enregistré : { $path }
captions = { $are_on ->
        [yes] Les légendes sont activées ici : le plateau et son texte forment un seul message.
       *[no] Les légendes sont désactivées ici : le texte suit le plateau dans un message à part.
    }
matrix-invite-blocked = Ma réponse est privée, mais mon invitation à une discussion directe a été refusée. Si vous bloquez les invitations, autorisez-les, ou ouvrez vous-même une discussion avec moi. Puis redemandez.
