package cast

import (
	"fmt"
	"image/color"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

func (sc *Scene) showHeader(f *ui.Frame, r ui.Rect) {
	f.Card(r)
	r = r.Inset(14, 9)
	name := r.CutLeft(350)
	f.Text(name.CutTop(16), ui.Spaced("Casting")+"  ·  "+sc.lineup.Original.Title, ui.Strong(12).In(paint.Amber))
	f.Text(name, sc.info.Name, ui.Strong(28).In(app.SideColour(sc.info)))
	sc.showBudget(f, r.CutRight(440))
	r.CutRight(40)
	c := sc.cast.SideCast
	f.Text(r.CutLeft(44), "Title", ui.Quiet(14))
	if f.MenuField(r.Centred(r.W, 36), &c.Title, ui.Field{Name: "title", Hint: "Name this cast, to save it by", MaxLength: maps.MaxName}) {
		c.Custom = true
		sc.set(c, "title")
	}
}

func (sc *Scene) showBudget(f *ui.Frame, r ui.Rect) {
	b := sc.cast
	colour := paint.Amber
	spare := "No budget in this episode"
	switch {
	case b.Budget > 0 && b.Total > b.Budget:
		spare = fmt.Sprintf("%d over", b.Total-b.Budget)
		colour = ui.ErrorColour()
	case b.Budget > 0:
		spare = fmt.Sprintf("%d to spend", b.Budget-b.Total)
	}
	top := r.CutTop(24)
	f.Text(top, b.Cost(), ui.Strong(20))
	f.Text(top, spare, ui.Strong(14).In(colour).To(ui.End))
	if meter := r.CutTop(10).Inset(0, 2); b.Budget > 0 {
		f.Bar(meter, color.RGBA{A: 160})
		meter.W *= min(float64(b.Total)/float64(b.Budget), 1)
		f.Bar(meter, colour)
	}
	f.Text(r, sc.budgetNote(), ui.Quiet(12))
}

// budgetNote says where the budget comes from, or what depends on the total.
func (sc *Scene) budgetNote() string {
	if share := sc.lineup.EpisodeSide(sc.side).Share; share > 0 {
		return fmt.Sprintf("The budget is %d%% of the other side's total.", share)
	}
	for _, other := range sc.lineup.Original.Sides {
		if other.Share > 0 {
			return fmt.Sprintf("The more you spend, the more the %s get.", other.ID)
		}
	}
	return ""
}
