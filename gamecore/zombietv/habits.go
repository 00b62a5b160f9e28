package zombietv

import "deadair/gamecore"

// The prompts that a player can settle in advance.
const (
	freeRerollHabit   gamecore.HabitID = "free-reroll"
	ownLuckHabit      gamecore.HabitID = "luck-own"
	idleLuckHabit     gamecore.HabitID = "luck-idle"
	hitLuckHabit      gamecore.HabitID = "luck-hit"
	harmLuckHabit     gamecore.HabitID = "luck-harm"
	appreciationHabit gamecore.HabitID = "appreciation"
	tokensHabit       gamecore.HabitID = "tokens"
	leaderHabit       gamecore.HabitID = "leader"
	reactionsHabit    gamecore.HabitID = "reactions"
	blowHabit         gamecore.HabitID = "blow"
	biteHabit         gamecore.HabitID = "bite"
	dodgeHabit        gamecore.HabitID = "dodge"
	lastManHabit      gamecore.HabitID = "last-man"
	hordeLuckHabit    gamecore.HabitID = "luck-horde"
	redrawHabit       gamecore.HabitID = "redraw"
	helmetHabit       gamecore.HabitID = "helmet"
	textbookHabit     gamecore.HabitID = "textbook"
	asideHabit        gamecore.HabitID = "aside"
	signatureHabit    gamecore.HabitID = "signature"
)

func habits() []gamecore.Habit {
	const ask, always = gamecore.Ask, gamecore.Always
	return []gamecore.Habit{
		{ID: ownLuckHabit, Label: "Spend Luck on your failed rolls", Refusable: true, Default: ask},
		{ID: idleLuckHabit, Label: "Spend Luck on searches, screams, head shots and coming round", Refusable: true, Default: gamecore.Never},
		{ID: hitLuckHabit, Label: "Spend Luck when a zombie hits", Refusable: true, Default: gamecore.Never},
		{ID: harmLuckHabit, Label: "Spend Luck when a survivor is wounded", Refusable: true, Default: ask},
		{ID: hordeLuckHabit, Label: "Zombies spend a card as Luck", Refusable: true, Default: ask},
		{ID: redrawHabit, Label: "Redraw the other side's Event cards", Refusable: true, Default: always},
		{ID: helmetHabit, Label: "Play the Crash Helmet", Refusable: true, Default: ask},
		{ID: textbookHabit, Label: "Play the Anatomy Textbook", Refusable: true, Default: ask},
		{ID: signatureHabit, Label: "Take a Signature Weapon's die at once", Refusable: true, Default: always},
		{ID: freeRerollHabit, Label: "Take free re-rolls", Refusable: true, Default: always},
		{ID: appreciationHabit, Label: "Spend Audience Appreciation on rolls", Refusable: true, Default: ask},
		{ID: dodgeHabit, Label: "Dodge the first hit", Refusable: true, Default: always},
		{ID: lastManHabit, Label: "Seize the initiative", Refusable: true, Default: ask},
		{ID: asideHabit, Label: "Carry on past chances to play a card out of turn", Default: always},
		{ID: tokensHabit, Label: "Place activation tokens as suggested", Default: ask},
		{ID: leaderHabit, Label: "Place a Leader's tokens as suggested", Default: ask},
		{ID: reactionsHabit, Label: "Place Zombie Reactions as suggested", Default: ask},
		{ID: blowHabit, Label: "Survivors strike to wound", Default: ask},
		{ID: biteHabit, Label: "Zombies strike to wound", Default: ask},
	}
}
