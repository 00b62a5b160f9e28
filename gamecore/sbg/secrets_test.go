package sbg

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

// view is all that the living are shown or advised at a question.
type view struct {
	Board     *gamecore.Board
	Events    []gamecore.Event
	Question  *gamecore.Question
	Goal      gamecore.Goal
	Undo      gamecore.Refusal
	Prospects int
	Sheets    []gamecore.Sheet
	Orders    []gamecore.Option
	Previews  []gamecore.Preview
	Grades    []gamecore.Grade
	Advice    []gamecore.Advice
	Imagined  []pit
	Hint      ai.Hint
}

// viewOf probes some spots with the orders of the model whose go it is. Only if deep is set does it ask the planner.
func viewOf(g *gamecore.Game, probes []physics.Point, deep bool) view {
	q, guide := g.Question(), g.Guide()
	v := view{Board: g.Board(), Events: g.Events(), Question: q, Goal: guide.Goal(living), Undo: g.CanUndo()}
	for _, m := range v.Board.Models {
		v.Sheets = append(v.Sheets, guide.Sheet(m.ID))
	}
	if q.Seat != gamecore.SeatID(living) {
		return v
	}
	v.Orders, v.Advice = guide.Orders(q.Model), []gamecore.Advice{g.Advise(gamecore.Brief{Level: gamecore.Scripted})}
	for _, o := range v.Orders {
		reach := guide.Reach(o.Answer)
		if !o.NeedsSpot {
			v.Previews = append(v.Previews, guide.Preview(o.Answer))
			continue
		}
		for _, o.At = range probes {
			v.Previews = append(v.Previews, guide.Preview(o.Answer))
			if reach.Grade != nil {
				v.Grades = append(v.Grades, reach.Grade(o.At))
			}
		}
	}
	plans := g.Plans()
	for _, plan := range plans {
		v.Advice = append(v.Advice, g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: plan.ID}))
	}
	if len(plans) > 0 {
		v.Prospects, v.Imagined = g.Evaluate(living), g.Imagine(1).Guide().(*game).Pits
		if deep {
			v.Hint = ai.Planner{Think: 1}.Hint(context.Background(), g, 0)
		}
	}
	return v
}

// Covers: pits
func TestHiddenPitsLeaveNoTraceUntilOneWakes(t *testing.T) {
	slowtest.Skip(t)
	sites := [2][]physics.Point{{ruletest.XY(6, 6), ruletest.XY(24, 6), ruletest.XY(42, 6)}, {ruletest.XY(42, 8), ruletest.XY(7, 11), ruletest.XY(24, 9)}}
	for seed, variants := range [][]maps.Special{nil, {noiseDice}} {
		var twins [2]*gamecore.Game
		for i := range twins {
			e := hamlet()
			e.Specials = variants
			twins[i] = begin(t, e, gamecore.Seed(seed))
			give(t, twins[i], gamecore.Answer{Verb: gamecore.Done})
			for _, at := range sites[i] {
				give(t, twins[i], gamecore.Answer{Verb: hide, At: at})
			}
		}
		awake := func(g *gamecore.Game) bool { return g.Question() == nil || len(g.Guide().(*game).openPits()) > 0 }
		compared, planned := 0, 0
		for ; !slices.ContainsFunc(twins[:], awake); compared++ {
			deep := planned < min(twins[0].Board().Turn, 2) && twins[0].Question().Seat == gamecore.SeatID(living) && len(twins[0].Plans()) > 0
			if deep {
				planned++
			}
			probes := []physics.Point{sites[0][1], sites[1][1]}
			a, b := reflect.ValueOf(viewOf(twins[0], probes, deep)), reflect.ValueOf(viewOf(twins[1], probes, deep))
			for i := range a.NumField() {
				if !reflect.DeepEqual(a.Field(i).Interface(), b.Field(i).Interface()) {
					t.Fatalf("%v, question %d: the twins differ in %s", variants, compared, a.Type().Field(i).Name)
				}
			}
			answer := twins[0].Script(gamecore.Scripted)
			give(t, twins[0], answer)
			give(t, twins[1], answer)
		}
		if compared < 20 || planned == 0 {
			t.Errorf("%v: only %d questions and %d plans were compared", variants, compared, planned)
		}
	}
}
