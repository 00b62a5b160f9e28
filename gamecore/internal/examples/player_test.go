// Package examples plays each file of maps/examples from its first die, as people would at one screen.
package examples

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

const (
	survivors gamecore.Side = iota
	zombies
)

// dice roll the faces that a test has scripted. At other times they show 2 and 1 in
// turn, so that every attack misses and no roll-off is tied.
type dice struct {
	script []gamecore.Face
	rolled int
}

func (d *dice) Roll(die gamecore.Die) gamecore.Face {
	if die == 1 {
		return 1
	}
	if len(d.script) > 0 {
		face := d.script[0]
		d.script = d.script[1:]
		return face
	}
	d.rolled++
	return gamecore.Face(1 + d.rolled%2)
}

// player gives the orders that matter to a story, and otherwise does as little as the rules allow.
type player struct {
	*ruletest.Story
	dice *dice
}

// play starts an example, and sets up both sides where the game suggests.
func play(t *testing.T, id maps.ID) player {
	t.Helper()
	all := maps.Examples()
	e := all[slices.IndexFunc(all, func(x maps.Example) bool { return x.ID == id })].Episode
	rules, err := rulesets.All().For(e)
	if err != nil {
		t.Fatal(err)
	}
	setup := ruletest.Hotseat(rules, e)
	layout := e.Layout()
	p := player{dice: &dice{}}
	p.Story = &ruletest.Story{T: t, Game: gamecore.Arrange(rules, setup, layout, rules.Start(setup, layout), p.dice)}
	p.until(func() bool { return p.turn() == 1 })
	return p
}

func (p player) turn() int { return p.Board().Turn }

// until passes, until something holds.
func (p player) until(done func() bool) {
	p.T.Helper()
	const patience = 2000
	for passes := 0; !done(); passes++ {
		if passes == patience {
			p.Fail("the game goes nowhere")
		}
		p.pass()
	}
}

// pass gives the answer that does least.
func (p player) pass() {
	p.T.Helper()
	q := p.Question()
	if q.Pick != nil {
		p.Give(gamecore.Answer{Verb: gamecore.Choose, Models: q.Pick.Suggested})
		return
	}
	for _, o := range slices.Backward(q.Options) {
		if !o.NeedsSpot && p.Game.Check(o.Answer) == "" {
			p.Give(o.Answer)
			return
		}
	}
	p.Fail("there is no way to pass")
}

// waitFor passes until a turn has begun.
func (p player) waitFor(turn int) {
	p.T.Helper()
	p.until(func() bool { return p.turn() >= turn })
}

// model returns the last model that has a name.
func (p player) model(name string) ruletest.Actor {
	p.T.Helper()
	for _, m := range slices.Backward(p.Board().Models) {
		if m.Name == name {
			return p.Actor(m.ID)
		}
	}
	p.Fail("nobody is called %q", name)
	return ruletest.Actor{}
}

// winner plays on to the end, and expects who wins and in which turn.
func (p player) winner(side gamecore.Side, turn int) {
	p.T.Helper()
	p.until(func() bool { return p.Game.Question() == nil })
	if r := p.Board().Result; r.Draw || r.Winner != side || p.turn() != turn {
		p.Fail("it ended in turn %d with %+v, want side %d to win in turn %d", p.turn(), r, side, turn)
	}
}

// horde counts the zombies on the table.
func (p player) horde() (n int) {
	for _, m := range p.Board().Models {
		if m.Side == zombies && m.OnTable() {
			n++
		}
	}
	return n
}

// expect fails unless something that the story counts is as it should be.
func expect[T comparable](p player, what string, got, want T) {
	p.T.Helper()
	if got != want {
		p.Fail("in turn %d %s is %v, want %v", p.turn(), what, got, want)
	}
}

// endsTurnWith passes until the second side has acted, and scripts the first dice of the end phase.
func (p player) endsTurnWith(faces ...gamecore.Face) {
	p.T.Helper()
	p.until(func() bool { return p.Question().TakesOrders && !p.Question().Aside })
	first := p.Board().Acting
	p.until(func() bool { return p.Board().Acting != first && p.Question().TakesOrders && !p.Question().Aside })
	p.dice.script = faces
	p.until(func() bool { return len(p.dice.script) == 0 })
}
