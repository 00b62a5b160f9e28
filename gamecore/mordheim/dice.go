package mordheim

import "deadair/gamecore"

// dice is where the rules of wounding get their rolls: from a model in play, or
// from a forecast. Both run the same code, so the odds shown are those rolled.
type dice struct {
	step *gamecore.Step
	// by is zero in a forecast. A model rolls against itself for harm that nobody does to it.
	by, against gamecore.ModelID
	side        gamecore.Side
	lucky       bool
}

func (u unit) dice() dice { return dice{step: u.g.Step, by: u.ID, side: u.Side, lucky: u.Lucky} }

// diceAgainst returns its dice for rolls against another model.
func (u unit) diceAgainst(v unit) dice {
	d := u.dice()
	d.against = v.ID
	return d
}

// outcomes words a roll that is made under some rule: when it passes, and when it fails.
func outcomes(rule gamecore.RuleID) (pass, fail string) {
	switch rule {
	case "combat", "shooting", silverArrows:
		return "hit", "miss"
	case "wounds":
		return "a wound", "no wound"
	case "armour", gamecore.RuleID(helmet):
		return "saved", "not saved"
	case "parry":
		return "parried", "not parried"
	}
	return "passed", "failed"
}

func (d dice) report(r gamecore.Roll) {
	r.Die = gamecore.D6
	r.By = d.by
	r.Against = d.against
	r.Unwanted = d.against == d.by
	if d.by != 0 {
		d.step.Emit(gamecore.Event{Kind: gamecore.Rolled, Model: d.by, Side: d.side, Roll: &r, Text: "{model}:"})
	}
}

// throw rolls some dice, and judges their total. Luck has a failure rolled again.
func (d dice) throw(r gamecore.Roll, n int, passes func(gamecore.Face) bool) (total gamecore.Face, passed bool) {
	pass, fail := outcomes(r.Rule)
	for again := d.lucky; ; again = false {
		r.Faces = make([]gamecore.Face, n)
		total = 0
		for i := range r.Faces {
			r.Faces[i] = d.step.Roll(gamecore.D6)
			total += r.Faces[i]
		}
		r.Success = passes(total)
		r.Outcome = fail
		if r.Success {
			r.Outcome = pass
		}
		d.report(r)
		if r.Success || !again {
			return total, r.Success
		}
	}
}

// test rolls one die for a number or more.
func (d dice) test(rule gamecore.RuleID, what string, need int) (gamecore.Face, bool) {
	r := gamecore.Roll{Term: gamecore.Term{Rule: rule, Text: what}, Need: gamecore.Face(need)}
	return d.throw(r, 1, func(f gamecore.Face) bool { return f >= r.Need })
}

// under rolls some dice for a total of no more than a number.
func (d dice) under(rule gamecore.RuleID, what string, n, most int) bool {
	_, passed := d.throw(gamecore.Roll{Term: gamecore.Term{Rule: rule, Text: what}, AtMost: gamecore.Face(most)}, n, func(f gamecore.Face) bool { return int(f) <= most })
	return passed
}

// total rolls some dice that only give a number.
func (d dice) total(rule gamecore.RuleID, what string, n int) (total int) {
	r := gamecore.Roll{Term: gamecore.Term{Rule: rule, Text: what}}
	for range n {
		r.Faces = append(r.Faces, d.step.Roll(gamecore.D6))
		total += int(r.Faces[len(r.Faces)-1])
	}
	d.report(r)
	return total
}

// chance is the probability that a rule, given a model's dice, comes out true.
func (u unit) chance(rule func(dice) bool) (p float64) {
	gamecore.Forecast(nil, func(f *gamecore.Future) {
		if rule(dice{step: f.Begin(&gamecore.Board{}), lucky: u.Lucky}) {
			p += f.Chance()
		}
	})
	return p
}
