package innswich

import (
	"fmt"

	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/physics"
)

// mob is the number of zombies within 1" of a soldier that drag him down.
const mob = 3

// attack is the three rolls of a weapon against one target. A save with no need is not rolled.
type attack struct {
	dice             int
	hit, wound, save gamecore.Roll
}

func (u unit) attackOn(v unit, w *weapon, dice int, melee bool) attack {
	a := attack{dice, tabletop.D6("attacks", w.Name+" to hit", w.Stats.Hit), tabletop.D6("attacks", "To wound", w.Stats.Wound), tabletop.D6("attacks", "Save", v.Kit.save())}
	adjust := func(r *gamecore.Roll, applies bool, rule gamecore.RuleID, why string, by int) {
		if applies {
			r.Modifiers = append(r.Modifiers, tabletop.Modifier(rule, why, by))
		}
	}
	dragged := w.Has(dragsDown) && len(v.enemies(physics.Inch)) >= mob
	adjust(&a.hit, dragged, "dragged-down", "dragged down", 1)
	adjust(&a.wound, dragged, "dragged-down", "dragged down", 1)
	adjust(&a.hit, u.Risen && v.Kit.Charm, "tokens", "holy charm", -1)
	adjust(&a.save, w.Stats.Rend > 0, "attacks", "rend", -w.Stats.Rend)
	adjust(&a.save, a.save.Need > 0 && (!melee || !v.ThisTurn.Charged) && u.g.covers(v.Base), "cover", "cover", 1)
	return a
}

// successes throws n dice and counts those that reach the need. A 1 always fails.
func successes(d tabletop.Dice, r gamecore.Roll, n int, one, many string) (count int) {
	need := r.Need - gamecore.Face(r.Bonus())
	if n == 0 || r.Need == 0 || need > gamecore.Face(r.Die) {
		return 0
	}
	for range n {
		face := d.Step.RollFor(r.Die, need)
		r.Faces = append(r.Faces, face)
		if face > 1 && face >= need {
			count++
		}
	}
	r.Outcome = words.CountAs(count, one, many)
	r.Success = count > 0
	if count == 0 {
		r.Outcome = "no " + one
	}
	d.Report(r)
	return count
}

// damage rolls an attack, and returns the wounds that are not saved.
func (a attack) damage(attacker, target tabletop.Dice) int {
	hits := successes(attacker, a.hit, a.dice, "hit", "hits")
	wounds := successes(attacker, a.wound, hits, "wound", "wounds")
	return wounds - successes(target, a.save, wounds, "save", "saves")
}

// foresee previews an attack on a model.
func (a attack) foresee(v unit, p *gamecore.Preview) {
	p.Rolls = append(p.Rolls, a.hit, a.wound)
	if a.save.Need > 0 {
		p.Rolls = append(p.Rolls, a.save)
	}
	for lost, chance := range tabletop.Odds(v.Hits, func(d tabletop.Dice) int { return a.damage(d, d) }) {
		switch {
		case lost == v.Hits && chance > 0:
			p.Odds = append(p.Odds, gamecore.Chance{Label: "slain", P: chance, Worth: 1})
		case lost == 0:
			p.Odds = append(p.Odds, gamecore.Chance{Label: "unharmed", P: chance, Bad: true})
		case chance > 0:
			p.Odds = append(p.Odds, gamecore.Chance{Label: fmt.Sprintf("loses %s", words.Count(lost, "wound")), P: chance, Worth: float64(lost) / float64(v.Hits+1)})
		}
	}
}

// inflict takes wounds off a model, and reports whether that slays it.
func (u unit) inflict(v unit, wounds int) bool {
	slain := v.suffer(wounds)
	if slain && v.Risen {
		u.Kills++
	}
	return slain
}

func (u unit) suffer(wounds int) (slain bool) {
	if wounds == 0 {
		return false
	}
	e := gamecore.Event{Kind: gamecore.Wounded, Value: max(u.Hits-wounds, 0), Rule: "attacks"}
	if e.Value > 0 {
		e.Text = "{model} is wounded, and has {value} left."
	}
	u.Emit(e)
	if u.Hits == 0 {
		u.g.TakeOff(u.ID, gamecore.Removed, "attacks", "{model} is slain.")
	}
	return u.Hits == 0
}
