package battle

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// onAnOpenRoad returns a rig at the survivors' first choice of tokens, with five to give out and nothing in their way.
func onAnOpenRoad(t *testing.T) *rig {
	e := must(maps.Open("break-down"))(t).Episode
	e.Side("survivors").MaxModels = 9
	e.Side("survivors").Models = []maps.Member{{Profile: "survivor", Count: 9}}
	rules := must(rulesets.All().For(e))(t)
	g := must(gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Book), Seed: 1}))(t)
	r := newRigAt(t, g, smallScale)
	r.playUntil(func(q *gamecore.Question) bool { return q.Pick != nil && r.shown.Game().Board().Turn > 0 })
	r.inputs = 0
	return r
}

// twoMovesEast returns a spot on the road that the first selected model is sure to reach, with both of its moves.
func (r *rig) twoMovesEast() physics.Point {
	r.t.Helper()
	from := r.shown.Game().Board().Model(r.selection.Models[0]).Base.At
	reach := r.shown.Game().Guide().Reach(gamecore.Answer{Verb: gamecore.Move, Model: r.selection.Models[0]})
	for _, degrees := range []int{0, 10, -10, 20, -20, 30, -30} {
		at := from.Toward(from.Add(physics.Bearing(degrees)), 10*physics.Inch)
		if reach.Grade(at) == gamecore.Sure && r.clicks.ModelAt(at) == 0 {
			return at
		}
	}
	r.t.Fatalf("the road is shut to the model at %v", from)
	return from
}

// movedTwice counts the models that have made two moves since an event.
func (r *rig) movedTwice(since int) (n int) {
	moves := map[gamecore.ModelID]int{}
	for _, e := range r.shown.Game().Events()[since:] {
		if e.Kind == gamecore.Moved && r.shown.Game().Board().Model(e.Model).Side == living {
			moves[e.Model]++
			if moves[e.Model] == 2 {
				n++
			}
		}
	}
	return n
}

func TestFiveSurvivorsWalkTwoMovesEachInSixInputs(t *testing.T) {
	r := onAnOpenRoad(t)
	since := len(r.shown.Game().Events())
	r.press(ui.Confirm)
	for range 5 {
		r.await()
		r.click(r.bringIntoView(r.twoMovesEast()))
	}
	r.await()
	if r.movedTwice(since) != 5 || r.inputs > 6 {
		t.Errorf("%d walked two moves, in %d inputs", r.movedTwice(since), r.inputs)
	}
}

func TestOneUndoTakesBackBothMoves(t *testing.T) {
	r := onAnOpenRoad(t)
	r.press(ui.Confirm)
	r.await()
	before, since := r.shown.Game().Digest(), len(r.shown.Game().Events())
	r.click(r.bringIntoView(r.twoMovesEast()))
	r.await()
	if r.movedTwice(since) != 1 {
		t.Fatal("it did not move twice")
	}
	r.press(ui.Undo)
	r.await()
	if r.shown.Game().Digest() != before {
		t.Error("the game is not as it was")
	}
}

func canWalk(g *gamecore.Game) bool {
	return upHas(g, func(o gamecore.Option) bool { return o.Verb == gamecore.Move && o.NeedsSpot })
}

// nearbySpot returns one that the selected model can walk to.
func (r *rig) nearbySpot() physics.Point {
	r.t.Helper()
	from := r.shown.Game().Board().Model(r.selection.Single()).Base.At
	for degrees := 0; degrees < 360; degrees += 15 {
		at := from.Toward(from.Add(physics.Bearing(degrees)), 3*physics.Inch)
		if in := r.clicks.IntentAt(at); in != nil && in.Answer.Verb == gamecore.Move && in.Answer.At == at && in.Preview.Refusal == "" {
			return at
		}
	}
	r.t.Fatal("it can go nowhere")
	return from
}

// withOnePlayer starts a game afresh with all the living on one side, where the rules share them out.
func withOnePlayer(t *testing.T, g *gamecore.Game) *gamecore.Game {
	if _, least, most := gamecore.Players(g.Rules()); least == most {
		return g
	}
	e := gamecore.WithPlayers(g.Rules(), g.Setup().Episode, 1)
	rules := must(rulesets.All().For(e))(t)
	levels := slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))
	levels[0] = gamecore.Human
	return must(gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: 1}))(t)
}

func TestInEveryGameAMoveGivesItsRiskAndAGroupMovesByOneClick(t *testing.T) {
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		r := rigAtOrders(t, withOnePlayer(t, g), canWalk)
		spot := r.nearbySpot()
		p := r.clicks.IntentAt(spot).Preview
		if !slices.ContainsFunc(p.Odds, func(c gamecore.Chance) bool { return strings.HasPrefix(c.Label, "Wounded") }) || p.Assumes == "" {
			t.Errorf("the preview is %+v", p)
		}
		r.press(ui.SelectAll)
		if len(r.selection.Models) < 2 {
			t.Fatalf("only %v could be selected", r.selection.Models)
		}
		before := r.shown.Game().Answered()
		r.click(r.bringIntoView(spot))
		if r.shown.Game().Answered() == before {
			t.Error("the click was refused")
		}
	})
}

func TestNoGroupIsInvitedToMoveInAPhaseOfShooting(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "until-daybreak", 1, gamecore.Human), func(g *gamecore.Game) bool { return g.Board().Phase == "Shooting" })
	r.selection.Select(r.shown.ModelsWhere(func(m *gamecore.Model) bool { return r.shown.Selectable(m.ID) })...)
	if len(r.selection.Models) != 1 {
		t.Errorf("%v are selected", r.selection.Models)
	}
}

func TestOneKeyShadesTheThreatInEveryGameAndItFollowsTheGame(t *testing.T) {
	eachRuleset(t, func(t *testing.T, g *gamecore.Game) {
		r := rigAtOrders(t, g, canWalk)
		r.press(ui.Threat)
		r.click(r.bringIntoView(r.nearbySpot()))
		r.await()
		r.tick()
		if shaded := r.columns.Threat.Shaded; !shaded.Shown || shaded.Revision != r.shown.Session.Revision() {
			t.Errorf("at revision %d the shading is for %+v", r.shown.Session.Revision(), shaded)
		}
		r.clickButton("Threat")
		if r.columns.Threat.Shaded.Shown {
			t.Error("the button did not put it away")
		}
	})
}
