# The console's own words, in Fluent (https://projectfluent.org). To add a language, copy this file to <tag>.ftl and
# translate it. A message with no placeholder must stay on one line. `cargo test languages` finds what is missing or
# does not fit. The players are families with small children, so address them plainly and informally.

# The language's name, in itself.
language-name = English

## The bar that names the buttons. These must be short.

# The name of the fourth, red button.
action = Action
# How the bar is read out: what a press of Action does.
action-does = Action: { $label }
bar-up = Up
bar-down = Down
bar-select = Select
bar-play = Play
# These two move along a keypad.
bar-before = Before
bar-next = Next
bar-begin = Begin
bar-show-all = Show all
bar-read-the-ending = Read the ending
bar-more = More
bar-finish = Finish
bar-skip = Skip
bar-more-options = More options
bar-any-button = Any button
bar-hold-for-menu = Hold for menu
bar-pause = Pause
bar-more-stories = More stories
bar-hold-for-grown-ups = Grown-ups: hold
bar-any-button-or-hold = Any button · hold for menu
# These two are on the screen that asks which way is up. "Turn" rotates the picture.
bar-this-way-up = This way up
bar-turn = Turn

## Words that several screens use

back = Back
continue = Continue
menu = Menu
cancel = Cancel
# These two are for a page that is read aloud: after a pause, and after its end.
go-on = Go on
again = Again
delete = Delete
on = On
off = Off
# The player who has given no name.
guest = Guest
percent = { $percent }%
saves = { $count ->
    [one] { $count } save
   *[other] { $count } saves
}

## The main menu

menu-resume = Resume
inventory = Inventory
start-over = Start over
menu-read-again = Read this page again
# The pages that have been read so far.
history = History
endings = Endings
credits = Credits
menu-undo = Undo the last step
library = Library
players = Players
settings = Settings
menu-test = Test the console
power-off = Power off
menu-quit = Quit
menu-earlier-runs = Bring back an earlier game
menu-before-the-loss = Go back to before the change

## The library

library-title = Choose a story
library-title-for = Choose a story, { $name }
library-plug-in = Plug in a USB stick for more games.
library-drop = Or drop a game’s folder, zip or file here.
library-open = Open a game…
library-open-detail = A zip or a story file. It is not uploaded.
library-write = Write a game
library-remove = Remove a game
opened-and-more = { $title } and { $count } more
opened-remove-title = Remove from the shelf?
opened-remove-note = { $title }. The saves are kept, and so is your own copy.
opened-refused-title = That was not opened
opened-refused = It could not be read: { $cause }.
opened-one-game = This page plays its own game alone.
library-reading = Reading the USB stick…
library-empty-stick = A USB stick is in, but it has no game.json or other story on it, loose or in a zip.
opened-no-game = There is no game in what you opened.
library-folder = A folder of { $count } stories
library-letters = Find by letter
library-letters-hint = Follow the first letter of the title.
# A small tag beside a game that has been begun.
library-underway = Resume
library-will-not-load = Will not load. Select it to see why.
library-hidden = A grown-up has put that game away for now.
library-too-many-files = A game shares its folder with over 120,000 files, so some may be missed.
library-broken-stick = The game on that stick will not load. The library says why.
library-stick-pulled = The stick is out. Put it back to go on.
art-missing = The folder for your own pictures is missing: { $folder }
summary-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
summary-minutes = about { $minutes } min
summary-endings = { $total ->
    [one] { $found } of { $total } ending
   *[other] { $found } of { $total } endings
}
summary-author = By { $author }
# Content warnings, such as "spiders, darkness".
summary-warnings = Contains: { $warnings }
fault-title = This game will not load
fault-place = Line { $line }, column { $column }
fault-new-errors = { $count ->
    [one] The game has { $count } new error
   *[other] The game has { $count } new errors
}

## On the way into a game

opening-welcome-back = Welcome back, { $name }.
opening-someone-else = Someone else is playing
opening-died = Last time, your story ended too soon.
opening-try-again = Try again
opening-from-the-beginning = Start from the beginning
opening-warnings-title = Before you start
opening-warnings = { $title } comes with warnings.
opening-play-it = Play it
opening-another-story = Choose another story
opening-spell-a-name = Spell a name
resumed-earlier = The game has changed and your page is gone, so you are back on an earlier one.
resumed-afresh = The game has changed and your pages are gone, so it starts again.
resumed-without = The game has changed, and something that you had is no longer in it.
resumed-without-go-back = The game has changed, and something that you had is gone. The menu can go back to before you had it.

## A page

# Under a locked option. $needs is an item or a quality, such as "Rope".
option-needs = Needs { $needs }
option-locked = Locked
page-too-long = The rest of this page is too long to show.
page-undrawable = This screen cannot be drawn as it should be. High contrast, under Settings, may help.
page-health-low = Your health is low!
page-carrying = Carrying: { $items }

## Rolls

roll-target = Get { $target } or more with a { $sides }-sided die.
roll-at-most = Roll { $face } or less, out of { $sides }.
roll-secret = The lower you roll, the better.
roll-opposed = Roll higher than your opponent.
roll-marker = The marker must land in the green.
roll-secret-marker = The greener it lands, the better.
# $what is a stat, such as "Strength".
roll-adds = { $what } adds { $amount }.
roll-takes-away = { $what } takes away { $amount }.
roll-your-opponent = Your opponent
# $word is one of the seven below.
chance = { $word }: { $percent }% to win.
chance-impossible = Impossible
chance-long-shot = A long shot
chance-unlikely = Unlikely
chance-even = It could go either way
chance-likely = Likely
chance-very-likely = Very likely
chance-certain = Certain
roll-fatal = If you fail, your story ends!
roll-damage = If you fail, you lose { $damage } health.
# One of several rounds against a boss.
roll-stage = Stage { $number } of { $total }
# Small headings under the dice.
throw-you = You
throw-opponent = Opponent
throw-you-need = You need
throw-or-more = { $target } or more
# The verdict, in very large letters.
throw-win = You win
throw-lose = You lose
throw-success = Success
throw-failure = Failure
throw-tie = A tie loses
throw-sum = You rolled { $sum }.
throw-sum-against = You rolled { $sum }, against { $other }.
throw-sum-against-target = You rolled { $sum }, against a target of { $target }.
throw-sum-against-at-most = You rolled { $sum }, against a target of { $face } or less.

## The end of a story

closing-the-end = The End
closing-chapter = End of the chapter
closing-death = Your story ends here
closing-new-ending = A new ending!
closing-found-all = You have found all { $total } endings.
closing-found = { $total ->
    [one] You have found { $found } of { $total } ending.
   *[other] You have found { $found } of { $total } endings.
}
# $place is a name from the story.
closing-try-again-from = Try again from { $place }
closing-try-again-safe = Try again from the last safe place
closing-try-again-earlier = Try again from a little earlier
closing-from-the-beginning = From the very beginning.
closing-read-your-story = Read your story
banner-end = THE END
banner-good = GOOD ENDING
banner-bad = BAD ENDING
banner-neutral = NEUTRAL ENDING
banner-death = GAME OVER

## Lists about the game in play

inventory-empty = You carry nothing yet.
sheet-empty = There is nothing to list yet.
history-empty = You have not left the first page yet.
history-order = The latest page comes first.
whole-story = Your story
whole-story-note = Select a page to read it.
endings-note = You have found { $found } of { $total }.
endings-found = Found
endings-not-found = Not found yet
earlier-runs = Earlier games
earlier-runs-note = Pick one to go back to it. Your present game is kept too.
# A small tag beside an earlier game in which the player died.
earlier-runs-died = Ended
earlier-runs-steps = { $count ->
    [one] After { $count } step
   *[other] After { $count } steps
}

## Players and names

players-title = Who is playing?
players-note = Each player has their own saves.
# A small tag beside the current player.
players-current = Playing
players-new = New player
players-remove = Remove { $name }
players-rename = Rename { $name }
players-go-on-as = Go on as { $name }
players-name-taken = There is already a player called { $name }. Choose another name.
name-title = What is your name?
# These four are keys, and must be short.
name-hyphen = Hyphen
name-space = Space
name-done = Done
name-more = More
# "More" and "Delete" are the keys of those names.
name-hint = Follow your letter: three presses find it. More has Delete, spaces and accents.

## Questions

start-over-title = Start over?
start-over-note = Endings you have found are kept, and the menu can bring this game back.
start-over-no = Keep my place
remove-title = Remove player?
remove-note = { $name }’s saves and endings are cleared.
remove-no = Keep them
remove-yes = Remove
clear-title = Clear all saves?
clear-note = Every player’s saves and endings are cleared.
clear-no = Keep them
clear-yes = Clear all
clear-every-game = That goes for every game.
clear-this-game = That goes for this game only.
clear-is-kept = They can be brought back.
power-off-title = Power off?
power-off-note = You can go on from the same page next time.
power-off-no = Stay on
farewell-title = Goodbye
farewell = Wait ten seconds, then pull the plug.
rotation-title = Which way is up?
rotation = Press Action until the arrow points up, then press 2.

## Settings

settings-without-a-display = Those for sound, lights and the screen apply in the window, which shares these settings.
settings-personal = Read aloud, text size, contrast and undo change for { $name } only.
setting-read-aloud = Read aloud
setting-text-size = Text size
setting-high-contrast = High contrast
setting-narration-volume = Narration volume
setting-sound-volume = Music and effects
setting-light-brightness = Light brightness
setting-screen-brightness = Screen brightness
setting-bedtime-length = Length of bedtime
setting-reduced-motion = Reduce motion
setting-typewriter = Typewriter text
setting-show-chance = Show the chance
setting-undo = Allow undo
setting-dim = Dim when idle
setting-second-chances = Second chances
setting-volume = Volume
setting-volume-limit = Volume limit
setting-rotation = Screen rotation
# Add the English word, as in "Sprache / Language", for whoever has picked a language by mistake.
setting-language = Language
# These are values, shown small at the end of a row. "Now" marks the one in force.
setting-current = Now
setting-never = Never
setting-minutes = { $minutes } min
typewriter-story = As written
typewriter-slow = Slow
typewriter-medium = Medium
typewriter-fast = Fast
volume-note = On any page, hold Action and press 1 for quieter, or 3 for louder.
volume-changed = Volume { $percent }%
volume-loudest = Volume { $percent }%, the loudest
settings-download-backup = Download a backup
settings-load-backup = Load a backup
settings-clear = Clear all saves
make-room = Make room for saves
settings-damaged = The settings were damaged, so some may have changed.
settings-later = The settings are from a later release, so any changes are kept apart.

## For grown-ups

grown-ups = For grown-ups
gate-title = Ask a grown-up
gate-code = Code: { $typed }
gate-reset-title = Type the manual’s reset number
gate-new-code-title = Choose a code of four digits
# A key, which must be short.
gate-forgot = Forgot it
gate-wrong = That is not the answer, so nothing has changed.
code-set = Set a code
code-change = Change the code
code-remove = Remove the code
code-detail = It is asked for in place of the sum.
code-removed = The code is removed.
code-changed = The code is now { $code }.
sleep-timer = Sleep timer
sleep-timer-note = When the time is up, play stops at the end of the page.
sleep-timer-left = { $minutes } min left
sleep-timer-minutes = { $minutes } minutes
sleep-title = Time to rest
sleep = That is all for now. The story will wait for you.
hide-games = Hide games
hide-from-whom = From whom? A new player starts with Guest’s list.
hide-count = { $count } hidden
hide-title = Games for { $name }
hide-note = Select a game to hide it, or to show it again.
hide-hidden = Hidden
hide-only-chosen = Only games that I choose
hide-warnings = Hide all with warnings
# A child who cannot read yet, and plays by ear.
listener = Listener
listener-detail = A child who plays by ear. The menu is then behind this gate.
hide-shown = Shown
erase = Erase for good
erase-note = This makes room. Make a backup first.
erase-nothing = There is nothing here to erase.
erase-cleared = Cleared saves
erase-earlier-runs = All earlier games
erase-game = Saves of { $title }
erase-title = Erase for good?
erase-is-final = Only a backup can bring them back.
erased = They are erased.

## Saves. Each $cause is a clause, and may be in English.

save-previous-copy = The newest save was damaged, so the one before it is used.
save-unreadable = The save could not be read, so this is a new game.
save-later = The save could not be read: it is from a later release. It is kept, and this is a new game.
save-adopted = This looks like a changed copy of a game that you have played, so your save was copied to it.
save-rewritten = This game has changed so much that it starts again. The menu can bring your earlier game back.
save-failed = Your progress cannot be saved: { $cause }. You can play on.
# A small mark that stays on the screen while saving fails.
not-saved = Not saved
saves-unchanged = The saves could not be changed: { $cause }.
saves-partly-changed = Only a part of that could be done: { $cause }. Nothing is lost.
disk-full = the disk is full
disk-read-only = the disk is read-only
disk-silent = the disk does not answer
disk-says = the disk says “{ $error }”
cleared-saves = The saves are cleared. Settings can bring them back.
cleared-player = { $name } is removed. Players can bring them back.
restore-saves = Bring back cleared saves
restore-player = Bring back { $name }
restored-saves = The saves are back.
restored-player = { $name } is back. Pick them under Players to go on with their games.
# $outcome is the message "merged".
backup-loaded = The backup is loaded: { $outcome }
backup-not-loaded = { $file } was not loaded, and nothing has changed: { $cause }.
backup-dropped-title = Load this backup?
backup-dropped-note = { $file } holds saves. They are added to those that are here.
merged = { $added ->
    [one] { $added } save added, { $changed } merged, { $unchanged } already there.
   *[other] { $added } saves added, { $changed } merged, { $unchanged } already there.
}
merged-advice = Where two runs met, the shorter is under “{ $row }”.

## Looking after a console

about = About this console
about-independent = dm-console is independent firmware. It is not the official Dungeon Mastron.
back-up = Back up to a stick
restore = Restore from a stick
restore-note = Its saves are added to those on this console. Nothing is lost.
restore-unusable = It cannot be used: { $cause }.
save-a-report = Save a report to a stick
no-stick-title = There is no stick
no-stick-to-write = Plug in a USB stick, and try again. It may have games on it, which are left alone.
no-stick-to-read = Plug in the USB stick that has the backup, and try again.
no-backup-title = There is no backup
no-backup = A backup is a zip file at the top of the stick, not inside a folder.
no-answer = The console could not do that. Please try again.
writing-title = Writing to the stick
writing = Leave the stick in, and the power on.
written-title = It is on the stick
written = The file is called { $file }. You can pull the stick out now.
not-written-title = It was not written
not-written = The stick could not be written to: { $cause }. Your saves are as they were.
test-note = Select a part to see how to mend it.
test-good = Good
test-red = Red lights
test-orange = Orange lights
test-blue = Blue lights
test-green = Green lights
test-lights-detail = Lit while this row is marked. If not, check their wire and which way round they are.
test-chime = Play a chime

## Reading aloud. These are spoken, and all but the first two are never shown.

voice-on = Reading aloud is on. Hold Action for five seconds to turn it off.
voice-on-by-touch = Reading aloud is on.
voice-off = Reading aloud is off.
# An option's label follows each of these two.
voice-button = Button { $button }:
voice-button-locked = Button { $button } is locked:
# These take the place of the two above where there are no buttons, as on a phone.
voice-option = Option { $button }:
voice-option-locked = Option { $button } is locked:
voice-needs = It needs { $needs }
voice-rolled = You rolled { $face }
voice-rolled-total = You rolled { $face }, for a total of { $total }
voice-opponent-rolled = Your opponent rolled { $face }, for a total of { $total }
voice-needed = You needed { $target }
voice-needed-at-most = You needed { $face } or less
voice-damage = You lose { $damage } health
# The signs − and ×.
voice-minus = minus
voice-times = times
# The sign ~ before a number, and "min" after one.
voice-about = about
voice-minutes = { $count ->
    [one] minute
   *[other] minutes
}
# Do not translate these three: list what the language has, with spaces between. After the first list, a full stop ends no
# sentence. Nor does it between a number and a word of the second. The third are the words in capitals that are spelt out.
speech-abbreviations = Mr Mrs Ms Mx Dr Prof St Mt Capt Sgt Lt Col Gen Rev Sr Jr vs MR MRS DR
speech-after-an-ordinal = -
speech-initialisms = AI FBI CIA UFO USA UK EU USB ID OK DNA SOS LED VIP IQ

## For a child of four who cannot read. Nearly all are only spoken. "By touch" is for a screen with no buttons, whose bar
## along the bottom does what the red button does.

child-roll = Press the red button to roll!
child-roll-by-touch = Tap the die to roll!
child-success = You did it!
child-failure = Oh no, not this time.
child-go-on = Press the red button to go on.
child-go-on-by-touch = Tap the screen to go on.
child-go-back = Press the red button to go back.
child-go-back-by-touch = Tap the bottom corner to go back.
child-more = Or press the red button to hear more.
child-more-stories = Or press the red button for more stories.
child-more-by-touch = Or tap at the very bottom to hear more.
child-another-story = For another story, hold the red button down.
child-another-story-by-touch = For another story, keep your finger at the very bottom.
child-what-now = What now?
child-another = Another story
child-no-stories = There is no story here yet. Ask a grown-up.

## Bedtime, when a story tells itself in the dark. The first two start and end it. They are also keys, and must be short.

bedtime = Bedtime
bedtime-end = Wake up
# An option's label follows this.
bedtime-we-choose = We choose:
goodnight = Good night

## Words that the story runtime adds to a game. Its own English must stay the same as this.

story-go-back = Go back
story-play-again = Play again
story-all-locked = Every way on from here is locked.
story-missing-from-game = The pages that should follow this one are missing from the game.
story-missing-from-story = The pages that should follow this one are missing from the story.
story-nothing-to-do = There is nothing that you can do here.
story-health = Health
story-strength = Strength
story-luck = Luck
story-bonus = Bonus
# Two verbs for the Action button: to roll the dice, and to fight.
story-roll = Roll
story-fight = Fight
# Lines of the history. $verdict is one of the two below, or a game's own word.
story-rolled = Rolled { $faces }: { $verdict }
story-rolled-against = Rolled { $own } against { $other }: { $verdict }
story-succeeded = success
story-failed = failure
story-and = and
story-to-be-continued = To be continued…
story-next-chapter = Go on to { $title }
story-chapter-again = Play this chapter again
story-saga-again = Start from the first chapter
# Spoken after a choice whose colour says this.
story-risky = Risky
story-safe = Safe
# A game of cards, places and qualities. A quality is a thing or a trait, such as "Courage" or "Shells".
story-qualities = Qualities
story-hand = Opportunities
story-draw = Draw a card
story-discard = Discard
story-travel = Travel
story-perhaps-not = Perhaps not
story-onwards = Onwards
story-rare-success = A rare success!
story-where-to = Where to?
story-which-one = Which one?
story-chance = { $percent }% chance
story-broken-element = This part does not work, so go on without it: { $cause }
# These five follow "Needs". $amount is a quality with a level, such as "Courage 3".
story-needs-visit = a visit to { $place }
story-needs-none = no { $name }
story-needs-at-most = at most { $amount }
story-needs-exactly = exactly { $amount }
story-needs-other = anything but { $amount }
story-level-of = { $level } of { $most }
story-to-next-level = { $points } more to reach level { $level }.
# $name is a quality, which may be singular or plural, and of any gender.
story-grew = { $name } grew a little.
story-slipped = { $name } slipped a little.
story-gained = You've gained { $difference } × { $name } (now { $level }).
story-lost = You've lost { $difference } × { $name } (now { $level }).
story-rose = { $name } rose to { $level }.
story-fell = { $name } fell to { $level }.

## Labels that reach the console in English, and are looked up by their English words

# Each is said before a passage that is set apart.
label-memory = Memory
label-echo = Echo
label-artifact = Artifact
label-whisper = Whisper
label-warning = Warning
label-note = Note
# The About screen. The board is the Raspberry Pi.
label-version = Version
label-board = Board
label-free-space = Free space for saves
label-last-update = Last update
label-updated = The console is updated
label-update-failed = The update did not work
# The parts that the console tests.
label-display = Display
label-buttons = Buttons
label-lights = Lights
label-sound = Sound
label-sticks = USB sticks
label-controllers = Controllers
label-saves = Saves
label-power = Power
label-video = Video
label-voice = Voice

## The terminal. The single letters are keys, and stay as they are.

terminal-whose-game = { $title } · { $name }’s game
terminal-default-name = Leave it blank to be { $name }.
terminal-type-name = Type a name and press Enter, or q to go back.
terminal-type-answer = Type the answer and press Enter, or q to go back.
terminal-press-enter = Press Enter to go on
terminal-type-number = Type a number
# $wanted is one of the two above.
terminal-ask = { $wanted }, or q to quit.
terminal-ask-or-back = { $wanted }, b to go back, or q to quit.
terminal-ask-or-menu = { $wanted }, m for the menu, or q to quit.
terminal-is-locked = That one is locked.
terminal-no-such-number = That is not one of the numbers.
terminal-row-ids = You can also type: { $ids }
terminal-locked = locked
terminal-more = more
key-go-on = Enter go on
key-back = Esc back
key-skip = Any key skip
key-more = Space more
key-choose = 1–9 or ↑↓ Enter choose
key-menu = m menu
key-quit = q quit
key-earlier = ← earlier
key-typing-off = t typing off
key-typing-on = t typing on

## The browser. The last three are for screen readers.

web-keys = Keys: 1, 2, 3 and Space
web-saves-until-quit = Safari forgets these saves when it quits. To keep them, download a backup under Settings.
web-saves-for-a-week = Safari may forget these saves after a week away. To keep them, download a backup under Settings.
web-no-voice = This device has no voice of its own for this language, so it is not read aloud.
web-game-not-kept = The browser has no room to keep this game, so you must open it again next time.
web-plays-offline = Everything is now on this device, and plays with no network.
web-new-version = There is a new version. Reload
web-later = Later
web-action-goes-on = Action goes on.
web-rolling = The dice are rolling.
web-action-rolls = Action rolls: { $prompt } { $stakes }

## Keywords. A page with one of these words plays the music of that name. Do not translate them one for one: list the
## words that stories in this language use, with spaces between. Leave out any word that often means something else.

keywords-combat = fight battle
keywords-danger = threat unsafe
keywords-dragon = dragon
keywords-sanctuary = rest safe
keywords-victory = triumph win
# The endings that a keyword may take, such as those of plurals. Those of English have rules of their own in the code.
keyword-endings = s
