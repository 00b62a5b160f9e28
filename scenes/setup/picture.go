package setup

import (
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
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

// paint keeps the picture sharp at a size, in units.
func (ft *feature) paint(f *ui.Frame, size float64) {
	p := &ft.picture
	if painted, ok := p.painting.Result(); ok {
		p.image, p.painting = ebiten.NewImageFromImage(painted), nil
	}
	if pixels := int(size * f.Scale); ft.fault == nil && p.painting == nil && pixels != p.pixels {
		layout, sides, table := ft.layout, ft.lineup.Rules.Sides(), ft.layout.Table.Size()
		p.pixels = pixels
		p.painting = task.Go(f.Wake, func() *image.RGBA {
			return paint.Still(layout, nil, sides, float64(pixels)/max(table.X, table.Y).Inches())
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
	hour := "By day"
	if ft.episode.Night {
		hour = "By night"
	}
	return fmt.Sprintf("%s · %v by %v · up to %d turns", hour, ft.episode.Table.Width, ft.episode.Table.Depth, ft.episode.End.Turns)
}

// showListing shows every episode as a lobby card: its title over a part of its table.
func (sc *Scene) showListing(f *ui.Frame, r ui.Rect) {
	const gap, inSight = 10, 4
	height := (r.H - gap*(inSight-1)) / inSight
	f.Scroll(r, &sc.listing, func(column *ui.Rect) {
		for i, ft := range sc.programme.features {
			if i > 0 {
				column.CutTop(gap)
			}
			sc.showCard(f, column.CutTop(height), ft)
		}
	})
}

func (sc *Scene) showCard(f *ui.Frame, r ui.Rect, ft *feature) {
	if f.Tile(r, ui.Button{Label: ft.episode.Title, On: ft == sc.feature}) {
		sc.choose(ft)
	}
	brightness, title := 0.85, ui.Strong(16)
	if ft == sc.feature || f.Over(r) {
		brightness = 1.15
	}
	if ft.episode.Night {
		brightness *= nightLift
	}
	if ft == sc.feature {
		title.Colour = paint.Amber
		f.Border(r, 2, paint.Amber)
	}
	r = r.Inset(3, 3)
	f.Text(r.CutBottom(30).Inset(9, 0), ft.episode.Title, title)
	f.Bar(r, render.Fade(paint.Panel, 0.7))
	if picture := ft.picture.image; picture != nil {
		w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
		k := max(r.W/w, r.H/h, 1/f.Scale)
		f.Clip(r, func() { f.Picture(r.Middle(k*w, k*h), picture, 0, brightness) })
	}
}
