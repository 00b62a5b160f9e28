package tactics

import (
	"cmp"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// Decision is the choice of one model's next order. [Rules.Choices] fills it.
type Decision struct {
	*Mind
	Model  *gamecore.Model
	Errand *Errand
	// Spare is how far the model could still move after one order. The rules set it before they offer any.
	Spare physics.Length

	worth   Value
	threats []threat
	// dangerHere is that of the spot where it stands.
	dangerHere Value
	ties       []tie
	// way leads to the errand, and wayOut to the exit for an escort. drive is the value of an inch of the first.
	way, wayOut *Way
	here        Leg
	drive       Value

	choices []choice
	strides []Stride
	// last is set once the model is to do nothing after this order.
	last bool
}

// choice is an order, where it leaves the model, and what else comes of it.
type choice struct {
	gamecore.Advice
	end  physics.Base
	gain Value
	// kills is the chance, in thousandths, that target is lost.
	target gamecore.ModelID
	kills  Value
	// final is set if it leaves no action.
	final bool
	value Value
}

// Blow is an attack that a model could make.
type Blow struct {
	gamecore.Advice
	// Victim is the enemy that it is meant for.
	Victim gamecore.ModelID
	// Wounds are the victim's, Splash those of other enemies, and Backlash the attacker's own.
	Wounds, Splash, Backlash Wounds
	// Charge moves the model into contact, Final leaves it no action, and Loud draws more of the dead.
	Charge, Final, Loud bool
	// From is where a charge ends, if that is not on the victim's near side.
	From physics.Point
}

// Decide starts on a model's next order.
func (m *Mind) Decide(id gamecore.ModelID) *Decision {
	u := m.member(id)
	d := &Decision{Mind: m, Model: u.Model, Errand: &u.errand, worth: u.worth}
	self := m.rules.Fighter(id)
	d.findThreats(self.Pace)
	d.findTies(self)
	d.findWay(u)
	d.dangerHere = d.danger(u.Base, 0)
	return d
}

// Attack offers a blow.
func (d *Decision) Attack(b Blow) {
	victim := d.game.Board.Model(b.Victim)
	life := Value(max(victim.Hits, 1))
	c := choice{Advice: b.Advice, end: d.Model.Base, target: b.Victim, final: b.Final}
	c.kills = min(Value(b.Wounds)/life, 1000)
	c.gain = d.prize(victim)*c.kills/1000 + Value(d.Weights.Kill+d.Weights.Menace/4)*Value(b.Splash)/1000 - d.costOf(b.Backlash)
	if b.Loud {
		c.gain -= Value(d.Weights.Noise)
	}
	if b.Charge {
		c.end.At = cmp.Or(b.From, victim.Base.At.Toward(d.Model.Base.At, victim.Base.Radius+d.Model.Base.Radius))
	}
	d.choices = append(d.choices, c)
}

// Step offers an order that takes the model to a spot, as a climb does. A risky one may fail.
func (d *Decision) Step(a gamecore.Answer, to physics.Base, risky bool) {
	c := choice{Advice: gamecore.Advice{Answer: a, Why: d.whyGo()}, end: to, gain: -Value(d.Weights.Inertia)}
	if d.Errand.Role == Idler || d.remaining(to) >= d.remaining(d.Model.Base) {
		c.Why = "Fewer of the dead can get at it there."
	}
	if risky {
		c.gain -= Value(4 * d.Weights.Risk)
	}
	d.choices = append(d.choices, c)
}

// Offer offers any other order, which leaves the model where it is, with the value of what it does.
func (d *Decision) Offer(advice gamecore.Advice, gain Value) {
	d.choices = append(d.choices, choice{Advice: advice, end: d.Model.Base, gain: gain})
}

// Best returns the order of most value that the rules allow. It reports false if none is better than doing nothing.
func (d *Decision) Best() (gamecore.Advice, bool) {
	d.rules.Choices(d)
	advice, ok := d.best()
	if !ok && d.Spare > 0 {
		d.last = true
		return d.best()
	}
	return advice, ok
}

func (d *Decision) best() (gamecore.Advice, bool) {
	const mostTried = 5
	idle := d.valueOf(&choice{end: d.Model.Base})
	better := make([]choice, 0, 12) // on the stack, for most
	keep := func(c choice) {
		if c.value > idle {
			better = append(better, c)
		}
	}
	for _, c := range d.choices {
		c.value = d.valueOf(&c)
		keep(c)
	}
	for i := range d.strides {
		d.weighMoves(&d.strides[i], idle, keep)
	}
	move.Ranked(better, func(c choice) Value { return -c.value })
	for _, c := range better[:min(len(better), mostTried)] {
		if d.rules.Check(c.Answer) == "" {
			return c.Advice, true
		}
	}
	return gamecore.Advice{}, false
}

// valueOf is that of the model's position after a choice.
func (d *Decision) valueOf(c *choice) Value {
	w := &d.Weights
	remaining := d.remaining(c.end)
	value := c.gain - d.drive.over(remaining) - d.drift(c.end)
	if remaining == 0 && d.leavesAt(c.end) {
		return value
	}
	danger := d.dangerHere
	if c.end != d.Model.Base {
		danger = d.danger(c.end, 0)
	}
	if c.kills > 0 && danger > 0 {
		danger -= (danger - d.danger(c.end, c.target)) * c.kills / 1000
	}
	if d.Spare == 0 || d.last || c.final || d.way == nil && d.Danger() == 0 {
		return value - danger - d.brokenTies(c.end)
	}
	return value - danger.percent(min(w.Passing, 100)) + Value(w.Spare) + d.drive.over(min(remaining, d.Spare)*3/4)
}

// Claim is what a model would gain by acting, where only some can. blow is what its attack is likely to do, if it has anyone to attack.
func (d *Decision) Claim(blow Wounds) Value {
	w := &d.Weights
	progress := d.drive.over(min(d.remaining(d.Model.Base), d.rules.Fighter(d.Model.ID).Pace))
	if d.Errand.Role == Doer || d.leavesAt(d.Model.Base) {
		progress += d.drive.over(tenths(w.Arrive))
	}
	return progress + d.Danger().percent(w.Rescue) + (Value(w.Kill+w.Menace) * Value(blow) / Value(Wound)).percent(w.Arms)
}
