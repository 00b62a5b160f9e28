package battle

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/scenes/internal/ui"
)

// performQuickly is perform, but with one click on the table wherever that gives the same answer.
func (r *rig) performQuickly(a gamecore.Answer) {
	r.t.Helper()
	q := r.question()
	if q.TakesOrders && a.Model != 0 && a.Card == 0 {
		r.choose(a.Model)
		spot := a.At
		if a.Target != 0 {
			spot = r.game().Board().Model(a.Target).Base.At
		} else if a.Piece != 0 {
			spot = r.middleOf(a.Piece)
		}
		if in := r.intentAt(spot); in != nil && in.answer.Same(a) && in.preview.Refusal == "" {
			r.click(r.bringIntoView(spot))
			return
		}
	}
	if !q.TakesOrders && a.Piece != 0 {
		r.click(r.bringIntoView(r.middleOf(a.Piece)))
		return
	}
	r.perform(a)
}

func TestASoloTurnOfTheCabinTakesAbout25Clicks(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes the mean of whole games")
	}
	clicks, turns := 0, 0
	for seed := range gamecore.Seed(3) {
		r := newRigAt(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", seed, gamecore.Human, gamecore.Book), smallScale)
		r.playUntil(func(*gamecore.Question) bool { return r.game().Board().Turn > 0 })
		// A turn counts for as long as all six are up.
		up := func(m *gamecore.Model) bool { return m.Side == living && m.InPlay() }
		for turn := 1; r.question() != nil && len(r.modelsWhere(up)) == 6; turn, turns = turn+1, turns+1 {
			for r.inputs = 0; r.question() != nil && r.game().Board().Turn == turn; r.await() {
				r.performQuickly(r.scripted())
			}
			clicks += r.inputs
		}
	}
	mean := float64(clicks) / float64(turns)
	t.Logf("%.1f clicks a turn, over %d turns", mean, turns)
	if mean > 27.5 {
		t.Errorf("a turn takes %.1f clicks, want about 25", mean)
	}
}

func TestAHotseatPhaseOfFortyZombiesTakesTenClicks(t *testing.T) {
	e := must(maps.Open("the-cabin-in-the-woods"))(t).Episode
	dead := e.Side("zombies")
	dead.Fill, dead.Share, dead.Models = "", 0, []maps.Member{{Profile: "zombie", Count: 40}}
	g := must(gamecore.New(must(rulesets.All().For(e))(t), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Human, gamecore.Human), Seed: 1}))(t)
	r, clicks := newRigAt(t, g, smallScale), map[int]int{}
	for r.await(); r.question() != nil && r.game().Board().Turn <= sampleSize(maps.MaxTurns, 1); r.await() {
		q, b, own := r.question(), r.game().Board(), r.session.Seat().Side == horde
		counts, turn := own && b.Acting == horde && b.Turn > 0, b.Turn
		r.inputs = 0
		switch {
		case r.handover.waiting:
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
			r.answer(r.scripted())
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
