package widgets

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// Swatches are the small pictures of things. Those of terrain are painted in
// the background, one at a time.
type Swatches struct {
	painted  map[swatch]*ebiten.Image
	next     swatch
	job      *task.Task[*image.RGBA]
	items    render.PictureCache[maps.Style]
	switches render.PictureCache[maps.Style]
	figures  render.PictureCache[paint.Look]
}

type swatch struct {
	name string
	size image.Point
}

// NewSwatches returns an empty cache.
func NewSwatches() *Swatches { return &Swatches{painted: map[swatch]*ebiten.Image{}} }

// tokenPPI is the detail of items and figures.
const tokenPPI = 64

// Item draws an item.
func (s *Swatches) Item(f *ui.Frame, r ui.Rect, style maps.Style) {
	f.Picture(r, s.items.Get(style, func() *image.RGBA { return paint.Item(style, tokenPPI) }), 0, 1)
}

// Switch draws a switch that has not been used.
func (s *Swatches) Switch(f *ui.Frame, r ui.Rect, style maps.Style) {
	f.Picture(r, s.switches.Get(style, func() *image.RGBA { return paint.Switch(style, false, tokenPPI) }), 0, 1)
}

// Figure draws a figure with its base filling r.
func (s *Swatches) Figure(f *ui.Frame, r ui.Rect, look paint.Look) {
	look.Radius = physics.StandardRadius
	picture := s.figures.Get(look, func() *image.RGBA { return paint.Figure(look, tokenPPI) })
	side := min(r.W, r.H) * float64(picture.Bounds().Dx()) / tokenPPI
	f.Picture(r.Centred(side, side), picture, 0, 1)
}

// Clip fills r with a picture of a Clip, which is cached under name.
func (s *Swatches) Clip(f *ui.Frame, r ui.Rect, name string, clip func() *maps.Episode) {
	const grain = 8 // pixels, so that resizing the window does not repaint at every step
	pixels := func(units float64) int { return grain * int(math.Ceil(max(units, 1)*f.Scale/grain)) }
	key := swatch{name, image.Pt(pixels(r.W), pixels(r.H))}
	if picture, ok := s.job.Result(); ok {
		s.painted[s.next] = render.Texture(picture)
		s.job = nil
	}
	if picture := s.painted[key]; picture != nil {
		f.Picture(r, picture, 0, 1)
		return
	}
	f.Paint(func(*ebiten.Image) {
		if s.job == nil {
			s.next, s.job = key, task.Go(f.Wake, func() *image.RGBA { return paintClip(clip(), key.size) })
		}
	})
}

// paintClip paints a clip to fill a picture.
func paintClip(clip *maps.Episode, size image.Point) *image.RGBA {
	const side, margin = 40 * physics.Inch, 0.5
	middle := physics.Point{X: side / 2, Y: side / 2}
	box := draft.Bounds(clip, draft.All(clip))
	clip = draft.Moved(clip, plane.Shift(middle.Sub(box.Middle())))
	clip.Table.Width, clip.Table.Depth = side, side
	room := margin
	if len(clip.Terrain) == 0 || clip.Terrain[0].Style == "tree" {
		room = 2.5 // for bare ground, or a tree's crown
	}
	ppi := min(float64(size.X)/(box.Size().X.Inches()+room), float64(size.Y)/(box.Size().Y.Inches()+room))
	// It is painted twice as large, since the painter leaves out what is finer than a pixel.
	corner := image.Pt(int(side.Inches()*ppi), int(side.Inches()*ppi)).Sub(size)
	large := paint.NewScenery(clip.Layout()).Patch(image.Rectangle{corner, corner.Add(size.Mul(2))}, 2*ppi, true)
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(picture, picture.Rect, large, large.Rect, draw.Src, nil)
	return picture
}

// SwatchButton describes a button with its label under a picture, and returns the space for the picture.
func SwatchButton(f *ui.Frame, r ui.Rect, b ui.Button) (picture ui.Rect, used bool) {
	used = f.Tile(r, b)
	r = r.Inset(3, 3)
	f.Text(r.CutBottom(16), b.Label, ui.Strong(11).To(ui.Middle))
	return r, used
}
