package tabletop

import (
	"deadair/gamecore"
)

// Dice throws for a model, or for a side if By is zero, and writes each throw in the log.
type Dice struct {
	Step *gamecore.Step
	By   gamecore.ModelID
	Side gamecore.Side

	against  gamecore.ModelID
	unwanted bool
}

// Against returns the same dice, for rolls against another model.
func (d Dice) Against(id gamecore.ModelID) Dice {
	d.against = id
	return d
}

// Unwanted returns the same dice, for rolls that the model hopes to fail.
func (d Dice) Unwanted() Dice {
	d.unwanted = true
	return d
}

// sign says in a roll whose it is.
func (d Dice) sign(r *gamecore.Roll) {
	r.By = d.By
	r.Against = d.against
	r.Unwanted = d.unwanted
}

// Dice returns those of a side.
func (s *State) Dice(side gamecore.Side) Dice { return Dice{Step: s.Step, Side: side} }

// D6 describes a throw of six-sided dice. A need of zero only gives a number.
func D6(rule gamecore.RuleID, what string, need int, modifiers ...gamecore.Modifier) gamecore.Roll {
	return gamecore.Roll{Term: gamecore.Term{Rule: rule, Text: what}, Die: gamecore.D6, Need: gamecore.Face(need), Modifiers: modifiers}
}

// Modifier is an adjustment to the score of a throw.
func Modifier(rule gamecore.RuleID, why string, value int) gamecore.Modifier {
	return gamecore.Modifier{Term: gamecore.Term{Rule: rule, Text: why}, Value: value}
}

// Report writes a throw that has been made.
func (d Dice) Report(r gamecore.Roll) {
	d.sign(&r)
	e := gamecore.Event{Kind: gamecore.Rolled, Model: d.By, Side: d.Side, Roll: &r}
	if d.By != 0 {
		e.Text = "{model}:"
	}
	d.Step.Emit(e)
}

// Fall throws n dice, without a word, and returns their total with the modifiers.
func (d Dice) Fall(r *gamecore.Roll, n int) int {
	d.sign(r)
	total := r.Bonus()
	for range n {
		r.Faces = append(r.Faces, d.Step.Roll(r.Die))
		total += int(r.Faces[len(r.Faces)-1])
	}
	return total
}

// Total throws n dice for their total with the modifiers. The outcome, unless it is nil, puts that in words.
func (d Dice) Total(r gamecore.Roll, n int, outcome func(total int) string) int {
	total := d.Fall(&r, n)
	r.Success = r.Need > 0 && total >= int(r.Need)
	if outcome != nil {
		r.Outcome = outcome(total)
	}
	d.Report(r)
	return total
}

// Test throws n dice, whose total must reach the need.
func (d Dice) Test(r gamecore.Roll, n int) bool {
	return int(r.Need) <= d.Total(r, n, func(total int) string {
		switch short := total < int(r.Need); {
		case d.unwanted && short:
			return "unharmed"
		case d.unwanted:
			return "wounded"
		case short:
			return "failed"
		}
		return "passed"
	})
}

// D3 halves a six-sided die, rounding up. The outcome puts that in words.
func (d Dice) D3(rule gamecore.RuleID, what string, outcome func(n int) string) int {
	half := func(face int) int { return (face + 1) / 2 }
	return half(d.Total(D6(rule, what, 0), 1, func(face int) string { return outcome(half(face)) }))
}

// Odds runs a rule on every fall of its dice, and returns the chance of each number that it gives, from 0.
func Odds(most int, rule func(Dice) int) []float64 {
	odds := make([]float64, most+1)
	gamecore.Forecast(nil, func(f *gamecore.Future) {
		n := rule(Dice{Step: f.Begin(&gamecore.Board{})})
		odds[min(n, most)] += f.Chance()
	})
	return odds
}

// Chance is the probability that a rule comes out true.
func Chance(rule func(Dice) bool) float64 {
	return Odds(1, func(d Dice) int {
		if rule(d) {
			return 1
		}
		return 0
	})[1]
}
