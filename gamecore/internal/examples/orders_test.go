package examples

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// ready passes until a model can be given an order, and sees that it is among those picked to act.
func (p player) ready(a ruletest.Actor, order string, aims ...ruletest.Aim) {
	p.T.Helper()
	for {
		q := p.Question()
		o, offered := a.LookUp(order, aims...)
		switch {
		case q.TakesOrders && offered && o.Refusal == "" && p.Game.Check(o.Answer) == "":
			return
		case q.Pick != nil && q.Pick.Max > 0 && slices.Contains(q.Pick.Among, a.ID) && !slices.Contains(q.Pick.Suggested, a.ID):
			others := q.Pick.Suggested[min(len(q.Pick.Suggested), 1):]
			p.Give(gamecore.Answer{Verb: gamecore.Choose, Models: append([]gamecore.ModelID{a.ID}, others...)})
		default:
			p.pass()
		}
	}
}

// orders has a model do something as soon as it can.
func (p player) orders(a ruletest.Actor, order string, aims ...ruletest.Aim) {
	p.T.Helper()
	p.rolling(nil, a, order, aims...)
}

// rolling is [player.orders] with dice, all of which must be rolled. A blow that lands is struck to wound.
func (p player) rolling(faces []gamecore.Face, a ruletest.Actor, order string, aims ...ruletest.Aim) {
	p.T.Helper()
	p.ready(a, order, aims...)
	p.dice.script = faces
	a.Does(order, aims...)
	for q := p.Game.Question(); q != nil && !q.TakesOrders; q = p.Game.Question() {
		if q.ID == "blow" {
			p.Answers("Wound")
		} else {
			p.pass()
		}
	}
	expect(p, "the number of dice left", len(p.dice.script), 0)
}

// walks moves a model until its base covers a spot, over as many turns as that takes.
func (p player) walks(a ruletest.Actor, x, y float64) {
	p.T.Helper()
	for a.Model().Base.At.Dist(ruletest.XY(x, y)) > physics.StandardRadius {
		p.orders(a, "Move", ruletest.At(x, y))
	}
}

// nearest returns the closest to a model of those in play that have a profile.
func (p player) nearest(profile maps.ProfileID, to ruletest.Actor) ruletest.Actor {
	models := slices.DeleteFunc(slices.Clone(p.Board().Models), func(m gamecore.Model) bool { return m.Profile != profile || !m.InPlay() })
	from := to.Model().Base.At
	return p.Actor(slices.MinFunc(models, func(m, n gamecore.Model) int { return cmp.Compare(m.Base.At.Dist(from), n.Base.At.Dist(from)) }).ID)
}

// claws has a zombie close with a survivor, and wound it.
func (p player) claws(zombie, target ruletest.Actor) {
	p.T.Helper()
	for !physics.Within(zombie.Model().Base, target.Model().Base, physics.Contact) {
		p.orders(zombie, "Close in", target)
	}
	p.rolling([]gamecore.Face{5, 6}, zombie, "Claws and Bite", target)
}

// item returns the item or the switch that has a name.
func (p player) item(name string) *gamecore.Item {
	p.T.Helper()
	i := slices.IndexFunc(p.Board().Items, func(it gamecore.Item) bool { return it.Name == name })
	if i < 0 {
		p.Fail("nothing is called %q", name)
	}
	return &p.Board().Items[i]
}

// fetches sends a model to an item, which it picks up on arriving.
func (p player) fetches(a ruletest.Actor, name string) {
	p.T.Helper()
	for p.item(name).Carrier != a.ID {
		p.orders(a, "Go to", ruletest.Item(p.item(name).ID))
	}
}
