unreadable-encoding = no está en UTF-8. Guárdalo como UTF-8 y vuelve a intentarlo
unreadable-on-discord = Discord no lo entregó, así que vuelve a intentarlo
discord-blank = eso
discord-not-in-thread = No estoy en este hilo privado, así que no puedo publicar tableros aquí. Mencióname en él para añadirme.
discord-send-messages-in-threads = «Enviar mensajes en hilos»
discord-send-messages = «Enviar mensajes»
discord-view-channel = «Ver canal»
discord-attach-files = «Adjuntar archivos»
discord-permissions = Para publicar tableros aquí necesito { $permissions }. La moderación puede permitirlo en «Editar canal», apartado «Permisos».
matrix-thread = hilo
matrix-unclear-number = No sé a qué se refiere ese número, así que no he hecho nada. Elige de nuevo, o envíalo como respuesta al mensaje que tenías en mente.
matrix-choice-in-game = { $label } (partida { $number })
unreadable-on-matrix = el servidor no lo entregó, así que vuelve a intentarlo
terminal-welcome = Empieza una línea con un nombre para hablar como esa persona; sin nombre, sigue hablando la última.
    Un número elige de la última lista. Para salir, escribe quit. Por ejemplo:
terminal-not-utf-8 = Esa línea no está en UTF-8, así que se omitió. Configura la terminal o guarda el script en UTF-8.
terminal-private = (para { $reader })
terminal-saved = Guardado: { $path }
captions = { $are_on ->
        [yes] Aquí los pies de imagen están activados: el tablero y su texto van en un solo mensaje.
       *[no] Aquí los pies de imagen están desactivados: el texto sigue al tablero en un mensaje aparte.
    }
matrix-invite-blocked = Mi respuesta es privada, pero mi invitación a un chat directo fue rechazada. Si bloqueas las invitaciones, permítelas en tus ajustes, o abre tú un chat directo conmigo. Luego vuelve a pedirlo.
