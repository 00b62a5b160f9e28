package pulp

import (
	"fmt"
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
)

const (
	// success is the least face that counts.
	success gamecore.Face = 4
	// sizeStep is the difference between one size of die and the next.
	sizeStep gamecore.Die = 2
)

// pool is a number of dice of one size.
type pool struct {
	Dice int
	Die  gamecore.Die
}

func (p pool) String() string { return fmt.Sprintf("%dd%d", p.Dice, p.Die) }

// MarshalText writes a pool as in "3d8".
func (p pool) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (p *pool) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%dd%d", &p.Dice, &p.Die)
	return err
}

// certain is a chance of one, in the whole numbers that scripts reckon with.
const certain = 1_000_000

// atLeast is the chance of some number of successes or more.
func (p pool) atLeast(n int) int64 {
	switch {
	case n <= 0:
		return certain
	case n > p.Dice:
		return 0
	}
	rest := pool{p.Dice - 1, p.Die}
	fails := int64(success - 1)
	return (fails*rest.atLeast(n) + (int64(p.Die)-fails)*rest.atLeast(n-1)) / int64(p.Die)
}

// mean is the successes to be expected, in hundredths.
func (p pool) mean() int {
	if p.Dice == 0 {
		return 0
	}
	return 100 * p.Dice * int(p.Die-gamecore.Die(success)+1) / int(p.Die)
}

// throw is a pool, and what has been added to it or taken away.
type throw struct {
	pool
	term      gamecore.Term
	modifiers []gamecore.Modifier
	// need is the number of successes that pass it, or zero in a fight, which is against someone.
	need    int
	against gamecore.ModelID
}

// throwOf is a skill as injury leaves it.
func (u unit) throwOf(s skill, rule gamecore.RuleID) throw {
	p := u.record().Character.Skills[s]
	p.Die = min(p.Die, u.health())
	return throw{pool: p, term: gamecore.Term{Rule: rule, Text: s.String()}}
}

// adjust adds dice to a throw if it applies.
func (t *throw) adjust(applies bool, dice int, rule gamecore.RuleID, why string) {
	if applies && dice != 0 {
		t.Dice += dice
		t.modifiers = append(t.modifiers, gamecore.Modifier{Term: gamecore.Term{Rule: rule, Text: why}, Value: dice, Dice: true})
	}
}

func (t *throw) describe() gamecore.Roll {
	return gamecore.Roll{Term: gamecore.Term{Rule: t.term.Rule, Text: t.term.Text + " " + t.String()}, Die: t.Die, Need: success, Modifiers: t.modifiers}
}

// roll throws a pool, and returns the successes with the highest first.
func (u unit) roll(t throw) (successes []gamecore.Face) {
	r := t.describe()
	for range t.Dice {
		r.Faces = append(r.Faces, u.g.Step.Roll(t.Die))
	}
	successes = slices.DeleteFunc(slices.Clone(r.Faces), func(f gamecore.Face) bool { return f < success })
	slices.SortFunc(successes, func(a, b gamecore.Face) int { return int(b - a) })
	if t.Dice == 0 {
		u.g.note(u, "dice", "{model} has no "+t.term.Text+" dice left to roll.")
		return nil
	}
	r.Against = t.against
	r.Success = len(successes) >= max(t.need, 1)
	r.Outcome = t.outcome(len(successes))
	u.report(r)
	return successes
}

// outcome words what some successes come to.
func (t *throw) outcome(successes int) string {
	switch {
	case t.need == 0:
		return words.Count(successes, "success")
	case successes < t.need:
		return fmt.Sprintf("%d of %d needed: failed", successes, t.need)
	}
	return fmt.Sprintf("%d of %d needed: passed", successes, t.need)
}

// test throws one die for a success.
func (u unit) test(d gamecore.Die, rule gamecore.RuleID, what, pass, fail string) bool {
	face := u.g.Step.Roll(d)
	r := gamecore.Roll{Term: gamecore.Term{Rule: rule, Text: what}, Die: d, Need: success, Faces: []gamecore.Face{face}, Outcome: fail}
	if face >= success {
		r.Outcome, r.Success = pass, true
	}
	u.report(r)
	return r.Success
}

// rollOn throws a d6 for a row of a table.
func (u unit) rollOn(rule gamecore.RuleID, what string) gamecore.Face {
	face := u.g.Step.Roll(gamecore.D6)
	u.report(gamecore.Roll{Term: gamecore.Term{Rule: rule, Text: what}, Die: gamecore.D6, Faces: []gamecore.Face{face}})
	return face
}

func (u unit) report(r gamecore.Roll) {
	r.By = u.id
	u.g.Emit(gamecore.Event{Kind: gamecore.Rolled, Model: u.id, Side: u.side(), Roll: &r, Text: "{model}:"})
}
