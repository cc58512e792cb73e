ladder-number = Escalera { $number }
ladder-invitation = Esta es una escalera sin fin de { $game }: { $mode }, { $pace }.
ladder-length = Un encuentro durará más o menos { $length }.
ladder-rules = Entra por abajo cuando quieras, reta a alguien hasta { $reach } peldaños por encima y quédate con su peldaño ganando un encuentro a dos partidas. Quien agota su tiempo pierde en el acto. Nadie defiende más de { $defences } encuentros a la vez, y tras { $weeks } semanas sin jugar bajas un peldaño cada semana.
ladder-standings = Estos son sus peldaños, desde arriba.
ladder-challenging = reta a { $player }
ladder-your-rung = Estás en el peldaño { $rung }.
ladder-whom = ¿A quién quieres retar? Las dos partidas del encuentro empiezan en el acto.
ladder-one-at-a-time = Podrás volver a retar cuando termine tu reto actual.
ladder-at-the-top = Es el más alto, así que les toca a los demás retarte.
ladder-all-busy = Quienes están a tu alcance ya tienen bastantes encuentros. Prueba de nuevo cuando termine alguno.
ladder-challenges = { $challenger } reta a { $defender } por su peldaño.
ladder-games = Sus partidas son la { $first } y la { $second }.
ladder-result = { $has_climbed ->
        [yes] { $challenger } gana a { $defender } por { $score } y se queda con su peldaño.
       *[no] El encuentro de { $challenger } contra { $defender } termina { $score }, y nadie cambia de peldaño.
    }
ladder-absent = { $player } agotó su tiempo sin mover, así que sale de la escalera hasta que vuelva a unirse.
ladder-sunk = Por no jugar en { $weeks } semanas, bajan un peldaño: { $players }.
ladder-opened = Ya está abierta, y cualquiera de aquí puede unirse.
ladder-not-on-it = Aún no estás en esta escalera.
ladder-away = { $player } está de vacaciones y vuelve { $time }, así que este encuentro debe esperar.
ladder-too-soon = Acabas de jugar un encuentro con { $player }. Podrás volver a retarle { $time }.
ladder-needs-a-moderator = Hay más gente en esta escalera, así que solo la moderación puede cerrarla o sacar a alguien.
ladder-is-none = No es una escalera, así que los emparejamientos se hacen solos.
ladder-has-no-dates = Una escalera se abre en el acto y no termina nunca, así que no tiene fecha de inicio ni se repite.
ladder-confirm-leaving = ¿Salir de la escalera? Abandonas tus partidas en curso en ella y, si vuelves a unirte, empiezas por abajo.
ladder-listed = abierta a cualquiera, { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
