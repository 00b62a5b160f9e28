package battle

import (
	"fmt"
	"image/color"
	"math"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/task"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/internal/ui"
)

// drawnEdge returns the leftmost pixel that a model's base is drawn on, along
// the row through its centre. It looks for where the picture differs without it.
func (r *rig) drawnEdge(id gamecore.ModelID) ui.Vec {
	canvas := ebiten.NewImage(int(r.input.Window.X), int(r.input.Window.Y))
	defer canvas.Deallocate()
	m := r.shown.Board().Model(id)
	defer func(was gamecore.Model) { *m = was }(*m)
	centre, reach := r.shown.Camera.ToScreen(m.Base.At).Mul(r.shown.Camera.Scale), int(1.25*r.shown.Camera.Units(m.Base.Radius)*r.shown.Camera.Scale)
	row := func(posture gamecore.Posture) (pixels []color.RGBA) {
		m.Posture, m.Facing, m.Tokens = posture, physics.Point{X: 1}, 0
		r.shown.View.Draw(canvas, &r.shown.Camera, r.shown.Animator, &render.Overlay{})
		for x := range reach {
			pixels = append(pixels, canvas.At(int(centre.X)-reach+x, int(centre.Y)).(color.RGBA))
		}
		return pixels
	}
	with, without := row(gamecore.Standing), row(gamecore.Waiting)
	for x := range reach {
		if a, b := with[x], without[x]; math.Abs(float64(a.R)-float64(b.R))+math.Abs(float64(a.G)-float64(b.G)) > 60 {
			return ui.Vec{X: math.Floor(centre.X) - float64(reach-x), Y: math.Floor(centre.Y)}
		}
	}
	r.t.Fatal("the model is not drawn where the camera says it is")
	return centre
}

func TestClicksAndTheRulerAreTrueAtEveryScaleAndZoom(t *testing.T) {
	slowtest.Skip(t)
	r := solo(t)
	r.deploying()
	const id = 2
	scales, zooms := []float64{1.25, 1, 1.5, 2}, []float64{40, 16, 80}
	for _, scale := range scales[:slowtest.Size(len(scales), 1)] {
		for _, zoom := range zooms[:slowtest.Size(len(zooms), 1)] {
			t.Run(fmt.Sprintf("scale %v zoom %v", scale, zoom), func(t *testing.T) {
				r.t, r.input.Window, r.input.Density = t, ui.MinWindow().Mul(scale), scale
				r.tick()
				base, middle := r.shown.Game().Board().Model(id).Base, r.panels.Viewport.Centre()
				r.shown.Camera.Zoom(middle, zoom/r.shown.Camera.Units(physics.Inch))
				r.shown.Camera.Pan(middle.Sub(r.shown.Camera.ToScreen(base.At)))
				r.selection.Select()
				edge := r.drawnEdge(id).Mul(1 / scale)
				r.point(edge.Sub(ui.Vec{X: 2 * clicks.Slack}))
				if r.mouse.Over == id {
					t.Error("a spot clear of the drawn base counts as on it")
				}
				r.click(edge)
				if r.selection.Single() != id {
					t.Errorf("a click on the drawn edge selected %v", r.selection.Models)
				}

				r.press(ui.Ruler)
				from := r.shown.Camera.ToScreen(physics.Point{X: base.At.X - 3*physics.Inch, Y: base.At.Y})
				for r.clicks.ModelAt(r.shown.Camera.ToTable(from)) != 0 || r.clicks.ModelAt(r.shown.Camera.ToTable(from.Add(ui.Vec{X: 6 * zoom}))) != 0 {
					from.Y += 5
				}
				r.click(from)
				r.point(from.Add(ui.Vec{X: math.Round(6*zoom*scale) / scale}))
				if got := r.mouse.RulerText(); got != `6"` {
					t.Errorf("the ruler reads %s", got)
				}
				r.press(ui.Ruler)
			})
		}
	}
}

// counted is a ruleset that counts the questions put to its guide.
type counted struct {
	gamecore.Ruleset
	queries *atomic.Int64
}

func (c counted) For(e *maps.Episode) gamecore.Ruleset { return counted{c.Ruleset.For(e), c.queries} }

func (c counted) Start(setup gamecore.Setup, layout *maps.Layout) gamecore.Referee {
	return countedReferee{c.Ruleset.Start(setup, layout), c.queries}
}

type countedReferee struct {
	gamecore.Referee
	queries *atomic.Int64
}

func (c countedReferee) ask() gamecore.Guide { c.queries.Add(1); return c.Referee }

func (c countedReferee) Clone() gamecore.Referee { return countedReferee{c.Referee.Clone(), c.queries} }

func (c countedReferee) Orders(m gamecore.ModelID) []gamecore.Option { return c.ask().Orders(m) }

func (c countedReferee) Check(a gamecore.Answer) gamecore.Refusal { return c.ask().Check(a) }

func (c countedReferee) Preview(a gamecore.Answer) gamecore.Preview { return c.ask().Preview(a) }

func (c countedReferee) Reach(a gamecore.Answer) gamecore.Reach { return c.ask().Reach(a) }

func (c countedReferee) Sheet(m gamecore.ModelID) gamecore.Sheet { return c.ask().Sheet(m) }

func (c countedReferee) Goal(s gamecore.Side) gamecore.Goal { return c.ask().Goal(s) }

// rest waits for all painting and fading to finish, and for the dice to be put away.
func (r *rig) rest() {
	r.shown.View.StartPainting(&r.shown.Camera)
	task.Drain(r.tick)
	for range 100 {
		r.tick()
	}
}

func TestAnIdleScreenIsNeitherRedrawnNorQueried(t *testing.T) {
	slowtest.Skip(t)
	var queries atomic.Int64
	var all gamecore.Rulesets
	for _, rules := range rulesets.All() {
		all = append(all, counted{rules, &queries})
	}
	r := newRig(t, breakDown(t, all, 7, gamecore.Human, gamecore.Book))
	r.acting(living)
	at, canvas := r.bringIntoView(r.shortMove()), ebiten.NewImage(1280, 720)
	r.point(at)
	r.rest()
	if !r.app.Frame.Draw(canvas) || len(r.overlay.Preview.Moves) == 0 {
		t.Fatal("there is no move on show to be idle over")
	}

	queries.Store(0)
	for i := range 600 {
		r.tick()
		if r.app.Frame.Draw(canvas) {
			t.Fatalf("idle tick %d redrew the screen", i)
		}
	}
	if n := queries.Load(); n != 0 {
		t.Errorf("600 idle ticks made %d queries", n)
	}
	r.point(at.Add(ui.Vec{X: 1}))
	if !r.app.Frame.Draw(canvas) || queries.Load() != 1 {
		t.Errorf("moving the pointer made %d queries, want one and a redraw", queries.Load())
	}
}
