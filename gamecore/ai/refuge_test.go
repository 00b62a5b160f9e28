package ai_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
	"deadair/physics"
)

// refuge is a place for the first side to hold out in, whatever the episode asks of it.
type refuge struct {
	piece   physics.PieceID
	outline physics.Polygon
	roof    bool
	// rested has the moment at which each model last had nothing to do, which spares asking again.
	rested map[gamecore.ModelID]moment
}

type moment struct {
	game   *gamecore.Game
	turn   int
	phase  string
	tokens gamecore.Tokens
}

func refugesOf(layout *maps.Layout, roof bool, suits func(maps.Terrain) bool) (refuges []refuge) {
	for i, piece := range layout.Pieces {
		if suits(piece) {
			refuges = append(refuges, refuge{physics.PieceID(i + 1), piece.Points, roof, map[gamecore.ModelID]moment{}})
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

// hold is the player: everyone goes to the refuge, and fights from there. Cards are played as the script would.
func (r refuge) hold(g *gamecore.Game) gamecore.Answer {
	q := g.Question()
	if q.ID == "tokens" || q.ID == "leader" {
		return r.outsidersFirst(g)
	}
	if !q.TakesOrders || q.Aside || q.ID == "placement" {
		return g.Script(gamecore.Scripted)
	}
	if a := g.Script(gamecore.Scripted); a.Card != 0 {
		return a
	}
	ids := []gamecore.ModelID{q.Model}
	for _, m := range g.Board().Models {
		ids = append(ids, m.ID)
	}
	for _, id := range slices.DeleteFunc(ids, func(id gamecore.ModelID) bool { return id == 0 }) {
		m := g.Board().Model(id)
		now := moment{g, g.Board().Turn, g.Board().Phase, m.Tokens}
		if m.Side != 0 || !m.InPlay() || r.rested[id] == now {
			continue
		}
		offers := slices.DeleteFunc(g.Guide().Offers(id), func(o gamecore.Option) bool { return o.Refusal != "" })
		if len(offers) == 0 {
			continue
		}
		for _, a := range r.wishes(g, m, offers) {
			if g.Check(a) == "" && !goesNowhere(g, a) {
				return a
			}
		}
		r.rested[id] = now
	}
	return ai.Idle(g)
}

// goesNowhere reports whether an order is a shuffle, which rules that count inches and not actions allow without end.
func goesNowhere(g *gamecore.Game, a gamecore.Answer) bool {
	if a.Verb != gamecore.Move || a.Target != 0 {
		return false
	}
	return !slices.ContainsFunc(g.Guide().Preview(a).Moves, func(move gamecore.Ghost) bool {
		return len(move.Path) > 0 && move.Path[len(move.Path)-1].Dist(move.Path[0]) > physics.Inch/4
	})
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
func (r refuge) wishes(g *gamecore.Game, m *gamecore.Model, offers []gamecore.Option) (wishes []gamecore.Answer) {
	there := r.holds(m.Base.At, m.Base.Level)
	if !there {
		wishes = r.waysIn(g, m, offers)
	}
	attacks := []gamecore.Answer{g.Advise(gamecore.Brief{Level: gamecore.Scripted, Model: m.ID}).Answer}
	for _, o := range offers {
		if o.Verb == "strike" || o.Verb == "shoot" {
			attacks = append(attacks, o.Answer)
		}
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
