package tutorial

import (
	"slices"

	"deadair/gamecore"
)

// The ruleset's identifiers that the lessons look for. Saves hold them, so they are stable.
const (
	askOrders     gamecore.QuestionID = "orders"
	askTokens     gamecore.QuestionID = "tokens"
	askReroll     gamecore.QuestionID = "reroll"
	askFreeAttack gamecore.QuestionID = "free-attack"
	askBlow       gamecore.QuestionID = "blow"

	fire     gamecore.Verb = "shoot"
	strike   gamecore.Verb = "strike"
	fortify  gamecore.Verb = "barricade"
	clearJam gamecore.Verb = "clear-jam"

	luckRule         gamecore.RuleID = "luck-pool"
	appreciationRule gamecore.RuleID = "audience-appreciation"
	barricadeRule    gamecore.RuleID = "barricades"
	bodyRule         gamecore.RuleID = "living-dead"

	actionPhase, endPhase = "Action phase", "End phase"
)

// The cast, in the episode's order.
const (
	mack gamecore.ModelID = 1 + iota
	rosa
	biscuit
)

func isSurvivor(id gamecore.ModelID) bool { return id >= mack && id <= biscuit }

// lesson is something to learn, by the name that the player sees.
type lesson string

const (
	moving     lesson = "Move"
	shooting   lesson = "Shoot"
	luck       lesson = "Luck"
	barricades lesson = "Barricades"
	tokens     lesson = "Tokens"
	melee      lesson = "Melee"
	rising     lesson = "The dead rise"
)

// lessons lists them in the order that they usually come.
func lessons() []lesson { return []lesson{moving, shooting, luck, barricades, tokens, melee, rising} }

// progress holds the lessons that are done.
type progress map[lesson]bool

func (p progress) missing() []lesson {
	return slices.DeleteFunc(lessons(), func(l lesson) bool { return p[l] })
}

// endPhasesToWatch is how many end phases with bodies complete the lesson on rising, even if none gets up.
const endPhasesToWatch = 3

// progressOf reads from a game's history what the player has done and seen.
func progressOf(events []gamecore.Event) progress {
	done := progress{}
	watched := map[int]bool{}
	turn := 0
	for i := range events {
		e := &events[i]
		if e.Kind == gamecore.PhaseBegan {
			turn = e.Value
		}
		if e.Kind == gamecore.Rolled && e.Roll.Rule == bodyRule {
			watched[turn] = true
			done[rising] = done[rising] || e.Roll.Success || len(watched) >= endPhasesToWatch
		}
		if l := taughtBy(e, turn); l != "" {
			done[l] = true
		}
	}
	return done
}

// taughtBy returns the lesson that a survivor's event completes, if any.
func taughtBy(e *gamecore.Event, turn int) lesson {
	switch {
	case !isSurvivor(e.Model):
	case e.Kind == gamecore.Moved:
		return moving
	case e.Kind == gamecore.Shot:
		return shooting
	case e.Kind == gamecore.Struck:
		return melee
	case e.Kind == gamecore.Noted && e.Rule == luckRule:
		return luck
	case e.Kind == gamecore.GateChanged && e.Gate.Barricades > 0:
		return barricades
	case e.Kind == gamecore.Marked && e.Tokens.Has(gamecore.Ready) && turn > 1: // the first turn's are given for the player
		return tokens
	}
	return ""
}
