letters-king = R, roi
letters-queen = D, dame, reine
letters-rook = T, tour
letters-bishop = F, fou
letters-knight = C, cavalier
letters-pawn = pion

letters-man = jeton, pion
letters-crowned = dame, couronné, couronne

letters-file-a = { "" }
letters-file-b = { "" }
letters-file-c = { "" }
letters-file-d = { "" }
letters-file-e = { "" }
letters-file-f = { "" }
letters-file-g = { "" }
letters-file-h = { "" }

letters-castle-short = petit roque
letters-castle-long = grand roque
letters-castle = roque
letters-takes = prend, capture, mange, saute
letters-fillers = le, la, à, a, de, en, vers, avance, puis, sur, échec, echec, mat
letters-conditions = si, alors, puis
