package battle

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/ui"
)

// atTurn returns a rig on a built-in episode, which scripts have played until a person's first orders of a turn.
func atTurn(t *testing.T, id maps.ID, side gamecore.Side, turn int, scale float64) *rig {
	t.Helper()
	levels := []gamecore.Level{gamecore.Scripted, gamecore.Scripted}
	levels[side] = gamecore.Human
	g := episode(t, rulesets.All(), id, 1, levels...)
	for q := g.Question(); g.Board().Turn < turn || !q.TakesOrders || q.Aside || g.Setup().Seats[q.Seat].Side != side; q = g.Question() {
		if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
			t.Fatal(err)
		}
	}
	r := newRigAt(t, g, scale)
	r.app.Settings.Speed = 100
	r.await()
	return r
}

// followScript gives the script's answer with no click, and waits for the next question.
func (r *rig) followScript() {
	r.t.Helper()
	r.player.Answer(r.shown.Game().Script(gamecore.Scripted))
	r.app.Frame.Wake()
	r.await()
}

// nextTurn answers by the script until the first orders of the viewer's own phase in the next turn.
func (r *rig) nextTurn() {
	r.t.Helper()
	turn := r.shown.Game().Board().Turn
	for q := r.shown.Question(); q != nil && (r.shown.Game().Board().Turn == turn || !q.TakesOrders || q.Aside || r.shown.Game().Board().Acting != r.shown.Viewer); q = r.shown.Question() {
		r.followScript()
	}
}

// tableShare is the share of the window in which the table can be both seen and clicked.
func (r *rig) tableShare() float64 {
	f := r.app.Frame
	size := f.Pixels(f.Window)
	picture := func(draw func(*ebiten.Image)) []byte {
		canvas := ebiten.NewImage(size.X, size.Y)
		defer canvas.Deallocate()
		draw(canvas)
		pixels := make([]byte, 4*size.X*size.Y)
		canvas.ReadPixels(pixels)
		return pixels
	}
	// Dice, remarks and epitaphs leave by themselves.
	for until := f.Now + 10*time.Second; f.Now < until; {
		r.point(ui.Vec{X: -1, Y: -1})
	}
	f.Wake()
	r.tick()
	whole := picture(func(dst *ebiten.Image) { f.Draw(dst) })
	table := picture(func(dst *ebiten.Image) { r.shown.View.Draw(dst, &r.shown.Camera, r.shown.Animator, &r.overlay) })
	free := 0
	for i := range size.X * size.Y {
		at := ui.Vec{X: float64(i%size.X) + 0.5, Y: float64(i/size.X) + 0.5}.Mul(1 / f.Scale)
		if slices.Equal(whole[4*i:4*i+4], table[4*i:4*i+4]) && !f.Covered(at) {
			free++
		}
	}
	return float64(free) / float64(size.X*size.Y)
}

func TestTheTableHasMostOfTheSmallestWindow(t *testing.T) {
	slowtest.Skip(t)
	type seat struct {
		episode maps.ID
		side    gamecore.Side
		turn    int
	}
	seats := []seat{{"the-cabin-in-the-woods", 1, 1}, {"plague-pits", 1, 1}, {"the-cabin-in-the-woods", living, 6}, {"mall-rats", living, 6}}
	for _, entry := range maps.Builtin() {
		seats = append(seats, seat{entry.ID, living, 1})
	}
	for _, seat := range seats {
		t.Run(fmt.Sprint(seat), func(t *testing.T) {
			r := atTurn(t, seat.episode, seat.side, seat.turn, 1)
			r.nextTurn()
			if r.selection.Single() == 0 {
				r.selection.SelectNext(false)
			}
			share := r.tableShare()
			t.Logf("the table has %.1f%%, under a report of %d lines", 100*share, len(r.columns.Reporter.News()))
			if share < 0.7 || r.columns.SheetArea.H == 0 {
				t.Errorf("the table has %.1f%% of the window, and the sheet is at %v", 100*share, r.columns.SheetArea)
			}
			view := r.shown.Camera.Viewport
			for _, panel := range []ui.Rect{r.panels.Top, r.panels.Roster, r.panels.Minimap, r.panels.Sheet, r.panels.Log, r.panels.Bar} {
				if panel.Overlaps(view) {
					t.Errorf("the camera counts on %v, which is under %v", view, panel)
				}
			}
		})
	}
}

func (r *rig) shows(label, detail string) bool {
	_, ok := r.button(func(b ui.Button) bool { return b.Label == label && b.Detail == detail })
	return ok
}

func TestEveryGameShowsItsScoreAndItsProgress(t *testing.T) {
	slowtest.Skip(t)
	for _, c := range []struct {
		episode                maps.ID
		winner, task, progress string
	}{
		{"break-down", "a draw", "Bring the gas can to the car", ""},
		{"the-cabin-in-the-woods", "a draw", "Stay alive for 12 turns", "1/12"},
		{"no-escape", "a draw", "Put down the leaders", "0/3"},
		{"scavenge", "Zombies win", "Hold plot points worth 4", "0/4"},
		{"escape-from-innswich", "Zombies win", "Escape by a road", ""},
		{"until-daybreak", "Travellers win", "Last until daybreak", "1/9"},
		{"plague-pits", "Zombies win", "Close the pits", "0/3"},
	} {
		r := atTurn(t, c.episode, living, 1, smallScale)
		if !r.shows("Score", "If it ended now: "+c.winner) || !r.shows(c.task, c.progress) {
			t.Errorf("%s shows %+v", c.episode, r.app.Frame.Buttons())
		}
	}
}

func TestTheLeadersToBeHuntedAreMarked(t *testing.T) {
	r := atTurn(t, "no-escape", living, 1, smallScale)
	marks := r.shown.Goal().Marks
	places := r.marks.Labels().ShowMarks(r.app.Frame, marks)
	if len(marks) != 3 {
		t.Fatalf("the marks are %+v", marks)
	}
	for i, place := range places {
		if !r.panels.Viewport.Contains(place.Centre()) {
			t.Errorf("%q is labelled out of view, at %v", marks[i].Label, place)
		}
	}
}

func TestAClickOnASquadSelectsThoseWhoCanAct(t *testing.T) {
	r := atTurn(t, "plague-pits", living, 1, smallScale)
	squads := r.shown.HUD.Squads(living)
	largest := squads[len(squads)-1]
	if !squads[0].Person || len(largest.Models) < 2 {
		t.Fatalf("the company is listed as %+v", squads)
	}
	r.clickButton(largest.Name)
	if !slices.Equal(slices.Sorted(slices.Values(r.selection.Models)), largest.Models) {
		t.Errorf("%v are selected, of %v", r.selection.Models, largest.Models)
	}
}

func TestAStatExplainsItselfAndTheSheetOpensUnderThePointer(t *testing.T) {
	r := atTurn(t, "the-cabin-in-the-woods", living, 1, smallScale)
	brief := r.columns.SheetArea
	r.point(brief.Min().Add(ui.Vec{X: 50, Y: 60}))
	if tip := r.app.Frame.Tooltip(); !strings.HasPrefix(tip, "Defence. ") {
		t.Errorf("the second stat says %q", tip)
	}
	if r.columns.SheetArea.H <= brief.H {
		t.Errorf("the sheet stays at %v", r.columns.SheetArea)
	}
}

func TestTheReportFollowsTheHordesPhaseUntilTheNextOrder(t *testing.T) {
	r := atTurn(t, "the-cabin-in-the-woods", living, 1, smallScale)
	r.nextTurn()
	r.columns.UpdateReport() // as when a prompt lapses, and the same question is put again
	if len(r.columns.Reporter.News()) == 0 {
		t.Fatalf("the report is %+v", r.columns.Reporter.News())
	}
	for before := len(r.shown.Game().Events()); len(r.shown.Game().Events()) == before; {
		r.followScript()
	}
	if news := r.columns.Reporter.News(); len(news) > 0 {
		t.Errorf("after an order it is still %+v", news)
	}
}

func TestTheLogIsSmallUntilItIsOpened(t *testing.T) {
	r := atTurn(t, "the-cabin-in-the-woods", living, 2, smallScale)
	above := ui.Vec{X: r.panels.Log.Centre().X, Y: r.panels.Log.Y - 40}
	for i, step := range []func(){
		func() { r.clickButton("Open the log") }, func() { r.clickButton("Close the log") },
		func() { r.press(ui.LogBack) }, func() { r.press(ui.LogForward) },
	} {
		step()
		r.tick()
		if covered := r.app.Frame.Covered(above); covered != (i%2 == 0) {
			t.Errorf("after step %d, the log covers the table: %v", i, covered)
		}
	}
}

func TestCardsThatAreDealtCoverNoneOfTheLeague(t *testing.T) {
	r := newRigAt(t, episode(t, rulesets.All(), "scavenge", 1, gamecore.Human), smallScale)
	r.deploying()
	r.press(ui.Confirm)
	r.acting(living)
	for _, m := range r.shown.Board().Models {
		if at := r.shown.Camera.ToScreen(m.Base.At); m.Side == living && r.app.Frame.Covered(at) {
			t.Errorf("%s is under a panel, at %v", m.Name, at)
		}
	}
}

func TestAnEnemysSheetCanBeReadByKeyboard(t *testing.T) {
	r := atTurn(t, "until-daybreak", living, 2, smallScale)
	r.clickButton("Zombies")
	r.press(ui.NextTerm)
	r.press(ui.NextTerm)
	if tip := r.app.Frame.Tooltip(); !strings.HasPrefix(tip, "Weapon Skill. ") || r.shown.Board().Model(r.columns.SheetSubject()).Side != horde {
		t.Errorf("the cursor is on %q, of model %d", tip, r.columns.SheetSubject())
	}
}

func TestAnObjectiveThatNeedsSomeoneWhoIsLostHasFailed(t *testing.T) {
	r := atTurn(t, "mall-rats", living, 1, smallScale)
	keys := &r.shown.Standing.Goals[living].Objectives[0]
	keys.Forlorn = true
	r.point(r.panels.Viewport.Centre())
	if !r.shows(keys.Text, "failed") {
		t.Errorf("%q is among %+v", keys.Text, r.app.Frame.Buttons())
	}
}
