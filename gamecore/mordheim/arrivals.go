package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

const (
	mostZombies = 100
	// spacing is the gap between the first zombies, and camp the side of the party's square.
	spacing, camp = 2 * physics.Inch, 8 * physics.Inch
	// outOfSight is where zombies rise once play has begun.
	outOfSight scenario.GroundID = "out-of-sight"
)

// AddModel implements [scenario.Host].
func (g *game) AddModel(side gamecore.Side, member maps.Member) gamecore.ModelID {
	h, m := g.book().build(member)
	m.Side = side
	if member.Name == "" && side == living {
		m.Name = g.ProperName(&m, m.Name)
	}
	return g.introduce(h, m)
}

// AddRegular implements [scenario.Host].
func (g *game) AddRegular(m gamecore.CastMember) gamecore.ModelID {
	return g.introduce(g.book().veteran(m))
}

func (g *game) introduce(h hero, m gamecore.Model) gamecore.ModelID {
	u := g.Unit(g.Enter(m, record{Hero: h}))
	if u.is(caster) {
		u.learnSpells()
	}
	return u.ID
}

// Recruits implements [scenario.Host].
func (g *game) Recruits(gamecore.Side) []scenario.Recruit { return g.book().Recruits() }

// Ground implements [scenario.Host].
func (g *game) Ground(a *scenario.Arrival) (ground scenario.Ground) {
	size := g.Layout.Table.Size()
	side := g.Board.Model(a.Model).Side
	switch {
	case a.Ground == outOfSight:
		watchers := g.Which(living, nil)
		ground.Holds = func(b physics.Base) bool {
			return !slices.ContainsFunc(watchers, func(v unit) bool { return v.sight(b) != physics.Hidden })
		}
	case a.Ground != scenario.StartingGround:
	case side == undead:
		ground = scenario.Within(physics.Box{Hi: physics.Point{X: size.X, Y: size.Y * 7 / 12}})
	default:
		middle := physics.Point{X: size.X / 2, Y: size.Y - camp/2}
		ground = scenario.Within(physics.Around(middle).Grown(camp / 2))
		ground.Heart = middle.Sub(physics.Point{Y: camp / 4})
	}
	if side == undead && (g.Board.Turn == 0 || a.Ground == outOfSight) {
		ground.Forbids = func(b physics.Base) gamecore.Refusal {
			if g.sheltered(b.At) {
				return "The dead do not rise indoors."
			}
			return ""
		}
	}
	return ground
}

func (g *game) deployParty() {
	g.Scenario.Open()
	g.OpenDoors()
	g.Scenario.AddCast(living)
	g.Scenario.Deploy(living, nil)
	g.Stage = hordeStage
}

// deployHorde brings on two zombies for each traveller, and a D6 more.
func (g *game) deployHorde() {
	g.BeginPhase(0, scenario.DeploymentPhase, undead)
	g.addZombies(2 * g.expected())
	g.Scenario.AddFallen(undead)
	g.Scenario.AddPosts(undead)
	g.Scenario.Deploy(undead, func(a *scenario.Arrival) {
		a.Apart = max(a.Apart, spacing)
		a.Clear = physics.Inch
	})
	g.Stage = duskStage
}

// expected is the number of travellers that the first zombies are counted by. In a season it is as if the
// episode's own party had come, since the horde then allows for the cast's strength.
func (g *game) expected() int {
	n := len(g.Which(living, nil))
	if g.Season != nil {
		n -= len(g.Season.Living)
		for _, m := range g.Terms(living).Models {
			n += m.Count
		}
	}
	return max(n, 0)
}

// addZombies rolls for some zombies and a D6 more. They wait to be set down.
func (g *game) addZombies(least int) (ids []gamecore.ModelID) {
	room := max(mostZombies-len(g.Which(undead, nil)), 0)
	var count int
	g.Dice(undead).Total(tabletop.D6("restless-dead", "The restless dead", 0), 1, func(face int) string {
		count = min(g.Scenario.Allow(undead, zombieProfile, least+face), room)
		return words.Count(count, "zombie")
	})
	for range count {
		ids = append(ids, g.AddModel(undead, maps.Member{Profile: zombieProfile}))
	}
	return ids
}

// raise brings on the zombies of a turn, where the living cannot see them.
func (g *game) raise() {
	var arrivals []scenario.Arrival
	for _, id := range g.addZombies(2) {
		arrivals = append(arrivals, scenario.Arrival{Model: id, Ground: outOfSight, Clear: physics.Inch})
	}
	g.Scenario.Arrive(arrivals)
}
