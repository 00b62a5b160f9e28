package gamecore_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// walkers lists the asked side's models that could make a plain move, each with a spot that it can get nearer to.
func walkers(g *gamecore.Game) (moves []gamecore.Answer) {
	for _, m := range g.Board().Models {
		if !g.Question().TakesOrders || !m.InPlay() || !asked(g, m.Side) {
			continue
		}
		for degrees := 0; degrees < 360; degrees += 90 {
			a := gamecore.Answer{Verb: gamecore.Move, Model: m.ID, At: m.Base.At.Toward(m.Base.At.Add(physics.Bearing(degrees)), 3*physics.Inch)}
			if g.Layout().Table.Area().Holds(a.At) && g.Check(a) == "" {
				moves = append(moves, a)
				break
			}
		}
	}
	return moves
}

func modelsOf(moves []gamecore.Answer) (ids []gamecore.ModelID) {
	for _, a := range moves {
		ids = append(ids, a.Model)
	}
	return ids
}

// eachPhase visits the first question of each phase that takes orders, in the first turns of a game.
func (t trial) eachPhase(seed gamecore.Seed, visit func(*gamecore.Game)) {
	t.Helper()
	const turns = 3
	seen := map[string]bool{}
	g := t.start(gamecore.Scripted, seed)
	for ; g.Question() != nil && g.Board().Turn <= turns && !t.Failed(); t.give(g, next(g)) {
		q := g.Question()
		phase := fmt.Sprint(g.Board().Turn, g.Board().Phase, q.Seat)
		if q.TakesOrders && !q.Aside && !seen[phase] {
			seen[phase] = true
			visit(g)
		}
	}
}

func TestAGroupThatIsInvitedToMoveCanBeMoved(t *testing.T) {
	eachEpisode(t, func(t trial) {
		moved := 0
		t.eachPhase(31, func(g *gamecore.Game) {
			moves := walkers(g)
			ids := modelsOf(moves)
			if len(ids) < 2 {
				return
			}
			allowed := slices.IndexFunc(moves, func(a gamecore.Answer) bool {
				return g.Check(gamecore.Answer{Verb: gamecore.Move, Models: ids, At: a.At}) == ""
			})
			refusal := g.Guide().Together(ids)
			if invited := refusal == ""; invited != (allowed >= 0) {
				t.Errorf("answer %d: the group %v is told %q, and the first spot that it may go to is number %d", g.Answered(), ids, refusal, allowed)
			}
			if allowed < 0 {
				return
			}
			group := gamecore.Answer{Verb: gamecore.Move, Models: ids, At: moves[allowed].At}
			if len(g.Guide().Preview(group).Moves) > 0 {
				moved++
			}
			t.give(g.Clone(), group)
		})
		if moved == 0 {
			t.Error("no group could ever be moved")
		}
	})
}

func TestAClickInAReachGetsThere(t *testing.T) {
	eachRuleset(t, func(t trial) {
		tried := 0
		t.eachPhase(32, func(g *gamecore.Game) {
			moves := walkers(g)
			if len(moves) == 0 {
				return
			}
			a := moves[0]
			reach := g.Guide().Reach(a)
			if reach.Grade == nil {
				return
			}
			for at := range reach.Area.Lattice(5 * physics.Inch / 2) {
				if reach.Grade(at) == gamecore.Beyond {
					continue
				}
				tried++
				a.At = at
				walk := g.Guide().Walk(a)
				p := g.Guide().Preview(walk)
				// A walk may be drawn to the end of a road, or stop at a token.
				if p.Refusal != "" || p.Moves[0].End().Dist(at) > physics.Inch && p.Title == "" {
					t.Errorf("answer %d: %v is shaded, and a click there gives %+v", g.Answered(), at, p)
				}
				if len(walk.Models) > 0 && reach.BandAt(at) == 0 {
					t.Errorf("answer %d: %v is in the band %q, and takes more than a move", g.Answered(), at, reach.Bands[0].Cost)
				}
			}
		})
		if tried == 0 {
			t.Error("nothing was shaded")
		}
	})
}

// dangers is what a side is shown of the enemy's next phase, on a lattice of spots.
func dangers(g *gamecore.Game, side gamecore.Side) (grades []gamecore.Grade, risks []gamecore.Risk) {
	i := slices.IndexFunc(g.Board().Models, func(m gamecore.Model) bool { return m.Side == side && m.InPlay() })
	threat := g.Guide().Threat(side)
	if i < 0 || threat.Grade == nil {
		return nil, nil
	}
	riskTo := g.Guide().Risks()
	for at := range threat.Area.Lattice(6 * physics.Inch) {
		grades = append(grades, threat.Grade(at))
		risks = append(risks, riskTo(g.Board().Models[i].ID, physics.StandardBase(at)))
	}
	return grades, risks
}

func TestThreatAndRiskAgreeAndChangeNothing(t *testing.T) {
	eachRuleset(t, func(t trial) {
		var safe, unsafe int
		t.eachPhase(33, func(g *gamecore.Game) {
			before := t.encode(g.Board())
			grades, risks := dangers(g, 0)
			for i, risk := range risks {
				threatened := risk.Attackers+risk.Shooters > 0
				if threatened && grades[i] == gamecore.Beyond || risk.Wounded < 0 || risk.Wounded >= 1 || risk.Attackers == 0 && risk.Wounded > 0 || risk.Assumes == "" {
					t.Errorf("answer %d: a spot of grade %d has the risk %+v", g.Answered(), grades[i], risk)
				}
				if risk.Wounded > 0 {
					unsafe++
				} else {
					safe++
				}
			}
			if t.encode(g.Board()) != before {
				t.Errorf("answer %d: looking changed the board", g.Answered())
			}
		})
		if safe == 0 || unsafe == 0 {
			t.Errorf("%d spots were safe, and %d were not", safe, unsafe)
		}
	})
}

func TestThreatAndRiskGiveNoSecretAway(t *testing.T) {
	eachEpisode(t, func(t trial) {
		seen := map[int]bool{}
		t.eachTwin(34, func(g, twin *gamecore.Game, side gamecore.Side) {
			if !asked(g, side) || !g.Question().TakesOrders || seen[g.Board().Turn] {
				return
			}
			seen[g.Board().Turn] = true
			grades, risks := dangers(g, side)
			twinGrades, twinRisks := dangers(twin, side)
			if !reflect.DeepEqual(grades, twinGrades) || !reflect.DeepEqual(risks, twinRisks) {
				t.Errorf("answer %d: side %d learns a secret from the threat or the risk", g.Answered(), side)
			}
		})
	})
}
