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

// pickOn names what a click on a subject would do.
func (r *rig) pickOn(on subject) string {
	c, _ := r.menuOn(on).Choice()
	return c.Name()
}

func TestAClickOnAFarItemWalksBothMovesTowardIt(t *testing.T) {
	r := rigAtOrders(t, breakDown(t, rulesets.All(), 1, gamecore.Human), anyOrders)
	id := r.single()
	from := r.game().Board().Model(id).Base.At
	in := r.intentAt(r.game().Board().Items[0].At)
	if in == nil || in.menu == nil || len(in.preview.Moves) != 1 {
		t.Fatalf("a click on it gives %+v", in)
	}
	once := in.menu.Rows[len(in.menu.Rows)-1].Choice().Preview.Moves[0]
	r.click(r.bringIntoView(r.game().Board().Items[0].At))
	r.acting(living)
	if went := r.game().Board().Model(id).Base.At.Dist(from); went <= once.Length || in.preview.Moves[0].Length <= once.Length {
		t.Errorf("it went %v, and was shown %v. One move is %v", went, in.preview.Moves[0].Length, once.Length)
	}
}

func TestAClickOnAWindowFromIndoorsWalksThereAndBarricadesIt(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Human), anyOrders)
	o := firstOption(r.options, func(o *gamecore.Option) bool {
		return goesTo(*o) && o.Piece != 0 && r.game().Layout().Piece(o.Piece).Kind == physics.Window && len(r.menuOn(subject{piece: o.Piece}).Rows) > 2
	})
	if o == nil {
		t.Fatal("no window can be used and gone through")
	}
	if pick := r.pickOn(subject{piece: o.Piece}); pick != "Go to, then Barricade" || r.menuOn(subject{piece: o.Piece}).Rows[1].Name != "Go through" {
		t.Errorf("the pick is %q, of %+v", pick, r.menuOn(subject{piece: o.Piece}).Rows)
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
	if in := r.intentAt(at); in == nil || table.In(in.preview.Moves[0].End(), physics.Building) == 0 {
		t.Errorf("a click on the door gives %+v", in)
	}
}

func TestASquadOfTheLivingKeepsItsOrderAndMarchesOnEnter(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "plague-pits", 1, gamecore.Human), anyOrders)
	squad := r.lastPack()
	goal := r.game().Layout().Table.Area().Middle()
	r.clickButton("Pack " + squad.Letter)
	r.click(r.bringIntoView(goal))
	r.await()
	was := r.gapTo(squad, goal)
	r.endPhase()
	r.playUntil(func(q *gamecore.Question) bool { return q.Advance != "" && r.game().Board().Turn == 2 })
	done := &r.question().Options[0]
	if slices.Contains(r.wastedBy(done), squad.Models[0]) {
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
	m := r.game().Board().Model(1)
	r.camera.Pan(r.panels.roster.Min().Add(ui.Vec{X: 140, Y: 40}).Sub(r.camera.ToScreen(m.Base.At)))
	r.point(ui.Vec{X: 1})
	pointsOut := func(mark gamecore.Mark) bool {
		return mark.Label == m.Name || strings.HasSuffix(mark.Label, "of yours")
	}
	if !slices.ContainsFunc(r.marksAndPointer(), pointsOut) {
		t.Errorf("under the roster, %s is not among %+v", m.Name, r.marksAndPointer())
	}
	r.uncoverOwn()
	r.point(ui.Vec{})
	r.await()
	if at := r.camera.ToScreen(m.Base.At); !r.panels.viewport.Contains(at) {
		t.Errorf("%s is still at %v", m.Name, at)
	}
}
