package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// performQuickly is perform, but with one click on the table wherever that gives the same answer.
func (r *rig) performQuickly(a gamecore.Answer) {
	r.t.Helper()
	q := r.shown.Question()
	switch {
	case q.TakesOrders && a.Model != 0 && a.Card == 0:
		r.choose(a.Model)
		spot := r.spotOf(a)
		r.bringIntoView(spot)
		in := r.clicks.IntentAt(spot)
		if in != nil && (in.Answer.Same(a) || in.Menu != nil && orders.SubjectOf(in.Answer) == orders.SubjectOf(a)) {
			r.clickSubject(a)
			return
		}
	case !q.TakesOrders && a.Piece != 0:
		r.clickSubject(a)
		return
	}
	r.perform(a)
}

// scriptedAfter returns the order that the script would give the same model next, if no die comes first.
func (r *rig) scriptedAfter(a gamecore.Answer) (next gamecore.Answer, ok bool) {
	t := r.shown.Game().Try(false)
	for next = a; t.Answer(next) == nil && !t.InDoubt() && t.Question() != nil; {
		next = t.Script(gamecore.Scripted)
		if q := t.Question(); q.TakesOrders && !q.Aside || orders.AttackAsked(q) != 0 {
			return next, next.Model == a.Model
		}
	}
	return next, false
}

// performWithNext gives an order and the script's next by one click, and reports whether the screen offers that.
func (r *rig) performWithNext(a gamecore.Answer) bool {
	next, ok := r.scriptedAfter(a)
	if !ok || !r.shown.Question().TakesOrders || a.Card != 0 || next.Card != 0 || orders.SubjectOf(a) != (orders.Subject{}) {
		return false
	}
	r.choose(a.Model)
	spot := r.spotOf(next)
	at := r.bringIntoView(spot)
	r.moveTo(at)
	in := r.mouse.Intent
	switch {
	case in == nil || in.Preview.Refusal != "":
	case in.Menu == nil && a.Verb == gamecore.Move && next.Verb == gamecore.Move:
		if moves := in.Preview.Moves; len(moves) == 1 && moves[0].End().Dist(spot) < physics.Inch/2 {
			r.click(at)
			return true
		}
	case in.Menu != nil:
		pairs := func(row orders.Row) bool {
			c := row.Choice()
			return c.Option.Verb == a.Verb && c.Sequel != nil && orders.SubjectOf(*c.Sequel) == orders.SubjectOf(next) && (c.Sequel.Same(next) || c.Option.Target != 0)
		}
		if i := slices.IndexFunc(in.Menu.Rows, pairs); i >= 0 {
			r.clickButton(in.Menu.Rows[i].Name)
			return true
		}
	}
	return false
}

// playWell makes the script's next decision by the fewest inputs, and says what it was.
func (r *rig) playWell() string {
	r.t.Helper()
	switch o := r.shown.OpenOffer(); {
	case o == nil, o.Best == o.Usual && r.shown.Session.Ahead():
	case o.Lapses():
		r.tickUntil("the offer lapsed", func() bool { return r.shown.Session.Offer() != o })
		return "waiting"
	default:
		r.point(ui.Vec{})
		r.clickWhere(func(b ui.Button) bool { return b.Main && b.Label == o.Ways[o.Best].Label })
		return string(o.ID) + " " + string(o.Ways[o.Best].Verb)
	}
	a := r.scripted()
	what := string(r.shown.Question().ID) + " " + string(a.Verb)
	if !r.performWithNext(a) {
		r.performQuickly(a)
	}
	return what
}

func TestASoloTurnOfTheCabinTakesAtMost20Inputs(t *testing.T) {
	slowtest.Skip(t)
	inputs, turns, byKind := 0, 0, map[string]int{}
	for seed := range gamecore.Seed(3) {
		r := newRigAt(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", seed, gamecore.Human, gamecore.Book), smallScale)
		r.app.Settings.Speed = 100
		r.playUntil(func(*gamecore.Question) bool { return r.shown.Game().Board().Turn > 0 })
		// A turn counts for as long as all six are up.
		up := func(m *gamecore.Model) bool { return m.Side == living && m.InPlay() }
		for turn := 1; r.shown.Question() != nil && len(r.shown.ModelsWhere(up)) == 6; turn, turns = turn+1, turns+1 {
			for ; r.shown.Question() != nil && r.shown.Game().Board().Turn == turn; r.await() {
				before := r.shown.Session.Actual().Answered()
				r.inputs = 0
				what := r.playWell()
				if r.shown.Session.Actual().Answered() == before || r.paused() {
					t.Fatalf("seed %d: nothing came of %s", seed, what)
				}
				inputs += r.inputs
				byKind[what] += r.inputs
			}
		}
	}
	mean := float64(inputs) / float64(turns)
	t.Logf("%.1f inputs a turn, over %d turns: %v", mean, turns, byKind)
	if mean > 20 {
		t.Errorf("a turn takes %.1f inputs, want at most 20", mean)
	}
}

func TestAHotseatPhaseOfFortyZombiesTakesTenClicks(t *testing.T) {
	e := must(maps.Open("the-cabin-in-the-woods"))(t).Episode
	dead := e.Side("zombies")
	dead.Fill, dead.Share, dead.Models = "", 0, []maps.Member{{Profile: "zombie", Count: 40}}
	g := must(gamecore.New(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Human), Seed: 1}))(t)
	r, clicks := newRigAt(t, g, smallScale), map[int]int{}
	for r.await(); r.shown.Question() != nil && r.shown.Game().Board().Turn <= slowtest.Size(maps.MaxTurns, 1); r.await() {
		q, b, own := r.shown.Question(), r.shown.Game().Board(), r.shown.Session.Seat().Side == horde
		counts, turn := own && b.Acting == horde && b.Turn > 0, b.Turn
		r.inputs = 0
		switch {
		case r.shown.Handover.Waiting:
			r.clickButton("Take over")
		case counts && q.TakesOrders && r.offers("Advance the rest"):
			r.clickButton("Advance the rest")
		case counts && q.Pick != nil:
			r.press(ui.Confirm)
		case counts && q.TakesOrders:
			r.perform(gamecore.Answer{Verb: gamecore.Done})
		case counts:
			r.perform(r.scripted())
		default:
			r.player.Answer(r.scripted())
			r.app.Frame.Wake()
		}
		if counts {
			clicks[turn] += r.inputs
		}
	}
	t.Logf("clicks by turn: %v", clicks)
	for turn, n := range clicks {
		if n > 10 {
			t.Errorf("the horde's phase of turn %d took %d clicks", turn, n)
		}
	}
}
