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
	dollHabit         gamecore.HabitID = "dolls-head"
	asideHabit        gamecore.HabitID = "aside"
	signatureHabit    gamecore.HabitID = "signature"
	obeyMeHabit       gamecore.HabitID = "obey-me"
)

func habits() []gamecore.Habit {
	// A player who goes on spends nothing lasting, and takes what is free.
	declined := func(id gamecore.HabitID, label string) gamecore.Habit {
		return gamecore.Habit{ID: id, Label: label, Refusable: true, Default: gamecore.Offered, Usual: gamecore.Never}
	}
	taken := func(id gamecore.HabitID, label string) gamecore.Habit {
		return gamecore.Habit{ID: id, Label: label, Refusable: true, Default: gamecore.Offered, Usual: gamecore.Always}
	}
	awaited := func(h gamecore.Habit) gamecore.Habit {
		h.Default = gamecore.Ask
		return h
	}
	return []gamecore.Habit{
		declined(ownLuckHabit, "Spend Luck on your failed rolls"),
		declined(idleLuckHabit, "Spend Luck on searches, screams, head shots and coming round"),
		declined(hitLuckHabit, "Spend Luck when a zombie hits"),
		awaited(declined(harmLuckHabit, "Spend Luck when a survivor is wounded")),
		declined(hordeLuckHabit, "Zombies spend a card as Luck"),
		awaited(taken(redrawHabit, "Redraw the other side's Event cards")),
		awaited(declined(helmetHabit, "Play the Crash Helmet")),
		declined(textbookHabit, "Play the Anatomy Textbook"),
		declined(dollHabit, "Play the Doll's Head"),
		taken(signatureHabit, "Take a Signature Weapon's die at once"),
		taken(freeRerollHabit, "Take free re-rolls"),
		declined(appreciationHabit, "Spend Audience Appreciation on rolls"),
		taken(dodgeHabit, "Dodge the first hit"),
		declined(obeyMeHabit, "Use Obey Me! in your own phase"),
		declined(lastManHabit, "Seize the initiative"),
		{ID: asideHabit, Label: "Carry on past chances to play a card out of turn", Default: gamecore.Always},
		{ID: tokensHabit, Label: "Place activation tokens as suggested", Default: gamecore.Offered, Usual: gamecore.Always},
		{ID: leaderHabit, Label: "Place a Leader's tokens as suggested", Default: gamecore.Offered, Usual: gamecore.Always},
		{ID: reactionsHabit, Label: "Place Zombie Reactions as suggested", Default: gamecore.Ask},
		{ID: blowHabit, Label: "Survivors strike to wound", Default: gamecore.Offered, Usual: gamecore.Always},
		{ID: biteHabit, Label: "Zombies strike to wound", Default: gamecore.Offered, Usual: gamecore.Always},
	}
}
