package sbg

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const (
	askGroup gamecore.QuestionID = "group"
	setOut   gamecore.Verb       = "set-out"
	// anywhere leaves a spot to the dice.
	anywhere gamecore.Verb = "anywhere"

	// The company starts within homeDepth of the south edge, and the zombies at least hordeDepth from it.
	homeDepth, hordeDepth = 6 * physics.Inch, 24 * physics.Inch
	groupSize             = 5
)

var north = physics.Point{Y: -physics.Inch}

func (g *game) open() {
	g.announce(living, "Deployment")
	rulebook.OpenDoors(g.step, g.layout)
	size := g.layout.Table.Size()
	muster := physics.Point{X: size.X / 2, Y: size.Y - homeDepth}
	if zones := g.zones(living); len(zones) > 0 {
		muster = g.layout.Zone(zones[0]).Centre()
	}
	spots := rulebook.Lattice(g.layout.Table, muster.Dist)
	for _, m := range g.roll() {
		crowd := g.crowd(0)
		free := func(at physics.Point) bool { m.Base.At = at; return crowd.Fits(m.Base) }
		if slices.ContainsFunc(spots, func(at physics.Point) bool { return free(at) && g.atHome(m.Base) }) || slices.ContainsFunc(spots, free) {
			m.Facing = north
			g.enter(m)
			g.Mustered++
		}
	}
	g.next()
}

// roll lists the company's models, numbering those that share a name.
func (g *game) roll() (models []gamecore.Model) {
	total, seen := map[string]int{}, map[string]int{}
	for _, member := range g.episode.Side(sideIDs[living]).Models {
		m := g.book().profile(member.Profile).model()
		m.Name = cmp.Or(member.Name, m.Name)
		models = append(models, slices.Repeat([]gamecore.Model{m}, member.Count)...)
		total[m.Name] += member.Count
	}
	for i, m := range models {
		seen[m.Name]++
		if total[m.Name] > 1 {
			models[i].Name += " " + strconv.Itoa(seen[m.Name])
		}
	}
	return models
}

func (f *field) atHome(b physics.Base) bool {
	if zones := f.zones(living); len(zones) > 0 {
		return rulebook.InZones(f.layout, zones, b.At)
	}
	return f.fromSouth(b)+2*b.Radius <= homeDepth
}

func (u unit) deploys() func(physics.Point) bool {
	crowd := u.g.crowd(u.ID)
	return func(at physics.Point) bool { return u.g.atHome(u.on(at)) && crowd.Fits(u.on(at)) }
}

var placeOrder = order{
	Verb: gamecore.Place, Rule: "set-up", Label: "Place", NeedsSpot: true,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if !u.deploys()(a.At) {
			return "It must go on a free spot of the shaded ground."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		u.Emit(gamecore.Event{Kind: gamecore.Placed, At: a.At, Facing: cmp.Or(a.Facing, u.Facing)})
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		p.Moves = []gamecore.Ghost{{Model: u.ID, Path: []physics.Point{a.At}, Facing: cmp.Or(a.Facing, u.Facing)}}
	},
}

// checkGroup says why a group of the first zombies cannot start on a spot.
func (g *game) checkGroup(at physics.Point) gamecore.Refusal {
	const apart = 8 * physics.Inch
	switch base := rulebook.BaseAt(at); {
	case !g.inHordeGround(at):
		return "The zombies must start on the shaded ground."
	case !g.terrain.Fits(base):
		return "A zombie cannot stand there."
	case slices.ContainsFunc(g.Table.Models, func(m gamecore.Model) bool { return physics.Within(base, m.Base, apart) }):
		return `A group must start 8" from any other model.`
	}
	return ""
}

func (f *field) inHordeGround(at physics.Point) bool {
	if zones := f.zones(dead); len(zones) > 0 {
		return rulebook.InZones(f.layout, zones, at)
	}
	return f.fromSouth(rulebook.BaseAt(at)) >= hordeDepth
}

// askSpot has the zombie player choose a spot, or leave it to be drawn from a list. It reports false if that is empty.
func (g *game) askSpot(q gamecore.Question, own gamecore.Option, spots []physics.Point) (physics.Point, bool) {
	if len(spots) == 0 {
		return physics.Point{}, false
	}
	own.NeedsSpot = true
	q.Seat = g.seats[dead]
	q.Options = []gamecore.Option{own, rulebook.Option(anywhere, "", "Anywhere", own.Rule)}
	if a := g.step.Ask(&q); a.Verb != anywhere {
		return a.At, true
	}
	return draw(g.step, spots), true
}

// draw picks one of some spots with dice that nobody sees.
func draw(dice gamecore.Dice, spots []physics.Point) physics.Point {
	return spots[dice.Roll(gamecore.Die(min(len(spots), math.MaxInt16)))-1]
}

func (g *game) placeGroup() {
	g.announce(dead, "Deployment")
	if g.Unplaced == 0 {
		g.Unplaced = min(g.dice(dead).Total(rulebook.D6("set-up", "The first zombies", 0, rulebook.Modifier("set-up", "at least five", 3)), 2, zombiesWord), g.room())
	}
	n := min(g.Unplaced, groupSize)
	at, ok := g.askSpot(
		gamecore.Question{ID: askGroup, Prompt: fmt.Sprintf("Set out a group of %d. There are %d to place in all.", n, g.Unplaced)},
		rulebook.Option(setOut, "", "Set out", "set-up"),
		slices.DeleteFunc(g.lattice(), func(at physics.Point) bool { return g.checkGroup(at) != "" }),
	)
	for i := 0; i < n && ok; i++ {
		g.raise(at, g.inHordeGround)
	}
	g.Unplaced -= n
	if g.Unplaced == 0 || !ok {
		g.next()
	}
}

func zombiesWord(n int) string { return words.Count(n, "zombie") }
