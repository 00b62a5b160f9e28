package setup

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// picture is the chosen episode's table, painted in the background.
type picture struct {
	painting *task.Task[*image.RGBA]
	image    *ebiten.Image
}

func (sc *Scene) showPicture(f *ui.Frame, r ui.Rect) {
	if sc.layout == nil {
		return
	}
	p, layout, size := &sc.picture, sc.layout, sc.layout.Table.Size()
	caption := fmt.Sprintf("%v by %v", size.X, size.Y)
	if layout.Night {
		caption += ", by night"
	}
	f.Text(r.CutBottom(24), caption, ui.Quiet(13).To(ui.Middle))
	perInch := min(r.W/size.X.Inches(), r.H/size.Y.Inches())
	r = r.Middle(perInch*size.X.Inches(), perInch*size.Y.Inches())
	if p.painting == nil {
		sides, ppi := sc.rules.Sides(), perInch*f.Scale
		p.painting = task.Go(f.Wake, func() *image.RGBA { return paint.Still(layout, nil, sides, ppi) })
	}
	if painted, ok := p.painting.Result(); ok && p.image == nil {
		p.image = ebiten.NewImageFromImage(painted)
	}
	if p.image != nil {
		f.Picture(r, p.image, 0, 1)
	}
	f.Border(r.Inset(-3, -3), 3, ui.Edge())
}
