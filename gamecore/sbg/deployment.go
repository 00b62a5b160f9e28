package sbg

import (
	"fmt"
	"math"
	"slices"

	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"
	"deadair/maps"

	"deadair/gamecore"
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

func (g *game) deployCompany() {
	g.OpenDoors()
	g.Scenario.Open()
	g.Scenario.AddCast(living)
	g.Scenario.Deploy(living, nil)
	g.next()
}

func (g *game) deployPosts() {
	g.Scenario.AddPosts(dead)
	g.Scenario.Deploy(dead, nil)
	g.next()
}

// AddModel implements [scenario.Host]. Those of the company who are given one name between them are numbered.
func (g *game) AddModel(side gamecore.Side, member maps.Member) gamecore.ModelID {
	p := g.book().Profile(member.Profile)
	m := modelOf(p, member.Name)
	namesakes := 0
	for _, other := range g.Terms(side).Models {
		if other.Name == m.Name {
			namesakes += other.Count
		}
	}
	switch {
	case member.Name == "" && !p.Undead:
		m.Name = g.ProperName(&m, p.Name)
	case namesakes > 1:
		m.Name = g.Numbered(side, m.Name)
	}
	return g.Enter(m, record{stores: p.Stats.stores})
}

// Recruits implements [scenario.Host].
func (g *game) Recruits(gamecore.Side) []scenario.Recruit { return g.book().Recruits() }

// Ground implements [scenario.Host].
func (g *game) Ground(a *scenario.Arrival) scenario.Ground {
	if a.Ground != scenario.StartingGround {
		return scenario.Ground{}
	}
	return scenario.Ground{
		Area:  g.Layout.Table.Strip(physics.South, homeDepth),
		Holds: func(b physics.Base) bool { return g.fromSouth(b)+2*b.Radius <= homeDepth },
		Heart: physics.Point{X: g.Centre().X, Y: g.Layout.Table.Size().Y - homeDepth},
	}
}

// fromSouth is the gap between a base and the company's edge.
func (g *game) fromSouth(b physics.Base) physics.Length {
	return g.Layout.Table.Size().Y - b.At.Y - b.Radius
}

// SpotFor implements [skirmish.Rules].
func (g *game) SpotFor(a gamecore.Answer) *skirmish.Spot {
	disc := func(radius physics.Length) func(physics.Point, *gamecore.Preview) {
		return func(at physics.Point, p *gamecore.Preview) { p.Template = &gamecore.Template{At: at, Radius: radius} }
	}
	switch {
	case g.stage() == pitStage && a.Verb == hide:
		return &skirmish.Spot{Check: g.pitCheck(), Preview: disc(pitRadius)}
	case g.stage() == groupStage && a.Verb == setOut:
		return &skirmish.Spot{Check: g.checkGroup, Preview: disc(groupGap)}
	}
	return nil
}

// checkGroup says why a group of the first zombies cannot start on a spot.
func (g *game) checkGroup(at physics.Point) gamecore.Refusal {
	const apart = 8 * physics.Inch
	switch base := physics.StandardBase(at); {
	case !g.inHordeGround(at):
		return "The zombies must start on the shaded ground."
	case !g.Terrain().Fits(base):
		return "A zombie cannot stand there."
	case slices.ContainsFunc(g.Board.Models, func(m gamecore.Model) bool { return physics.Within(base, m.Base, apart) }):
		return `A group must start 8" from any other model.`
	}
	return ""
}

func (g *game) inHordeGround(at physics.Point) bool {
	if in, zoned := g.Scenario.InOwnZone(dead, physics.StandardBase(at)); zoned {
		return in
	}
	return g.fromSouth(physics.StandardBase(at)) >= hordeDepth
}

// askSpot has the zombie player choose a spot, or leave it to be drawn from a list. It reports false if that is empty.
func (g *game) askSpot(q gamecore.Question, own gamecore.Option, spots []physics.Point) (physics.Point, bool) {
	if len(spots) == 0 {
		return physics.Point{}, false
	}
	own.NeedsSpot = true
	q.Options = []gamecore.Option{own, tabletop.Option(anywhere, "", "Anywhere", own.Rule)}
	if a := g.Ask(dead, q); a.Verb != anywhere {
		return a.At, true
	}
	return draw(g.Step, spots), true
}

// draw picks one of some spots with dice that nobody sees.
func draw(dice gamecore.Dice, spots []physics.Point) physics.Point {
	return spots[dice.Roll(gamecore.Die(min(len(spots), math.MaxInt16)))-1]
}

func (g *game) placeGroup() {
	g.Announce(dead, "Deployment")
	if g.Unplaced == 0 {
		g.Unplaced = min(g.Dice(dead).Total(tabletop.D6("set-up", "The first zombies", 0, tabletop.Modifier("set-up", "at least five", 3)), 2, zombiesWord), g.room())
	}
	n := min(g.Unplaced, groupSize)
	at, ok := g.askSpot(
		gamecore.Question{ID: askGroup, Prompt: fmt.Sprintf("Set out a group of %d. There are %d to place in all.", n, g.Unplaced)},
		tabletop.Option(setOut, "", "Set out", "set-up"),
		slices.DeleteFunc(move.Lattice(g.Layout.Table), func(at physics.Point) bool { return g.checkGroup(at) != "" }),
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
