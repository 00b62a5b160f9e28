package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// statuses are the tokens that keep a model from taking orders.
const statuses = gamecore.Stunned | gamecore.Confused | gamecore.Uncontrolled

// stun gives a model the Stunned status.
func (g *game) stun(u unit) {
	g.mark(u, gamecore.Stunned, gamecore.Ready|gamecore.Aimed)
	g.pose(u, gamecore.Prone, "stunned", "{model} is stunned.")
}

// removeStatuses makes a model's recovery rolls: a die for each Hit left, or one
// for the Living Dead, and any 6 will do. It reports whether there were any.
func (g *game) removeStatuses(u unit) bool {
	switch {
	case u.livingDead():
		g.stir(u)
		return true
	case u.Posture == gamecore.Body && u.FellOn < g.Board.Turn:
		g.bleedOut(u)
	case u.InPlay() && u.Tokens.Has(statuses):
		g.shakeOff(u, gamecore.Stunned, "stunned")
		g.shakeOff(u, gamecore.Confused, "confused")
		g.shakeOff(u, gamecore.Uncontrolled, "uncontrolled")
		return true
	}
	return false
}

func (g *game) shakeOff(u unit, status gamecore.Tokens, rule gamecore.RuleID) {
	if !u.Tokens.Has(status) {
		return
	}
	t := newTest(otherRoll, u, gamecore.Term{Rule: rule, Text: "Comes round on"}, 6)
	t.pass, t.fail = "recovered", "still "+string(rule)
	for n := 1; n < u.Hits && !u.Undead; n++ {
		t.addSpare()
	}
	if g.roll(&t).passed() {
		g.mark(u, 0, status)
	}
}

// stir rolls for a Living Dead model.
func (g *game) stir(u unit) {
	t := newTest(otherRoll, u, gamecore.Term{Rule: "living-dead", Text: "Rises on"}, 6)
	t.unwanted = u.Side == survivors
	t.pass = "it gets up"
	t.fail = "it lies still"
	if !g.roll(&t).passed() {
		return
	}
	if u.Side == zombies {
		g.revive(u, gamecore.Standing, "living-dead", "{model} gets back up.")
		return
	}
	was := *u.Model
	g.pose(u, gamecore.Removed, "", "")
	risen := g.Unit(g.introduce(zombies, g.book().Plain(catalogue.BasicZombie), was.Name))
	entry := *risen.Model
	entry.Was = was.ID
	entry.Base.At = was.Base.At
	entry.Base.Level = was.Base.Level
	entry.Facing = was.Facing
	entry.Posture = gamecore.Body
	g.Emit(gamecore.Event{Kind: gamecore.Entered, Model: entry.ID, Entry: &entry})
	g.revive(risen, gamecore.Standing, catalogue.RuleOf(zombieInfection), "{model} rises as a zombie.")
}

// revive brings a body back into play with one Hit, on the nearest free spot.
func (g *game) revive(u unit, posture gamecore.Posture, rule gamecore.RuleID, text string) {
	spot, ok := g.scene(u, 0).FreeSpot(u.Base, nil)
	if !ok {
		g.note(u.ID, rule, "{model} has no room to get up.")
		return
	}
	if spot != u.Base.At {
		g.Emit(gamecore.Event{Kind: gamecore.Placed, Model: u.ID, At: spot, Level: u.Base.Level, Facing: u.Facing})
	}
	g.Emit(gamecore.Event{Kind: gamecore.Healed, Model: u.ID, Value: 1})
	g.pose(u, posture, rule, text)
	g.alarmOnArrival(u)
}
