command-learn = Learn a game in five minutes, by playing a little of it
    .game = Leave this out to see them all

lessons = **Choose a five-minute lesson.**
    .game = **{ $name }**: { $tagline }
lesson-offer = New to this game? `/learn` teaches it in five minutes.
lesson-none = { $game } has no lesson. `/rules` explains it in a screenful.

lesson-step = Lesson { $number }/{ $steps } · { $title }
# $label is the words on a button or a menu entry, and $menu those on the menu.
lesson-tap = 👉 Tap **{ $label }**
lesson-choose = 👉 Open **{ $menu }** and choose **{ $label }**
lesson-astray = **Not this time.** A real game would allow it, but here follow the 👉.
lesson-changed = This lesson has changed since you began it. `/learn` starts it again.
lesson-done = Lesson complete
    .hint = In a real game, Hint suggests a move on any turn.
    .in-lobby = You have a seat in this channel’s lobby. I will call you when it is your turn.
    .elsewhere = This thread is taken. Use `/game new` in a free channel for a real game.

button-learn = New? Take a 5-minute lesson
button-leave-lesson = Leave the lesson
button-other-lessons = Other lessons
button-real-game = Play a real game
button-start-real-game = Start your game
button-join-real-game = Join the game here
# Under an ending, when that game has nothing more to suggest.
button-another-game = Next: another game

# $won of the game's $rungs missions have a tick.
stats-ladder = { $game } ladder: { $won } of { $rungs }
