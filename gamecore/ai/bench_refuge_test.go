package ai_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
	"deadair/physics"
)

// BenchmarkRefuges gives the first side's wins when it only holds a roof, or only stands in a pen, and
// when it is scripted. Each roof and pen is tried on a few other seeds, and the best of each is measured.
func BenchmarkRefuges(b *testing.B) {
	const trialSeed = 1_000_000
	for _, entry := range maps.Builtin() {
		b.Run(string(entry.ID), func(b *testing.B) {
			e := entry.Episode
			layout := must(gamecore.Prepare(rulesOf(e), e))
			games := sized(200, 1)
			for b.Loop() {
				wins, _ := trial(b, e, layout, ai.New(gamecore.Scripted), 1, games)
				b.ReportMetric(percent(wins, games), "%scripted")
				for unit, refuges := range map[string][]refuge{"%roof": roofsOf(layout), "%pen": pensOf(layout)} {
					if len(refuges) == 0 {
						continue
					}
					leads := make([]int, len(refuges))
					for i, r := range refuges {
						_, leads[i] = trial(b, e, layout, r.hold, trialSeed, sized(12, 1))
					}
					wins, _ = trial(b, e, layout, refuges[slices.Index(leads, slices.Max(leads))].hold, 1, games)
					b.ReportMetric(percent(wins, games), unit)
				}
			}
		})
	}
}

// trial has a player take the first seat against the script. It returns its wins, and the sum of its leads in points.
func trial(tb testing.TB, e *maps.Episode, layout *maps.Layout, player gamecore.Player, first gamecore.Seed, games int) (wins, lead int) {
	setup := scripted(e)
	players := ai.Players(setup.Seats)
	players[0] = player
	for setup.Seed = first; setup.Seed < first+gamecore.Seed(games); setup.Seed++ {
		g := must(gamecore.NewOn(rulesOf(e), setup, layout))
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: 100_000, Quiet: true}); err != nil || g.Question() != nil {
			tb.Fatalf("seed %d did not finish: %v", setup.Seed, err)
		}
		r := &g.Board().Result
		if !r.Draw && r.Winner == 0 {
			wins++
		}
		lead += r.Points(0) - r.Points(gamecore.Side(len(e.Sides)-1))
	}
	return wins, lead
}

// refuge is a place for the first side to hold out in, whatever the episode asks of it.
type refuge struct {
	piece   physics.PieceID
	outline physics.Polygon
	roof    bool
}

func refugesOf(layout *maps.Layout, roof bool, suits func(maps.Terrain) bool) (refuges []refuge) {
	for i, piece := range layout.Pieces {
		if suits(piece) {
			refuges = append(refuges, refuge{physics.PieceID(i + 1), piece.Points, roof})
		}
	}
	return refuges
}

func roofsOf(layout *maps.Layout) []refuge {
	return refugesOf(layout, true, func(p maps.Terrain) bool { return p.Kind == physics.Building || p.Kind == physics.Rock })
}

// pensOf lists the buildings, and the fences and walls that make a ring.
func pensOf(layout *maps.Layout) []refuge {
	return refugesOf(layout, false, func(p maps.Terrain) bool {
		ring := len(p.Points) > 3 && p.Points[0].Dist(p.Points[len(p.Points)-1]) < 3*physics.Inch
		return p.Kind == physics.Building || ring && (p.Kind == physics.Obstacle || p.Kind == physics.Wall)
	})
}

func (r refuge) holds(at physics.Point, level physics.Storeys) bool {
	return level > 0 == r.roof && r.outline.Contains(at)
}

// hold is the player: everyone goes to the refuge, and fights from there.
func (r refuge) hold(g *gamecore.Game) gamecore.Answer {
	q := g.Question()
	if q.ID == "tokens" || q.ID == "leader" {
		return r.outsidersFirst(g)
	}
	if !q.TakesOrders || q.Aside || q.ID == "placement" {
		return g.Script(gamecore.Scripted)
	}
	ids := []gamecore.ModelID{q.Model}
	for _, m := range g.Board().Models {
		ids = append(ids, m.ID)
	}
	for _, id := range ids {
		if id == 0 || g.Board().Model(id).Side != 0 || !g.Board().Model(id).InPlay() {
			continue
		}
		for _, a := range r.wishes(g, g.Board().Model(id)) {
			if g.Check(a) == "" {
				return a
			}
		}
	}
	return ai.Idle(g)
}

// outsidersFirst gives the activation tokens to those who have yet to get there, and then as the script would.
func (r refuge) outsidersFirst(g *gamecore.Game) gamecore.Answer {
	a := g.Script(gamecore.Scripted)
	if pick := g.Question().Pick; pick != nil {
		outside := slices.DeleteFunc(slices.Clone(pick.Among), func(id gamecore.ModelID) bool {
			b := g.Board().Model(id).Base
			return r.holds(b.At, b.Level)
		})
		inside := slices.DeleteFunc(a.Models, func(id gamecore.ModelID) bool { return slices.Contains(outside, id) })
		a.Models = append(outside, inside...)[:len(a.Models)]
	}
	return a
}

// wishes lists the orders that a model might be given, the best first.
func (r refuge) wishes(g *gamecore.Game, m *gamecore.Model) (wishes []gamecore.Answer) {
	offers := slices.DeleteFunc(g.Guide().Offers(m.ID), func(o gamecore.Option) bool { return o.Refusal != "" })
	if len(offers) == 0 {
		return nil
	}
	there := r.holds(m.Base.At, m.Base.Level)
	if !there {
		wishes = r.waysIn(g, m, offers)
	}
	attacks := []gamecore.Answer{g.Advise(gamecore.Brief{Level: gamecore.Scripted, Model: m.ID}).Answer}
	for _, o := range offers {
		attacks = append(attacks, o.Answer)
	}
	for _, a := range attacks {
		if a.Model == m.ID && a.Target != 0 && g.Board().Model(a.Target).Side != 0 && (a.Verb != gamecore.Move || there && r.shelters(g, a.Target)) {
			wishes = append(wishes, a)
		}
	}
	if there && r.roof {
		wishes = append(wishes, r.toTheRim(g, m)...)
	}
	return wishes
}

func (r refuge) shelters(g *gamecore.Game, id gamecore.ModelID) bool {
	b := g.Board().Model(id).Base
	return r.holds(b.At, b.Level)
}

// waysIn lists the orders that would take a model to the refuge.
func (r refuge) waysIn(g *gamecore.Game, m *gamecore.Model, offers []gamecore.Option) (ways []gamecore.Answer) {
	moveTo := func(at physics.Point) gamecore.Answer {
		return gamecore.Answer{Verb: gamecore.Move, Model: m.ID, At: at}
	}
	middle := r.outline.Centre()
	if !r.roof {
		return []gamecore.Answer{moveTo(middle)}
	}
	for _, o := range offers {
		if o.Verb != "climb" || g.Check(o.Answer) != "" {
			continue
		}
		if moves := g.Guide().Preview(o.Answer).Moves; len(moves) > 0 && r.holds(moves[0].Path[len(moves[0].Path)-1], moves[0].Level) {
			ways = append(ways, o.Answer)
		}
	}
	table := g.Layout().Table
	for _, ladder := range g.Layout().Ladders() {
		if slices.ContainsFunc(g.Layout().Piece(ladder).Points, func(end physics.Point) bool {
			return table.GapTo(physics.StandardBase(end), r.piece) <= physics.Contact
		}) {
			ways = append(ways, gamecore.Answer{Verb: gamecore.Move, Model: m.ID, Piece: ladder})
		}
	}
	if foot := r.rimNear(m.Base.At).Toward(middle, -m.Base.Radius-physics.Inch/4); foot.Dist(m.Base.At) > physics.Inch/2 {
		ways = append(ways, moveTo(foot))
	}
	return ways
}

// toTheRim moves a model on the roof to the edge above the nearest enemy.
func (r refuge) toTheRim(g *gamecore.Game, m *gamecore.Model) []gamecore.Answer {
	enemies := slices.DeleteFunc(slices.Clone(g.Board().Models), func(z gamecore.Model) bool { return z.Side == 0 || !z.InPlay() })
	if len(enemies) == 0 {
		return nil
	}
	nearest := slices.MinFunc(enemies, func(a, b gamecore.Model) int { return int(a.Base.At.Dist(m.Base.At) - b.Base.At.Dist(m.Base.At)) })
	at := r.rimNear(nearest.Base.At).Toward(r.outline.Centre(), m.Base.Radius)
	if at.Dist(m.Base.At) < 2*physics.Inch {
		return nil
	}
	return []gamecore.Answer{{Verb: gamecore.Move, Model: m.ID, At: at}}
}

// rimNear is the nearest to a spot of the points, half an inch apart, round the outline.
func (r refuge) rimNear(to physics.Point) physics.Point {
	var rim []physics.Point
	for i, corner := range r.outline {
		next := r.outline[(i+1)%len(r.outline)]
		for d := physics.Inch / 2; d < corner.Dist(next); d += physics.Inch / 2 {
			rim = append(rim, corner.Toward(next, d))
		}
	}
	return slices.MinFunc(append(rim, r.outline[0]), func(a, b physics.Point) int { return int(a.Dist(to) - b.Dist(to)) })
}

func TestARefugeIsReachedAndHeld(t *testing.T) {
	t.Parallel()
	for name, refuges := range map[string]func(*maps.Layout) []refuge{"high-roof": roofsOf, "pen": pensOf} {
		e := episode("testdata/" + name + ".toml")
		g := must(gamecore.New(rulesOf(e), scripted(e)))
		r := refuges(g.Layout())[0]
		if err := g.PlayOut(gamecore.Playout{Players: []gamecore.Player{r.hold, ai.Idle}, Limit: 10_000, Turns: 7}); err != nil {
			t.Fatal(err)
		}
		for _, m := range g.Board().Models {
			if m.Side == 0 && m.InPlay() && !r.shelters(g, m.ID) {
				t.Errorf("%s: %s is at %+v", name, m.Name, m.Base)
			}
		}
	}
}
