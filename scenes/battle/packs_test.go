package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// asTheHorde returns a rig at the first choice of tokens of the Cabin's horde.
func asTheHorde(t *testing.T) *rig {
	r := newRigAt(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Idle, gamecore.Human), smallScale)
	r.toTokens(1)
	return r
}

func (r *rig) toTokens(turn int) {
	r.t.Helper()
	for r.await(); r.question().ID != "tokens" || r.game().Board().Turn < turn; r.await() {
		if q := r.question(); q.Advance != "" {
			r.clickButton("Advance the rest")
		} else {
			r.answer(r.scripted())
			r.app.Frame.Wake()
		}
	}
}

func (r *rig) lastPack() gamecore.Pack { return r.dash.packs.all[len(r.dash.packs.all)-1] }

func (r *rig) packCalled(letter string) gamecore.Pack {
	return r.dash.packs.all[slices.IndexFunc(r.dash.packs.all, func(p gamecore.Pack) bool { return p.Letter == letter })]
}

// gapTo is the distance from a spot to the nearest of a pack.
func (r *rig) gapTo(p gamecore.Pack, to physics.Point) physics.Length {
	nearest := slices.MinFunc(r.spotsOf(p.Models), func(a, b physics.Point) int { return int(a.Dist(to) - b.Dist(to)) })
	return nearest.Dist(to)
}

func TestAPackThatIsSentAtADoorGetsTheTokensAndKeepsItsOrder(t *testing.T) {
	r := asTheHorde(t)
	if first := r.game().Board().Model(r.packRows()[0].Models[0]); first.Profile != "bloater" {
		t.Errorf("the roster starts with %s", first.Name)
	}
	const row = 2
	p := r.dash.packs.all[row]
	door := r.game().Board().Gates[0].Piece
	at := r.middleOf(door)
	r.clickButton("Pack " + p.Letter)
	r.click(r.bringIntoView(at))
	r.await()
	held := func(id gamecore.ModelID) bool { return slices.Contains(r.selected, id) }
	if n := len(slices.DeleteFunc(slices.Clone(p.Models), held)); n > 0 {
		t.Errorf("the pack is %v, and the tokens go to %v", p.Models, r.selected)
	}
	if r.dash.packs.all[row].Letter != p.Letter {
		t.Error("its row has moved")
	}
	for turn := 2; turn <= 3; turn++ {
		was := r.gapTo(p, at)
		r.toTokens(turn)
		p = r.packCalled(p.Letter)
		if p.Aim.Piece != door || r.gapTo(p, at) >= was {
			t.Errorf("in turn %d its aim is %+v, and it has gone from %v away to %v", turn, p.Aim, was, r.gapTo(p, at))
		}
	}
	r.clickButton("Pack " + p.Letter)
	r.clickButton("Go for the nearest")
	r.await()
	if r.packCalled(p.Letter).Aim != (gamecore.Aim{}) {
		t.Error("the order was not dropped")
	}
}

func TestAPackIsSentByKeysAndGoesAtOnceInItsOwnPhase(t *testing.T) {
	r := asTheHorde(t)
	r.press(ui.Confirm)
	r.await()
	r.press(ui.NextPack)
	r.press(ui.NextPack)
	p := r.packCalled(r.dash.packs.chosen)
	from := r.spotsOf(p.Models)
	r.press(ui.NextTarget)
	r.await()
	r.press(ui.Skip)
	r.await()
	if aim := r.packCalled(p.Letter).Aim; aim.Target == 0 || slices.Equal(r.spotsOf(p.Models), from) {
		t.Errorf("its aim is %+v, and it has gone from %v to %v", aim, from, r.spotsOf(p.Models))
	}
}

func TestSomeOfAPackThatAreSentOffBecomeAPackOfTheirOwn(t *testing.T) {
	r := asTheHorde(t)
	r.press(ui.Confirm)
	r.await()
	packs, pair := len(r.dash.packs.all), r.lastPack().Models[:2]
	r.selectModels(pair...)
	r.clickModel(1)
	r.await()
	own := func(p gamecore.Pack) bool { return slices.Equal(p.Models, pair) && p.Aim.Target == 1 }
	if len(r.dash.packs.all) != packs+1 || !slices.ContainsFunc(r.dash.packs.all, own) {
		t.Errorf("the packs are %+v", r.dash.packs.all)
	}
}

func TestTheLivingAreNotShownTheHordesPacks(t *testing.T) {
	r := newRigAt(t, episode(t, rulesets.All(), "break-down", 1, gamecore.Human, gamecore.Human), smallScale)
	playTo := func(side gamecore.Side) {
		for r.await(); !r.question().TakesOrders || r.viewer != side || r.game().Board().Turn == 0; r.await() {
			r.answer(r.scripted())
			r.app.Frame.Wake()
		}
	}
	playTo(horde)
	if len(r.packRows()) == 0 {
		t.Fatal("the horde has no packs")
	}
	playTo(living)
	if _, shown := r.button(func(b ui.Button) bool { return b.Label == "Pack A" }); shown || len(r.packRows()) > 0 {
		t.Error("the survivors see them")
	}
}

func TestNoPacksLetterHidesAnother(t *testing.T) {
	r := newRigAt(t, episode(t, rulesets.All(), "no-escape", 3, gamecore.Idle, gamecore.Human), smallScale)
	r.toTokens(1)
	r.press(ui.Overview)
	r.await()
	var taken []ui.Rect
	for _, p := range r.dash.packs.all {
		b, shown := r.button(func(b ui.Button) bool { return b.Label == "Pack "+p.Letter })
		if !shown || slices.ContainsFunc(taken, b.Rect.Overlaps) {
			t.Errorf("the letter %s is missing, or lies on another at %v", p.Letter, b.Rect)
		}
		taken = append(taken, b.Rect)
	}
}
