package between

import (
	"fmt"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// runPage shows the episodes so far, and blank cards for those that are sure to follow.
type runPage struct {
	posters seasonui.Pictures
	scroll  ui.ScrollState
	// details has the scrolling of each card's small print.
	details [maps.MaxChapters]ui.ScrollState
}

func (*runPage) backdrop(sc *Scene) (*maps.Episode, float64) { return sc.cover, 0.25 }

func (*runPage) onward(sc *Scene) (ui.Button, func()) { return sc.toNext() }

func (p *runPage) show(sc *Scene, f *ui.Frame, r ui.Rect) {
	const columns, rows, gap = 3, 3, 10
	cards, _ := sc.season().Length()
	r.W += 12 // the scroll bar's room
	seasonui.Text(f, r, &p.scroll, func(column *ui.Rect) {
		var row ui.Rect
		for i := range cards {
			if i%columns == 0 {
				column.CutTop(float64(min(i, 1) * gap))
				row = column.CutTop((r.H - (rows-1)*gap) / rows)
			}
			p.showCard(sc, f, row.Cell(i%columns, columns, 1, gap), i)
		}
	})
}

// showCard draws the episode at a place in the run, from 0.
func (p *runPage) showCard(sc *Scene, f *ui.Frame, r ui.Rect, place int) {
	s := sc.season()
	number := fmt.Sprintf("Episode %d", place+1)
	if place > s.Aired() || place == s.Aired() && s.Upcoming() == nil {
		f.Box(r, render.Fade(paint.Panel, 0.5))
		f.Border(r, 1, render.Fade(ui.BorderColour(), 0.5))
		f.Text(r, number+" · to be announced", ui.Quiet(14).To(ui.Middle))
		return
	}
	r = seasonui.Panel(f, r)
	r.X -= 6
	poster := r.CutLeft(r.H * seasonui.PosterShape)
	r.CutLeft(12)
	if place == s.Aired() {
		e := s.Upcoming().Episode
		p.posters.Poster(f, poster, e, 1)
		f.Text(r.CutTop(20), number+" · tonight", ui.Strong(13).In(paint.Amber))
		f.Paragraph(&r, e.Title, ui.Strong(17))
		return
	}
	outcome := &s.Played[place]
	p.posters.Poster(f, poster, sc.episodeOf(outcome), 0.9)
	word, colour := sc.verdict(outcome)
	f.Text(r.CutTop(20), number+" · "+word, ui.Strong(13).In(colour))
	f.Text(r.CutTop(24), sc.episodeOf(outcome).Title, ui.Strong(17))
	seasonui.Text(f, r, &p.details[place], func(column *ui.Rect) {
		var dead []string
		for _, who := range sc.company.people(func(m *member) bool { return m.Died == place+1 }) {
			dead = append(dead, who.Name)
		}
		if len(dead) > 0 {
			f.Paragraph(column, words.List(dead, "and")+" died.", ui.Plain(12).In(ui.ErrorColour()))
			column.CutTop(3)
		}
		sc.showOptional(f, column, outcome, 12)
	})
}
