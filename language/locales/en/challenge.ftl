### Challenges, matches and rematches.

challenge-title = **Challenge { $number }**
challenge-to-someone = { $is_rematch ->
        [yes] { $challenger } challenges { $opponent } to a rematch of **{ WORD($layout) }**: { $armies }.
       *[no] { $challenger } challenges { $opponent } to **{ WORD($layout) }**: { $armies }.
    }
challenge-to-anyone = { $challenger } challenges anyone to **{ WORD($layout) }**: { $armies }.
# This and the next two start a list of terms.
challenge-sides-match = A match of two games at once, one with each side
challenge-sides-chosen = { $challenger } plays { WORD($color) }
challenge-sides-random = Sides at random
challenge-terms-from-position = { $sides }, { $mode }, { $pace }, from this position with { WORD($color) } to move.
challenge-terms = { $sides }, { $mode }, { $pace }.
challenge-expiry = { $is_match ->
        [yes] It expires { $time }. Until then, `/accept` starts both games.
       *[no] It expires { $time }. Until then, `/accept` starts the game.
    }
challenge-summary-game = { $is_match ->
        [yes] { WORD($layout) }, a match
       *[no] { WORD($layout) }
    }
challenge-summary-to-someone = { $challenger } to { $opponent }
challenge-summary-to-anyone = { $challenger } to anyone
challenge-which = { $response ->
        [accept] Which do you want to accept?
        [decline] Which do you want to decline?
       *[cancel] Which do you want to cancel?
    }
challenge-none-to-answer = { $response ->
        [accept] There is no challenge for you to accept here. Make one with `/challenge`.
        [decline] There is no challenge for you to decline here. Make one with `/challenge`.
       *[cancel] There is no challenge for you to cancel here. Make one with `/challenge`.
    }
# A link brings its own space, and may be empty.
challenge-posted-elsewhere = **Challenge { $number }** is posted in the club's game channel{ $link }.
challenge-posted = **Challenge { $number }** is posted.
challenge-unknown = There is no challenge { $number } here.
challenge-has-expired = **Challenge { $number }** has expired: a challenge lasts a week.
challenge-was-accepted = **Challenge { $number }** has already been accepted.
challenge-was-declined = **Challenge { $number }** was declined.
challenge-was-cancelled = **Challenge { $number }** was cancelled.
challenge-not-yours-to-cancel = Only { $player } can cancel this challenge.
challenge-not-yours-to-answer = Only { $player } can accept or decline this challenge.
challenge-nothing-to-decline = This challenge is open to anyone, so there is nothing to decline.
challenge-declined = **Challenge { $number }** from { $challenger } was declined by { $opponent }.
challenge-cancelled = **Challenge { $number }** was cancelled by { $challenger }.
challenge-yourself = You cannot play yourself. To move both sides, use `/analyse`.
challenge-not-over-yet = A rematch follows a finished game, and this one is still running.
match-begun = **A match** of { WORD($layout) } has begun: { $players }, { $mode }, { $pace }. Its games are { $first } and { $second }.
match-other-game = This game and game { $other } are a match, with sides swapped and one score.
rematch-after-the-match = A rematch follows the whole match. Still running: { $game }
challenge-match-with-the-computer = A match is between two people. After a game with me, Rematch swaps the sides.
rematch-under-way = The rematch is already under way: { $game }
challenge-out-of-sight = Challenge { $number } was made in a channel that, as far as I can tell, you cannot see, and its game would be played there. Accept it there, or ask for a new one here.
challenge-blocked = { $player } is not taking games with you.
# In place of the armies.
challenge-own-position = a custom position
challenge-expired = **Challenge { $number }** from { $challenger } has expired.
