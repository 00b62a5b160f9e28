package load

import (
	"fmt"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// preview is the table of one save, painted in the background.
type preview struct {
	of       *gamecore.Game
	painting *task.Task[*image.RGBA]
	picture  *ebiten.Image
}

// showPreview shows the table of the highlighted save, or why it cannot be opened.
func (l *Scene) showPreview(f *ui.Frame, r ui.Rect) {
	table := r.CutTop(r.W)
	f.Box(table, color.RGBA{A: 110})
	save, ok := l.opened[l.highlighted].Result()
	if !ok {
		return
	}
	if save.err != nil {
		table = table.Inset(20, 20)
		f.Text(table.CutTop(30), "This save cannot be opened", ui.Strong(16).In(ui.ErrorColour()))
		f.Paragraph(&table, save.err.Error(), ui.Plain(14))
		return
	}
	if picture := l.preview.paint(f, save.game, table.W); picture != nil {
		f.Picture(table, picture, 0, 1)
	}
	f.Border(table.Inset(-2, -2), 2, ui.BorderColour())
	r.CutTop(10)
	for i, side := range save.game.Rules().Sides() {
		left := 0
		for _, m := range save.game.Board().Models {
			if m.Side == gamecore.Side(i) && m.InPlay() {
				left++
			}
		}
		row := r.CutTop(24)
		f.Text(row, side.Name, ui.Strong(15).In(app.SideColour(side)))
		standing := fmt.Sprintf("%d in play", left)
		if result := &save.game.Board().Result; result.Over {
			standing = fmt.Sprintf("scored %d", result.Points(gamecore.Side(i)))
		}
		f.Text(row, standing, ui.Plain(14).To(ui.End))
	}
}

// paint returns a game's picture, or nil until that is ready. Only one is painted at a time.
func (p *preview) paint(f *ui.Frame, g *gamecore.Game, size float64) *ebiten.Image {
	if painted, ok := p.painting.Result(); ok {
		p.picture = render.Texture(painted)
		p.painting = nil
	}
	if p.of == g {
		return p.picture
	}
	if p.painting == nil {
		// The game itself may be played on before the painting is done.
		still := g.Clone()
		table := g.Layout().Table.Size()
		ppi := size * f.Scale / max(table.X, table.Y).Inches()
		*p = preview{of: g, painting: task.Go(f.Wake, func() *image.RGBA {
			return paint.Still(still.Layout(), still.Board(), still.Rules().Sides(), ppi)
		})}
	}
	return nil
}
