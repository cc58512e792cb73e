### What only Discord, Matrix or the terminal says.

unreadable-encoding = it is not in UTF-8. Save it as UTF-8 and try again
unreadable-on-discord = Discord did not hand it over, so try again
# Stands for quoted text that is blank.
discord-blank = that
discord-not-in-thread = I am not in this private thread, so I cannot post boards here. Mention me in it to add me.
# Name these four permissions as Discord's app does in your language.
discord-send-messages-in-threads = Send Messages in Threads
discord-send-messages = Send Messages
discord-view-channel = View Channel
discord-attach-files = Attach Files
discord-permissions = To post boards here I need { $permissions }. A moderator can allow that under Edit Channel, then Permissions.
# The text of a link to a game's thread.
matrix-thread = thread
matrix-unclear-number = I am not sure what that number is for, so I have done nothing. Choose again, or send it as a reply to the message that you mean.
# A choice from an earlier post, offered again.
matrix-choice-in-game = { $label } (game { $number })
unreadable-on-matrix = the homeserver did not hand it over, so try again
# "quit" is typed, so it stays in English.
terminal-welcome = Start a line with a name to speak as that player; a line with no name goes on as the last one.
    A number chooses from the last list. End with quit. For example:
terminal-not-utf-8 = That line is not in UTF-8, so it was skipped. Set the terminal, or save the script, as UTF-8.
# Before an answer to one player.
terminal-private = (to { $reader })
terminal-saved = Saved: { $path }
captions = { $are_on ->
        [yes] Captions are on here: a board and its text are one message.
       *[no] Captions are off here: a board's text follows it in a message of its own.
    }
matrix-invite-blocked = My answer is private, but my invitation to a direct chat was refused. Allow invitations in your settings if you block them, or start a direct chat with me yourself. Then ask again.
