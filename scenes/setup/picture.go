package setup

import (
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// nightLift brightens a night scene, which has no models to light it.
const nightLift = 1.3

// picture is an episode's table, painted in the background.
type picture struct {
	painting *task.Task[*image.RGBA]
	// pixels is the length of the longer side of the latest painting.
	pixels int
	image  *ebiten.Image
}

// paint keeps the pictures in sight sharp at a size, in units. It paints a few
// at a time, the chosen one first.
func (sc *Scene) paint(f *ui.Frame, size float64) {
	idle := 2
	for _, ft := range sc.programme.all() {
		p := &ft.picture
		if painted, ok := p.painting.Result(); ok {
			p.image, p.painting = ebiten.NewImageFromImage(painted), nil
			f.Again()
		} else if p.painting != nil {
			idle--
		}
	}
	for _, ft := range append([]*feature{sc.feature}, sc.inSight...) {
		p, pixels := &ft.picture, int(size*f.Scale)
		if idle <= 0 || ft.layout == nil || p.painting != nil || pixels == p.pixels {
			continue
		}
		layout, table := ft.layout, ft.layout.Table.Size()
		p.pixels, idle = pixels, idle-1
		p.painting = task.Go(f.Wake, func() *image.RGBA {
			return paint.Still(layout, nil, nil, float64(pixels)/max(table.X, table.Y).Inches())
		})
	}
}

func (sc *Scene) showPicture(f *ui.Frame, r ui.Rect) {
	if sc.picture.image == nil {
		f.Box(r, color.RGBA{A: 110})
		return
	}
	brightness := 1.0
	if sc.episode.Night {
		brightness = nightLift
	}
	f.Picture(r, sc.picture.image, 0, brightness)
	f.Border(r.Inset(-2, -2), 2, ui.Edge())
}

// billing gives the table's size and the length of the game.
func (ft *feature) billing() string {
	if ft.episode.Table.Width == 0 {
		return ""
	}
	hour := "By day"
	if ft.episode.Night {
		hour = "By night"
	}
	billing := fmt.Sprintf("%s · %v by %v", hour, ft.episode.Table.Width, ft.episode.Table.Depth)
	if ft.lineup != nil {
		billing = ft.lineup.Rules.Vocabulary().Name + " · " + billing
	}
	if !ft.episode.IsMap() {
		billing += fmt.Sprintf(" · up to %d turns", ft.episode.End.Turns)
	}
	if ft.origin != "" {
		billing += " · " + ft.origin
	}
	return billing
}

// showStill fills r with the table, at no less than the given units to the pixel.
func (ft *feature) showStill(f *ui.Frame, r ui.Rect, lit bool, least float64) {
	picture, brightness := ft.picture.image, 0.85
	if picture == nil {
		return
	}
	if lit {
		brightness = 1.15
	}
	if ft.episode.Night {
		brightness *= nightLift
	}
	w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	k := max(r.W/w, r.H/h, least)
	f.Clip(r, func() { f.Picture(r.Middle(k*w, k*h), picture, 0, brightness) })
}
