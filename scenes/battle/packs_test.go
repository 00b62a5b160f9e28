package battle

import (
	"slices"
	"strings"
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
	for r.await(); r.shown.Question().ID != "tokens" || r.shown.Game().Board().Turn < turn; r.await() {
		if q := r.shown.Question(); q.Advance != "" {
			r.clickButton("Advance the rest")
		} else {
			r.player.Answer(r.scripted())
			r.app.Frame.Wake()
		}
	}
}

func (r *rig) lastPack() gamecore.Pack { return r.selection.Packs.All[len(r.selection.Packs.All)-1] }

func (r *rig) packCalled(letter string) gamecore.Pack {
	return r.selection.Packs.All[slices.IndexFunc(r.selection.Packs.All, func(p gamecore.Pack) bool { return p.Letter == letter })]
}

// gapTo is the distance from a spot to the nearest of a pack.
func (r *rig) gapTo(p gamecore.Pack, to physics.Point) physics.Length {
	nearest := slices.MinFunc(r.shown.SpotsOf(p.Models), func(a, b physics.Point) int { return int(a.Dist(to) - b.Dist(to)) })
	return nearest.Dist(to)
}

func TestTheTableIsDraggedAndZoomedThroughAPacksLetter(t *testing.T) {
	r := asTheHorde(t)
	letter := func() ui.Vec {
		b, ok := r.button(func(b ui.Button) bool { return strings.HasPrefix(b.Label, "Pack ") })
		if !ok {
			t.Fatal("no pack has a letter")
		}
		return b.Rect.Centre()
	}
	r.point(letter())
	inch := r.shown.Camera.Units(physics.Inch)
	r.input.Wheel = 1
	r.tick()
	r.input.Wheel = 0
	r.await()
	if r.shown.Camera.Units(physics.Inch) <= inch {
		t.Error("the wheel did not zoom")
	}
	was := r.shown.Camera.Viewpoint()
	r.stroke(&r.input.Secondary, letter(), letter().Add(ui.Vec{X: 40, Y: 40}))
	if r.shown.Camera.Viewpoint() == was {
		t.Error("the drag did not pan")
	}
}

func TestAPackThatIsSentAtADoorGetsTheTokensAndKeepsItsOrder(t *testing.T) {
	r := asTheHorde(t)
	if first := r.shown.Game().Board().Model(r.columns.PackRows()[0].Models[0]); first.Profile != "bloater" {
		t.Errorf("the roster starts with %s", first.Name)
	}
	const row = 2
	p := r.selection.Packs.All[row]
	door := r.shown.Game().Board().Gates[0].Piece
	at := r.shown.MiddleOf(door)
	r.clickButton("Pack " + p.Letter)
	r.click(r.bringIntoView(at))
	r.await()
	held := func(id gamecore.ModelID) bool { return slices.Contains(r.selection.Models, id) }
	if n := len(slices.DeleteFunc(slices.Clone(p.Models), held)); n > 0 {
		t.Errorf("the pack is %v, and the tokens go to %v", p.Models, r.selection.Models)
	}
	if r.selection.Packs.All[row].Letter != p.Letter {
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
	p := r.packCalled(r.selection.Packs.Chosen)
	from := r.shown.SpotsOf(p.Models)
	r.press(ui.NextTarget)
	r.await()
	r.press(ui.Skip)
	r.await()
	if aim := r.packCalled(p.Letter).Aim; aim.Target == 0 || slices.Equal(r.shown.SpotsOf(p.Models), from) {
		t.Errorf("its aim is %+v, and it has gone from %v to %v", aim, from, r.shown.SpotsOf(p.Models))
	}
}

func TestSomeOfAPackThatAreSentOffBecomeAPackOfTheirOwn(t *testing.T) {
	r := asTheHorde(t)
	r.press(ui.Confirm)
	r.await()
	packs, pair := len(r.selection.Packs.All), r.lastPack().Models[:2]
	r.selection.Select(pair...)
	r.clickModel(1)
	r.await()
	own := func(p gamecore.Pack) bool { return slices.Equal(p.Models, pair) && p.Aim.Target == 1 }
	if len(r.selection.Packs.All) != packs+1 || !slices.ContainsFunc(r.selection.Packs.All, own) {
		t.Errorf("the packs are %+v", r.selection.Packs.All)
	}
}

func TestTheLivingAreNotShownTheHordesPacks(t *testing.T) {
	r := newRigAt(t, episode(t, rulesets.All(), "break-down", 1, gamecore.Human, gamecore.Human), smallScale)
	playTo := func(side gamecore.Side) {
		for r.await(); !r.shown.Question().TakesOrders || r.shown.Viewer != side || r.shown.Game().Board().Turn == 0; r.await() {
			r.player.Answer(r.scripted())
			r.app.Frame.Wake()
		}
	}
	playTo(horde)
	if len(r.columns.PackRows()) == 0 {
		t.Fatal("the horde has no packs")
	}
	playTo(living)
	if _, shown := r.button(func(b ui.Button) bool { return b.Label == "Pack A" }); shown || len(r.columns.PackRows()) > 0 {
		t.Error("the survivors see them")
	}
}

func TestNoPacksLetterHidesAnother(t *testing.T) {
	r := newRigAt(t, episode(t, rulesets.All(), "no-escape", 3, gamecore.Idle, gamecore.Human), smallScale)
	r.toTokens(1)
	r.press(ui.Overview)
	r.await()
	var taken []ui.Rect
	for _, p := range r.selection.Packs.All {
		b, shown := r.button(func(b ui.Button) bool { return b.Label == "Pack "+p.Letter })
		if !shown || slices.ContainsFunc(taken, b.Rect.Overlaps) {
			t.Errorf("the letter %s is missing, or lies on another at %v", p.Letter, b.Rect)
		}
		taken = append(taken, b.Rect)
	}
}
