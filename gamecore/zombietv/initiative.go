package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// rollInitiative decides who goes first, and shares out Audience Appreciation.
func (g *game) rollInitiative() {
	var rolls [2]int
	for again := true; again; again = rolls[survivors] == rolls[zombies] && g.Board.Turn == 1 {
		for _, side := range []gamecore.Side{survivors, zombies} {
			rolls[side] = g.rollNumber("initiative", sideName(side)+"' initiative")
		}
	}
	lead := rolls[survivors] - rolls[zombies]
	switch {
	case lead > 0:
		g.First = survivors
	case lead < 0:
		g.First = zombies
		lead = -lead
	default:
		g.First = opponent(g.First)
	}
	if g.First == zombies && g.seizeInitiative() {
		g.First = survivors
	}
	g.setCounter(g.First, appreciation, (lead+1)/2)
	g.setCounter(opponent(g.First), appreciation, lead/2)
}

const askLastMan gamecore.QuestionID = "last-man"

// seizeInitiative offers the Natural Leader's star quality.
func (g *game) seizeInitiative() bool {
	for u := range g.inPlay(survivors) {
		if u.able() && u.canUse(lastManOnEarth) && g.Confirm(survivors, gamecore.Question{
			ID: askLastMan, Model: u.ID, Habit: lastManHabit,
			Prompt: "The zombies go first. Once a game, " + u.Name + " can seize the initiative.",
		}, "Go first", "Save it") {
			u.useForGame(lastManOnEarth)
			g.note(u.ID, catalogue.RuleOf(lastManOnEarth), "{model} seizes the initiative.")
			return true
		}
	}
	return false
}
