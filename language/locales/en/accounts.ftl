### A player's settings, their data, and linking Discord with Matrix.

link-explanation = Moderators can link a Discord channel with a Matrix room, so that challenges show in both. You can link your own two accounts, and then move from either. Get a code here and enter it on the other platform.
    To undo a link, use `/unlink` with `channel` or `account`.
link-enter-in-channel = Enter { $entry } in the Discord channel, as a moderator.
link-enter-on-discord = Enter { $entry } on Discord.
link-enter-in-room = Enter { $entry } in the Matrix room, as a moderator.
link-enter-on-matrix = Enter { $entry } in a direct message to me on Matrix.
link-keep-secret = Whoever enters it can move for you, so give it to nobody.
link-code-terms = The code works once, for { $minutes } minutes.
link-new-code = Get a new code with `/link`.
link-bad-code = That code is wrong, used or expired.
link-overheard = Others can read this room, so I have cancelled that code. An account's code goes in a direct message to me.
link-same-platform = A code must be entered on the other platform, and this one is now spent.
link-playing-each-other = Those two accounts share a running game or tournament, so they cannot be linked until that is over.
link-needs-a-moderator = Only a moderator can link or unlink a channel or room, from within it.
link-channel-taken = One of the two is already linked. Use `/unlink` there first.
link-account-taken = One of the two accounts is already linked. Use `/unlink` with it first.
link-not-linked = There is no such link to undo.
link-games-running = Finish your running games and tournaments before you unlink your accounts.
link-channels-linked = { $player } has linked the Discord channel and the Matrix room. Challenges now show in both, and anyone can accept.
link-channels-unlinked = { $player } has ended the link between Discord and Matrix here. Games and tournaments that have begun go on.
link-accounts-linked = Your Discord and Matrix accounts are linked. You can move in your games from either.
link-account-unlinked = This account is on its own again. Your past games stay with the other one.
privacy-yourself = You cannot block yourself.
privacy-blocked = { $is_blocked ->
        [yes] { $player } can no longer challenge you, accept your challenges or be found as your opponent. `/unblock` undoes that.
       *[no] { $player } can challenge you again.
    }
privacy-download = This is what I store about you. `/forget` deletes it.
privacy-confirm-forget = Delete everything about you, in every club and on linked accounts? Your running games are resigned, and your opponents keep their games with you under the name Anonymous. This cannot be undone.
privacy-forgotten = Your data is deleted. If you give another command, you start as a new player.
expected-zone = a name such as Europe/Berlin, or whole hours such as UTC+2
# It is a button too.
setting-switch = { $is_on ->
        [yes] { $name }: on
       *[no] { $name }: off
    }
setting-orientation = { $side ->
        [mine] Orientation: mine
        [white] Orientation: white
       *[black] Orientation: black
    }
setting-orientation-about = the side at the bottom
setting-theme = { $theme ->
        [brown] Theme: brown
        [green] Theme: green
       *[colour-blind] Theme: colour-blind
    }
setting-theme-about = brown, green or colour-blind
setting-confirm = Confirm typed moves
setting-confirm-about = see a typed move before it is played
setting-last-look = Confirm tapped moves
setting-last-look-about = see a move that you chose by tapping before it is played
setting-automove = Play forced moves
setting-automove-about = when you have only one legal move, it is played for you
setting-text-board = Board as text
setting-text-board-about = the board as text too, for screen readers
setting-dm = Direct reminders
setting-dm-about = reminders by direct message too
setting-zone-none = not set
setting-zone = **Time zone: { $zone }** · for the dates that you type, and for times on Matrix; set it with `/settings` `timezone Europe/Berlin`
setting-language = **Language: { $language }** · for answers to you, and the piece letters that you type
settings-choose = Choose a setting to change it.
language-automatic = Automatic
settings-languages = Which language should I answer you in? Automatic follows your app or browser, or else the club. A model wrote the translations, and no native speaker has checked them.
setting-named = Name me as a solver
setting-named-about = your name under a daily puzzle that you have solved
