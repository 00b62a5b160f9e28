package editor

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/plane"
	"deadair/scenes/internal/ui"
)

// swatches are the small pictures of things. Those of terrain are painted in
// the background, one at a time.
type swatches struct {
	painted map[swatch]*ebiten.Image
	next    swatch
	job     *task.Task[*image.RGBA]
	items   render.PictureCache[maps.Style]
	figures render.PictureCache[paint.Look]
}

type swatch struct {
	name string
	size image.Point
}

// tokenPPI is the detail of items and figures.
const tokenPPI = 64

func (w *swatches) item(f *ui.Frame, r ui.Rect, style maps.Style) {
	f.Picture(r, w.items.Get(style, func() *image.RGBA { return paint.Item(style, tokenPPI) }), 0, 1)
}

// figure draws a figure with its base filling r.
func (w *swatches) figure(f *ui.Frame, r ui.Rect, look paint.Look) {
	look.Radius = physics.StandardRadius
	picture := w.figures.Get(look, func() *image.RGBA { return paint.Figure(look, tokenPPI) })
	side := min(r.W, r.H) * float64(picture.Bounds().Dx()) / tokenPPI
	f.Picture(r.Centred(side, side), picture, 0, 1)
}

// clip fills r with a picture of a clip, which the name stands for.
func (w *swatches) clip(f *ui.Frame, r ui.Rect, name string, clip func() *maps.Episode) {
	const grain = 8 // pixels, so that resizing the window does not repaint at every step
	pixels := func(units float64) int { return grain * int(math.Ceil(max(units, 1)*f.Scale/grain)) }
	key := swatch{name, image.Pt(pixels(r.W), pixels(r.H))}
	if picture, ok := w.job.Result(); ok {
		w.painted[w.next] = ebiten.NewImageFromImage(picture)
		w.job = nil
	}
	if picture := w.painted[key]; picture != nil {
		f.Picture(r, picture, 0, 1)
		return
	}
	f.Paint(func(*ebiten.Image) {
		if w.job == nil {
			w.next, w.job = key, task.Go(f.Wake, func() *image.RGBA { return portray(clip(), key.size) })
		}
	})
}

// portray paints a clip to fill a picture.
func portray(clip *maps.Episode, size image.Point) *image.RGBA {
	const side, margin = 40 * physics.Inch, 0.5
	middle := physics.Point{X: side / 2, Y: side / 2}
	box := draft.Bounds(clip, draft.All(clip))
	clip = draft.Moved(clip, plane.Shift(middle.Sub(box.Middle())))
	clip.Table.Width, clip.Table.Depth = side, side
	room := margin
	if len(clip.Terrain) == 0 || clip.Terrain[0].Style == "tree" {
		room = 2.5 // for bare ground, or a crown
	}
	ppi := min(float64(size.X)/(box.Size().X.Inches()+room), float64(size.Y)/(box.Size().Y.Inches()+room))
	// It is painted twice as large, since the painter leaves out what is finer than a pixel.
	corner := image.Pt(int(side.Inches()*ppi), int(side.Inches()*ppi)).Sub(size)
	large := paint.NewScenery(clip.Layout()).Patch(image.Rectangle{corner, corner.Add(size.Mul(2))}, 2*ppi, true)
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(picture, picture.Rect, large, large.Rect, draw.Src, nil)
	return picture
}
