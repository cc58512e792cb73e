### Solving lessons and puzzles.

course-diagonal = Diagonal men
course-chess = Chess against men
course-orthogonal = Orthogonal men
puzzle-title-lesson = **{ $title }** · { $course }, lesson { $number } of { $lessons }
puzzle-title-mistake = **Try again** · from game { $number }
puzzle-title = **Puzzle { $number }** · { WORD($variant) }
puzzle-title-daily = **Daily puzzle** · { WORD($variant) }
puzzle-aim-win = Win the game in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
puzzle-aim-material = Win material in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
puzzle-aim-crown = Crown a man in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
puzzle-aim-promote = Promote a pawn in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
puzzle-aim-better = Find a better move than { $played }.
# The side is side-and-army.
puzzle-side = You are { $side }.
puzzle-moves-left = { $moves ->
        [one] { $moves } move to go.
       *[other] { $moves } moves to go.
    }
puzzle-right = { $played } is **right.**
puzzle-answer = { WORD($color) } answers { $answer }.
puzzle-all-seen = You have seen every puzzle of this kind, so here is the one from longest ago.
puzzle-hint-piece = Move the { WORD($role) } on { $square }.
puzzle-hint-not-rated = With a hint, a puzzle is not rated.
puzzle-hint = **Hint:** { $advice }
puzzle-solution = The solution is { $moves }.
puzzle-misses-the-goal = That move is legal, but it misses the goal.
puzzle-refuted = { $upshot ->
        [wins] { WORD($color) } answers { $answer }, drawn in red, and wins.
        [better] { WORD($color) } answers { $answer }, drawn in red, and stands better.
        [level] { WORD($color) } answers { $answer }, drawn in red, and you can do better.
       *[unsaid] { WORD($color) } answers { $answer }, drawn in red.
    }
puzzle-leaves-a-draw = It leaves a draw.
puzzle-wrong = { $played } is **not it.**
course-finished = That was the last lesson of this course.
puzzle-themes = Themes: { $themes }.
puzzle-computers-choice = It is the computer's choice too.
puzzle-as-good = It is about as good as the computer's { $better }.
puzzle-theme = { $theme ->
        [material] winning material
        [king-taken] taking the king
        [all-taken] taking every piece
        [turnabout] turning right round
        [crowning-in-mid-chain] crowning in mid-chain
        [checkmate] checkmate
        [stalemate] stalemate
        [crowning] crowning
        [promotion] promotion
        [long-chain] long chain
        [forcing-sacrifice] forcing sacrifice
        [sacrifice] sacrifice
        [fork] fork
        [defence] defence
       *[other] { $theme }
    }
course-progress = **{ $course }** · { $done } of { $all } done
courses = Each army has a short course, in which you make the moves.
puzzle-games = Puzzles from which game?
puzzle-solvers = { $solvers ->
        [0] Nobody has solved it yet.
        [one] Solved by { $solvers } player.
       *[other] Solved by { $solvers } players.
    }
puzzle-tries-are-private = Only you see your tries. Solvers are named here, unless they turn that off in `/settings`.
puzzle-gone = That position is no longer open. `/puzzle` and `/review` give new ones.
puzzle-other-step = That was for another step of this puzzle. Here is where you are.
puzzle-in-check = **You are in check.**
puzzle-unreadable = I cannot read { $typed } as a move. Give the start square, then each square where the piece lands.
puzzle-solver = { $streak ->
        [1] { $rank }. { $player }
       *[other] { $rank }. { $player }, { $streak } days in a row
    }
puzzle-yesterday = The solution of yesterday's puzzle was { $moves }.
training-focus = { $focus ->
        [long-chain] Long chains
        [crowning-in-mid-chain] Crowning in mid-chain
        [forcing-sacrifice] Forcing sacrifices
        [fork] Forks
        [mate] Mates
        [defence] Defence
        [failures] My failures
       *[all] All puzzles
    }
training-score = { $solved } of { $tried } solved
training-untried = not tried yet
training-weakest = Your weakest theme is **{ $theme }**. What would you like to train?
training-choose = What would you like to train?
training-now = You are training: **{ $focus }**. `/puzzle theme:all` brings back all puzzles.
training-failures = { $count ->
        [0] You have no failed puzzle left to try again.
        [one] You have one failed puzzle to try again.
       *[other] You have { $count } failed puzzles to try again.
    }
