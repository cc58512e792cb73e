letters-king = R, rey
letters-queen = D, dama, reina
letters-rook = T, torre
letters-bishop = A, alfil
letters-knight = C, caballo
letters-pawn = peón, peon
letters-man = ficha
letters-crowned = dama, reina, coronada

letters-file-a = { "" }
letters-file-b = { "" }
letters-file-c = { "" }
letters-file-d = { "" }
letters-file-e = { "" }
letters-file-f = { "" }
letters-file-g = { "" }
letters-file-h = { "" }

letters-castle-short = enroque corto, enroco corto
letters-castle-long = enroque largo, enroco largo
letters-castle = enroque, enroco
letters-takes = por, captura, come, toma, salta
letters-fillers = el, la, a, de, en, desde, hasta, corona, jaque
letters-conditions = si, entonces, luego
