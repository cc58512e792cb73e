link-explanation = La moderación puede vincular un canal de Discord con una sala de Matrix, para que los retos aparezcan en ambos. Tú puedes vincular tus dos cuentas y mover desde cualquiera de ellas. Pide un código aquí y escríbelo en la otra plataforma.
    Para deshacer un vínculo, usa `/unlink` con `channel` o `account`.
link-enter-in-channel = Escribe { $entry } en el canal de Discord, con permisos de moderación.
link-enter-on-discord = Escribe { $entry } en Discord.
link-enter-in-room = Escribe { $entry } en la sala de Matrix, con permisos de moderación.
link-enter-on-matrix = Envíame { $entry } por mensaje directo en Matrix.
link-keep-secret = Quien lo use podrá mover por ti, así que no se lo des a nadie.
link-code-terms = El código sirve una sola vez y dura { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
link-new-code = Pide otro código con `/link`.
link-bad-code = Ese código es incorrecto, ya se usó o ha vencido.
link-overheard = Otras personas pueden leer esta sala, así que anulé ese código. El código de una cuenta debes enviármelo por mensaje directo.
link-same-platform = El código se escribe en la otra plataforma, y este ya no sirve.
link-playing-each-other = Esas dos cuentas comparten una partida o un torneo en curso, y no se pueden vincular hasta que termine.
link-needs-a-moderator = Solo la moderación puede vincular o desvincular un canal o una sala, y desde dentro.
link-channel-taken = El canal o la sala ya tiene un vínculo. Usa antes `/unlink` allí.
link-account-taken = Una de las dos cuentas ya está vinculada. Usa antes `/unlink` con ella.
link-not-linked = No hay ningún vínculo así que deshacer.
link-games-running = Termina tus partidas y torneos en curso antes de desvincular tus cuentas.
link-channels-linked = { $player } vinculó este lugar entre Discord y Matrix. Ahora los retos aparecen en ambos, y cualquiera puede aceptarlos.
link-channels-unlinked = { $player } deshizo aquí el vínculo entre Discord y Matrix. Las partidas y los torneos ya empezados continúan.
link-accounts-linked = Tus cuentas de Discord y Matrix están vinculadas. Puedes mover en tus partidas desde cualquiera de las dos.
link-account-unlinked = Esta cuenta vuelve a ser independiente. Tus partidas anteriores se quedan en la otra.
privacy-yourself = No puedes bloquear tu propia cuenta.
privacy-blocked = { $is_blocked ->
        [yes] { $player } ya no puede retarte, aceptar tus retos ni salirte como rival. Para deshacerlo, usa `/unblock`.
       *[no] { $player } puede volver a retarte.
    }
privacy-download = Esto es lo que guardo sobre ti. `/forget` lo borra.
privacy-confirm-forget = ¿Borrar todos tus datos, en todos los clubes y en las cuentas vinculadas? Perderás por abandono tus partidas en curso, y tus rivales conservarán sus partidas contigo, en las que figurarás como Anónimo. No se puede deshacer.
privacy-forgotten = Tus datos se han borrado. Si usas otro comando, empezarás de cero.
expected-zone = un nombre como Europe/Madrid o America/Bogota, u horas enteras como UTC+2
setting-switch = { $is_on ->
        [yes] { $name }: sí
       *[no] { $name }: no
    }
setting-orientation = { $side ->
        [mine] Orientación: mi bando
        [white] Orientación: blancas
       *[black] Orientación: negras
    }
setting-orientation-about = el bando que se ve abajo
setting-theme = { $theme ->
        [brown] Tema: marrón
        [green] Tema: verde
       *[colour-blind] Tema: daltonismo
    }
setting-theme-about = marrón, verde o para daltonismo
setting-confirm = Confirmar lo escrito
setting-confirm-about = ver la jugada que escribes antes de hacerla
setting-last-look = Confirmar lo pulsado
setting-last-look-about = ver la jugada que eliges con botones antes de hacerla
setting-automove = Jugada automática
setting-automove-about = si solo te queda una respuesta legal, se juega por ti
setting-text-board = Tablero en texto
setting-text-board-about = el tablero también como texto, para lectores de pantalla
setting-dm = Avisos privados
setting-dm-about = recordatorios también por mensaje directo
setting-zone-none = sin definir
setting-zone = **Zona horaria: { $zone }** · para las fechas que escribes y las horas en Matrix; cámbiala con `/settings` `timezone Europe/Berlin`
setting-language = **Idioma: { $language }** · para mis respuestas y las letras de las piezas que escribes
settings-choose = Elige un ajuste para cambiarlo.
language-automatic = Automático
settings-languages = ¿En qué idioma quieres que te responda? «Automático» usa el de tu aplicación o navegador o, en su defecto, el del club. Las traducciones las hizo un modelo de IA y no las ha revisado ningún hablante nativo.
setting-named = Nombrarme al resolver
setting-named-about = tu nombre bajo el problema del día si lo resuelves
