package battle

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func TestAClickOnAFarItemWalksBothMovesTowardIt(t *testing.T) {
	r := rigAtOrders(t, breakDown(t, rulesets.All(), 1, gamecore.Human), anyOrders)
	id := r.selection.Single()
	from := r.shown.Game().Board().Model(id).Base.At
	in := r.clicks.IntentAt(r.shown.Game().Board().Items[0].At)
	if in == nil || in.Menu == nil || len(in.Preview.Moves) != 1 {
		t.Fatalf("a click on it gives %+v", in)
	}
	if !slices.ContainsFunc(in.Preview.Odds, func(c gamecore.Chance) bool { return strings.HasPrefix(c.Label, "Wounded") }) {
		t.Errorf("the risk at its end is not among %+v", in.Preview.Odds)
	}
	once := in.Menu.Rows[len(in.Menu.Rows)-1].Choice().Preview.Moves[0]
	r.click(r.bringIntoView(r.shown.Game().Board().Items[0].At))
	r.acting(living)
	if went := r.shown.Game().Board().Model(id).Base.At.Dist(from); went <= once.Length || in.Preview.Moves[0].Length <= once.Length {
		t.Errorf("it went %v, and was shown %v. One move is %v", went, in.Preview.Moves[0].Length, once.Length)
	}
}

func TestAClickOnAWindowFromIndoorsWalksThereAndBarricadesIt(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Human), anyOrders)
	rows := func(o *gamecore.Option) []orders.Row { return r.clicks.MenuOn(orders.SubjectOf(o.Answer)).Rows }
	o := orders.First(r.selection.Options, func(o *gamecore.Option) bool {
		return orders.GoesTo(*o) && o.Piece != 0 && r.shown.Game().Layout().Piece(o.Piece).Kind == physics.Window && len(rows(o)) > 2
	})
	if o == nil {
		t.Fatal("no window can be used and gone through")
	}
	if pick, other := rows(o)[0].Name, rows(o)[1].Name; pick != "Go to, then Barricade" || other != "Go through" {
		t.Errorf("the pick is %q, and then %q", pick, other)
	}
}

func TestAClickOnAnOpeningFromOutdoorsGoesIn(t *testing.T) {
	e := must(maps.Open("the-cabin-in-the-woods"))(t).Episode
	table := e.Layout().Table
	door := physics.PieceID(1 + slices.IndexFunc(e.Layout().Pieces, func(p maps.Terrain) bool { return p.Kind == physics.Door }))
	at := physics.Polygon(table.Piece(door).Points).Centre()
	outside := at.Toward(physics.Polygon(table.Piece(table.In(table.Area().Middle(), physics.Building)).Points).Centre(), -3*physics.Inch)
	e.Zones = append(e.Zones, maps.Zone{ID: "porch", At: &outside, Within: 2 * physics.Inch})
	e.Sides[living].Deploy.Zones = []maps.ID{"porch"}
	e.Sides[living].Models = e.Sides[living].Models[:1]
	e.Sides[living].Budget, e.Specials = 0, nil
	g := must(gamecore.New(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Scripted), Seed: 1}))(t)
	r := rigAtOrders(t, g, anyOrders)
	if in := r.clicks.IntentAt(at); in == nil || table.In(in.Preview.Moves[0].End(), physics.Building) == 0 {
		t.Errorf("a click on the door gives %+v", in)
	}
}

func TestASquadOfTheLivingKeepsItsOrderAndMarchesOnEnter(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "plague-pits", 1, gamecore.Human), anyOrders)
	squad := r.lastPack()
	goal := r.shown.Game().Layout().Table.Area().Middle()
	r.clickButton("Pack " + squad.Letter)
	r.click(r.bringIntoView(goal))
	r.await()
	was := r.gapTo(squad, goal)
	r.endPhase()
	r.playUntil(func(q *gamecore.Question) bool { return q.Advance != "" && r.shown.Game().Board().Turn == 2 })
	done := &r.shown.Question().Options[0]
	if slices.Contains(r.selection.WastedBy(done), squad.Models[0]) {
		t.Error("ending the phase is said to waste the squad's moves")
	}
	r.endPhase()
	r.await()
	if now := r.gapTo(squad, goal); now >= was {
		t.Errorf("it has gone from %v away to %v", was, now)
	}
}

func TestNoneOfThePlayersModelsIsLeftUnmarkedUnderAPanel(t *testing.T) {
	r := rigAtOrders(t, breakDown(t, rulesets.All(), 1, gamecore.Human), anyOrders)
	m := r.shown.Game().Board().Model(1)
	r.shown.Camera.Pan(r.panels.Roster.Min().Add(ui.Vec{X: 140, Y: 40}).Sub(r.shown.Camera.ToScreen(m.Base.At)))
	r.point(ui.Vec{X: 1})
	pointsOut := func(mark gamecore.Mark) bool {
		return mark.Label == m.Name || strings.HasSuffix(mark.Label, "of yours")
	}
	if !slices.ContainsFunc(r.marks.MarksAndPointer(), pointsOut) {
		t.Errorf("under the roster, %s is not among %+v", m.Name, r.marks.MarksAndPointer())
	}
	r.prompts.UncoverOwn()
	r.point(ui.Vec{})
	r.await()
	if at := r.shown.Camera.ToScreen(m.Base.At); !r.panels.Viewport.Contains(at) {
		t.Errorf("%s is still at %v", m.Name, at)
	}
}

func TestAnotherModelsWalkToTheSameSpotHasItsOwnPreview(t *testing.T) {
	r := rigAtOrders(t, breakDown(t, rulesets.All(), 1, gamecore.Human), anyOrders)
	far := r.shown.Board().Items[0].At.Add(physics.Point{X: 3 * physics.Inch})
	for _, id := range r.shown.ModelsWhere(func(m *gamecore.Model) bool { return r.selection.HasActions(m.ID) }) {
		r.selection.Select(id)
		if moves := r.clicks.GroundIntent(far, physics.Point{}).Preview.Moves; moves[0].Model != id {
			t.Errorf("model %d is shown the walk of %d", id, moves[0].Model)
		}
	}
}
