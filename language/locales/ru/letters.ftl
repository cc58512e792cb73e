# Также латинские буквы, похожие на русские.
letters-king = Кр, Kp, Кp, Kр, король, королём, королем
letters-queen = Ф, ферзь, ферзём, ферзем, королева
letters-rook = Л, ладья, ладьёй, ладьей, тура
letters-bishop = С, C, слон, слоном, офицер
letters-knight = К, K, конь, конём, конем
letters-pawn = пешка, пешкой
letters-man = шашка, шашкой
letters-crowned = дамка, дамкой

letters-file-a = а
letters-file-b = б, в, ь
letters-file-c = с, ц
letters-file-d = д
letters-file-e = е
letters-file-f = ф
letters-file-g = г, ж
letters-file-h = н

letters-castle-short = короткая рокировка, рокировка короткая, рокировка в короткую сторону
letters-castle-long = длинная рокировка, рокировка длинная, рокировка в длинную сторону
letters-castle = рокировка
letters-takes = бьёт, бьет, берёт, берет, рубит
letters-fillers = с, на, шах, мат
letters-conditions = если, то, тогда
