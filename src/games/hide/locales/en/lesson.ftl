### The lesson. A step's text is about four lines on a phone, and names no button.

lesson-hide = Hide and loot
    .text = In **Hide and Seek**, end alive and richer than your rival. Each round you play two cards. The **Shop** brings loot, worth stars (★). The **Cellar** hides you from zombies.
lesson-noise = Noise
    .text = Zombies attack only the **loudest** player, and looting is noisy. Your rival has made noise 3. **Which pair keeps you quieter?**
    .answer = The Cellar and the Car make only noise 2.
lesson-fight = Weapons
    .text = Now you will be loudest. The zombies’ face-down cards may find your hiding place, and then you must **fight**. A weapon gives you more tries to win.
lesson-tie = Starting again
    .text = You won, but a fight breaks your weapon, and a hiding place that is found is gone. Hide again. If your noise only **matches** your rival’s, the zombies still go for them.
lesson-risk = The odds
    .text = Your rival is bitten, and plays on as a **zombie**. You need only live through this round. Each button shows your risk of a bite. **Which is safest?**
    .answer = The lowest percentage is the safest pair.
lesson-closing = You outlasted your rival, and won. A real game has up to six players, and ends when the zombie deck runs out. Some loot is gear that helps you, and some cards are noisy burdens that you must play.

## On a button under a game's ending, so about 25 characters.

suggest-rivals = Next: two rivals
suggest-quick = Next: a quick game
suggest-ruthless = Next: last bitten lose
