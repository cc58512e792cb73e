### Help, limits, and input that is not a command.

# What a player may greet the bot with, to get the help.
typed-greetings = hi, hello, hallo, hey, hiya, morning, afternoon, evening
expected-clear-days = a number that cannot be the game's, as in #12 2 days
help = **Chaughts** hosts six crosses of chess and draughts, played over days.
    `/play` · start here
    `/challenge` · play someone
    `/practice` · play the computer
    `/games` · your games
    `/learn`, `/puzzle`, `/rules` · learn the games
    To move, choose a piece under the board. New here? Start with **{ WORD($layout) }**, which is easy to learn and about even.
help-privacy = Privacy policy: { $url }
misuse-too-long = That is too long: a command has at most { $most } characters.
misuse-unknown-command = { $typed } is not a command. See `/help`.
misuse-unknown-button = I do not know that button. `/games` leads to your games.
misuse-unknown-person = I cannot tell who or what { $typed } is. Mention the player, or see `/rules` for the names of the games.
# The option's name is in English. What is expected is a list of words to type, or one of the expected- messages.
misuse-bad-value = I cannot use { $typed } for the option { $option }. It must be { $expected }.
misuse-no-such-choice = That number is not one of the choices.
misuse-other-bot = Other bots do not play. Name a person, or name me to play the computer.
misuse-file-too-big = That file is over the limit of 1 MB. Send fewer games.
# The why is one of the unreadable- messages.
misuse-unreadable-file = I cannot read that file: { $why }.
misuse-edited = I do not act on edits, so nothing has changed. Send it as a new message.
misuse-undecryptable = I could not decrypt this message. If it was for me, please send it again.
misuse-before-joining = This move was sent before I joined, so I did not play it. Please send it again.
misuse-busy = I am still working on your last requests. Ask again when their answers have come.
misuse-game-and-position = An analysis board starts from a game or from a position, not both.
misuse-no-options = { $typed } does not fit { $command }, which takes no options.
misuse-unexpected = { $typed } does not fit { $command }, which takes at most one of each of these: { $options }.
misuse-title-in-quotes = Put a title in quotes.
help-reply-with-a-number = Reply with a number: { $list }
help-board-is-in-the-thread = Its board is in the thread on this message.
help-sent-in-private = I have answered in a direct message. If it is our first, accept my invitation.
help-answer-refused = That was carried out, but my answer could not be posted. It may be too big.
help-database-trouble = I cannot reach my database, so I cannot tell whether that went through. In a minute, check with `/games` and send it again if it did not.
topic-starting = Starting
topic-playing = Playing
topic-planning = Planning
topic-settings = Settings
topic-the-club = The club
topic-privacy = Privacy
topic-moderating = Moderating
# Each expected- message is the end of misuse-bad-value.
expected-number = a number
expected-one-of = one of { $words }
# "none" is typed, so it stays in English.
expected-days = 1 to { $most } whole days, or none
expected-level = 1 to 5
misuse-needs-player = That command needs a player.
# The words that players may type in a date or a duration, each with the English one that it stands for, as in "lunes=monday, días=days, a las=at, en=in". List weekdays, months, today, tomorrow, overmorrow, this, next, morning, pm, night, days, weeks and hours. Longer phrases go first, and short forms have no full stop.
typed-dates = { "" }
limit-commands = You have passed the limit of { $most } commands a minute, so I did not carry that one out. Wait a minute, then send it again.
limit-moves = You have sent { $most } moves in a minute, which is the limit, so I did not play that one. Wait a minute, then send it again.
limit-posts = That would post in the chat, and you have passed the limit of { $most } such commands a minute. Wait a minute, then send it again. You can go on playing.
limit-files = You have passed the limit of { $most } files a minute. Wait a minute, then ask again. You can go on playing.
limit-challenges = You have { $most } open challenges, which is the limit. Wait for an answer, or `/cancel` one.
limit-games = { $player } has reached the limit of { $most } running games. One must end before another starts.
limit-practice-games = You have { $most } games against the computer, which is the limit. Finish or `/resign` one first.
limit-tournaments = You have { $most } tournaments here that have not started, which is the limit. Start or cancel one first.
limit-file-not-kept = That file went astray on its way to you. Ask for it again.
help-default = If you name no game, `/challenge` and `/practice` start **{ WORD($layout) }**.
misuse-needs-switch = Say whether that is to be `on` or `off`.
expected-rounds = 1 to { $most } rounds
