package between

import (
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// forkPage offers the ways that the story can go. One is picked, and then confirmed, as there is no going back.
type forkPage struct {
	// ways is nil until the page is first shown.
	ways    []way
	picked  *way
	posters seasonui.Pictures
	scroll  ui.ScrollState
}

type way struct {
	index  int
	choice string
	// episode stands in for an ending, too, without giving it away.
	episode *maps.Episode
}

func waysOf(s *season.Season) (ways []way) {
	for i, link := range s.Choices() {
		w := way{i, link.Choice, seasonui.Cover(s.Script, "The End")}
		if ch := s.Script.Chapter(link.To); ch != nil {
			w.episode = ch.Episode
		}
		ways = append(ways, w)
	}
	return ways
}

func (p *forkPage) backdrop(sc *Scene) (*maps.Episode, float64) { return sc.episodeOf(sc.last()), 0.2 }

func (p *forkPage) onward(sc *Scene) (ui.Button, func()) {
	b := ui.Button{Label: "Go this way", Refusal: "Pick one of the posters first."}
	if p.picked == nil {
		return b, nil
	}
	b.Refusal = ""
	b.Detail = p.picked.episode.Title
	return b, func() {
		if sc.report("The choice could not be made", sc.saved.Change(func(s *season.Season) error { return s.Choose(p.picked.index) })) {
			*p = forkPage{}
			if sc.season().Upcoming() != nil {
				sc.tab = castTab
			}
		}
	}
}

func (p *forkPage) show(sc *Scene, f *ui.Frame, r ui.Rect) {
	const gap = 16
	if p.ways == nil {
		p.ways = waysOf(sc.season())
	}
	seasonui.Kicker(f, &r, "There is time for only one")
	seasonui.Headline(f, &r, "What next?")
	r.CutTop(12)
	rows := (len(p.ways) + 1) / 2
	height := max((r.H-gap*float64(rows-1))/float64(rows), 200)
	r.W += 12 // the scroll bar's room
	f.Scroll(r, &p.scroll, func(column *ui.Rect) {
		var row ui.Rect
		for i := range p.ways {
			if i%2 == 0 {
				column.CutTop(float64(min(i, 1) * gap))
				row = column.CutTop(height)
			}
			p.showWay(f, row.Cell(i%2, 2, 1, gap), &p.ways[i])
		}
	})
}

func (p *forkPage) showWay(f *ui.Frame, r ui.Rect, w *way) {
	if f.Tile(r, ui.Button{Label: w.choice, On: w == p.picked}) {
		p.picked = w
		f.FocusFirst()
	}
	brightness := 1.0
	if p.picked != nil && w != p.picked {
		brightness = 0.5
	}
	r = r.Inset(16, 16)
	width := min(r.H*seasonui.PosterShape, r.W*0.52)
	p.posters.Poster(f, r.CutLeft(width).Centred(width, width/seasonui.PosterShape), w.episode, brightness)
	r.CutLeft(18)
	choice := ui.Strong(22)
	synopsis := seasonui.Slanted(15)
	r = r.Centred(r.W, min(f.Height(w.choice, r.W, choice)+12+f.Height(w.episode.Synopsis, r.W, synopsis), r.H))
	f.Paragraph(&r, w.choice, choice)
	r.CutTop(12)
	f.Paragraph(&r, w.episode.Synopsis, synopsis)
}
