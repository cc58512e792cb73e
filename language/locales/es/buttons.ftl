button-review = Revisar
button-claim-the-game = Reclamar partida
button-give-more-time = Dar más tiempo
button-hint = Pista
button-ask-again = Volver a pedir
button-side-and-level = Bando y nivel
button-conditional-moves = Condicionales
button-take-back = Deshacer
button-offer-a-draw = Ofrecer tablas
button-resign = Abandonar
button-rematch-game = Revancha: partida { $number }
button-rematch-offered = Revancha ofrecida
button-accept-rematch = Aceptar revancha
button-analyse = Analizar
button-rules = Reglas
button-pgn = PGN
button-first-lesson = Primera lección
button-new-game = Nueva partida
button-learn-the-rules = Aprender las reglas
button-play-the-computer = Contra la máquina
button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-respond = { $response ->
        [accept] Aceptar { $number }
        [decline] Rechazar { $number }
       *[cancel] Cancelar { $number }
    }
button-draw-in-game = Tablas en partida { $number }
button-takeback-in-game = Deshacer en partida { $number }
button-claim = { $wins ->
        [yes] Reclamar victoria
       *[no] Reclamar tablas
    }
button-take-days = Tomar { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
button-end-it-now = Terminar ya
button-clear-all = Borrar todo
button-add-a-line = Añadir línea
button-previous = Anterior
button-next = Siguiente
button-try-it = Probar
button-other-games = Otros juegos
button-lessons = Lecciones
button-rulings = Aclaraciones
button-my-games = Mis partidas
button-link-this-channel = Vincular este canal
button-link-my-account = Vincular mi cuenta
button-change-the-result = Cambiar resultado
button-clubs-games = Partidas del club
button-finished = Terminadas
button-play = Jugar { $played }
button-move = Mover
button-show-the-board = Ver tablero
button-accept-draw = Aceptar tablas
button-more = Más
button-play-level = Jugar nivel { $level }
button-rematch = Revancha
button-back = Volver
button-add-a-conditional-move = Añadir condicional
button-next-game = Siguiente: partida { $number }
button-next-game-of = Siguiente de { $player }: partida { $number }
button-turn-automove-on = Jugada automática
button-history = Jugadas
button-replay = Reproducir
button-export = Exportar
button-settings = Ajustes
button-play-here = Jugar aquí
button-play-in-game = Jugar en partida { $number }
button-for-board = { $board ->
        [lesson] Para la lección
        [puzzle] Para el problema
       *[analysis] Para el análisis
    }
button-abort-instead = Cancelar partida
button-keep-playing = Seguir jugando
button-accept-takeback = Permitir deshacer
button-other-choices = Otras opciones
button-castle = { $landing } (enroque)
button-hop-on = { $hop }, luego { $landing }
button-jump-over = { $landing } saltando { $victim }
button-take = Capturar { $landing }
button-stop-here = Parar aquí
button-promote = { CAPITAL(WORD($role)) }
button-piece = { $role ->
        [crowned] Coronada { $square }
       *[other] { CAPITAL(WORD($role)) } { $square }
    }
button-pick-a-move = Elegir jugada
button-side-and-level-choice = { CAPITAL(WORD($side)) } { $level }
button-download-my-data-first = Antes, descargar mis datos
button-forget-me = Borrar mis datos
button-next-exercise = Siguiente
button-all-courses = Cursos
button-back-to-the-game = Volver a la partida
button-show = Ver la solución
button-play-it = Jugarla
button-try-again = Reintentar
button-solve-a-puzzle = Resolver un problema
button-solve-it = Resolver
button-all-my-games = Todas mis partidas
button-older-games = Más antiguas
button-step-through = Paso a paso
button-captions = { $are_on ->
        [yes] Desactivar
       *[no] Activar
    }
button-vacation = Vacaciones
button-language = 🌐 Idioma
button-sign-out-everywhere = Cerrar todas las sesiones
button-back-to-the-rules = Volver a las reglas
button-undo = Deshacer
button-save-as-conditional = Guardar condicional
button-flip = Girar
button-best-line = Mejor línea
button-next-mistake = Siguiente error
button-replay-start = Inicio
button-replay-previous = Atrás
button-replay-next = Avanzar
button-replay-end = Final
button-jump = Ir a
button-try-a-move = Probar jugada
button-gif = GIF
button-show-played = Ver lo jugado
button-show-better = Ver la mejor
button-join-late = Unirse tarde
button-all-tournaments = Torneos
button-season = Temporada
button-organise = Organizar
button-standings = Clasificación
button-join = Unirse
button-leave = Salir
button-players = Participantes
button-start-tournament = Iniciar
button-come-back = Volver al torneo
button-take-out = Excluir
button-take-out-player = Excluir a { $player }
button-repeat-weekly = Cada semana
button-repeat-monthly = Cada mes
button-stop-repeating = No repetir
button-cancel-it = Cancelar torneo
button-withdraw = Retirarse
button-whole-move = { $written } ({ WORD($role) })
button-web-board = Tablero web
button-start-playing = Jugar
button-learn = Aprender
button-find-an-opponent = Buscar rival
button-new-opponent = Otro rival
button-play-a-friend = Invitar a alguien
button-a-puzzle = Un problema
button-a-lesson = Una lección
button-stop-looking = Dejar de buscar
button-another-game-too = Otro juego más
button-challenge-anyone-here = Retar a cualquiera de aquí
button-withdraw-invitation = Retirarla
button-withdraw-invitation-to = Retirar: { WORD($layout) }
button-block = Bloquear a esta persona
button-unblock = Desbloquear
button-climb = Retar a alguien
button-play-again = Volver a jugar
button-repeat-after-last = Repetir al terminar
button-replay-game = Repetición { $number }
button-challenge-the-winner = Retar a quien ganó
button-challenge-winner-of = Retar a quien ganó la { $number }
button-vote-in-private = Votar en privado
button-vote-for = Votar { $played }
button-vote-for-a-draw = Votar tablas
button-vote-to-resign = Votar abandonar
button-notes = Notas
button-clear-notes = Borrar mis notas
button-openings = Aperturas
button-back-to-the-board = Volver al tablero
button-themes = Temas
