package cinema

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

const (
	cardTime = 4500 * time.Millisecond
	// The camera takes panTime of each shot's time to get there.
	shotTime, panTime = 3000 * time.Millisecond, 1700 * time.Millisecond
	fadeTime          = 400 * time.Millisecond
)

// Opening is a title card, and then a pan over the goal, the threat and the cast.
type Opening struct {
	episode  *maps.Episode
	view     *render.View
	animator *render.Animator
	camera   render.Camera
	shots    []shot
	banner   ui.AsyncImage

	now time.Duration
	// begun counts the shots that the camera has set off for.
	begun int
}

// NewOpening returns the opening of a game that an animator is about to show. The goal is that of the viewer's side.
func NewOpening(g *gamecore.Game, v *render.View, a *render.Animator, viewer gamecore.Side, goal gamecore.Goal) *Opening {
	a = a.Tableau()
	placeStandIns(g, &a.Board)
	return &Opening{
		episode: g.Setup().Episode, view: v, animator: a,
		camera: render.NewCamera(g.Layout().Table.Size()), shots: shotsOf(g, a, viewer, goal),
	}
}

// Show describes the opening, and reports whether it goes on. If not, it has described nothing.
func (o *Opening) Show(f *ui.Frame) bool {
	o.now += f.Elapsed
	panning := o.now - cardTime
	current := int(max(panning, 0) / shotTime)
	if skipped(f) || current >= len(o.shots) {
		return false
	}
	f.Redraw()
	fit(f, &o.camera)
	if current >= o.begun {
		o.aim(current)
	}
	o.camera.Glide(f.Elapsed)
	o.view.Update(&o.camera, o.animator, noOverlay(), f.Elapsed)
	if panning < 0 {
		f.Paint(func(*ebiten.Image) { o.view.StartPainting(&o.camera) }) // to be ready for the pan
		o.showCard(f)
		return true
	}
	f.Paint(func(dst *ebiten.Image) { o.view.Draw(dst, &o.camera, o.animator, noOverlay()) })
	if s := &o.shots[current]; len(s.marks) > 0 {
		gameui.Labels{Camera: &o.camera, Animator: o.animator}.ShowMarks(f, s.marks)
	}
	o.shots[current].show(f, showBars(f, o.episode.Title, true))
	veil(f, f.Window, 1-share(panning, fadeTime))
	return true
}

// aim starts the camera on a shot. It is at the first from the start.
func (o *Opening) aim(i int) {
	const zoom = 52
	o.begun = i + 1
	if spots := o.shots[i].spots; len(spots) > 0 {
		o.camera.CloseIn(spots, zoom)
	} else {
		o.camera.Overview()
	}
	o.camera.Travel(panTime)
	if i == 0 {
		o.camera.Snap()
	}
}

func (o *Opening) showCard(f *ui.Frame) {
	e := o.episode
	f.Bar(f.Window, paint.PosterBlack())
	picture := f.Window
	picture.CutBottom(picture.H / 7)
	o.banner.Show(f, picture, 0.9*share(o.now, 3*fadeTime), func(w, h int) *image.RGBA { return paint.Banner(e, w, h, 0.5) })
	r := f.Window.Centred(1100, f.Window.H-40)
	style := ui.Style{Font: ui.Italic, Size: 18, Colour: paint.Cream, Align: ui.Middle}
	words := r.CutBottom(min(f.Height(e.Synopsis, r.W, style), r.H/3) + 12)
	showLettering(f, r.CutBottom(220), e.Title)
	f.Paragraph(&words, e.Synopsis, style)
	top, _, _ := letterbox(f)
	f.Text(top.Inset(24, 0), ui.Spaced("Tonight's feature"), ui.Strong(14).In(paint.Amber))
	showSkipHint(f, top)
	veil(f, f.Window, share(o.now-cardTime+fadeTime, fadeTime))
}
