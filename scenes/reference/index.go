package reference

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/search"
	"deadair/scenes/internal/ui"
)

// index is the state of the list of articles.
type index struct {
	query string
	// found holds the pages that match the query, best first.
	found []int
	// chapter is the one that is unfolded.
	chapter string
	scroll  float64
	// reveal is set until the current page has been scrolled into view in the list.
	reveal bool
}

// entry is a line of the list: an article, or the chapter that starts with it.
type entry struct {
	page    int
	chapter bool
}

// find returns the articles that hold every word of a query. Those with the
// words in their titles come first.
func find(articles []gamecore.Article, typed string) (pages []int) {
	query := search.For(typed)
	var ranks [3][]int
	for i, a := range articles {
		switch {
		case query.Starts(a.Title):
			ranks[0] = append(ranks[0], i)
		case query.Finds(a.Title):
			ranks[1] = append(ranks[1], i)
		case query.Finds(slices.Concat([]string{a.Title}, a.Paragraphs, a.Recalled, a.House, a.Departures, slices.Concat(a.Table...))...):
			ranks[2] = append(ranks[2], i)
		}
	}
	return slices.Concat(ranks[:]...)
}

func (b *Book) searching() bool { return strings.TrimSpace(b.index.query) != "" }

func (b *Book) entries() (entries []entry) {
	if b.searching() {
		for _, page := range b.index.found {
			entries = append(entries, entry{page: page})
		}
		return entries
	}
	for i, a := range b.articles {
		if i == 0 || a.Chapter != b.articles[i-1].Chapter {
			entries = append(entries, entry{i, true})
		}
		if a.Chapter == b.index.chapter {
			entries = append(entries, entry{page: i})
		}
	}
	return entries
}

// step turns to the next article in the list, or the one before.
func (b *Book) step(by int) {
	page := min(max(b.page+by, 0), len(b.articles)-1)
	found := b.index.found
	if b.searching() && len(found) > 0 {
		page = found[min(max(slices.Index(found, b.page)+by, 0), len(found)-1)]
	}
	b.turnTo(page)
}

func (b *Book) showIndex(f *ui.Frame, r ui.Rect) {
	const height = 25
	x := &b.index
	if f.Field(r.CutTop(36), &x.query, ui.Field{Name: "rules", Hint: "Type to search", MaxLength: 60, AlwaysFocused: true}) {
		x.found, x.reveal = find(b.articles, x.query), true
		if b.searching() && len(x.found) > 0 {
			b.turnTo(x.found[0])
		}
	}
	switch {
	case f.Pressed(ui.Down):
		b.step(1)
	case f.Pressed(ui.Up):
		b.step(-1)
	}
	r.CutTop(10)
	entries := b.entries()
	room := int(r.H / height)
	if len(entries) == 0 {
		f.Paragraph(&r, "No rule has those words in it.", ui.Quiet(14))
	}
	if f.Over(r) {
		x.scroll -= 3 * f.Wheel
	}
	if at := float64(slices.Index(entries, entry{page: b.page})); x.reveal {
		x.scroll = min(max(x.scroll, at-float64(room)+3), at-2)
		x.reveal = false
	}
	x.scroll = max(min(x.scroll, float64(len(entries)-room)), 0)
	first := int(math.Round(x.scroll))
	f.ScrollBar(r.CutRight(4), first, room, len(entries))
	r.CutRight(6)
	for _, e := range entries[first:min(first+room, len(entries))] {
		b.showEntry(f, r.CutTop(height), e)
	}
}

func (b *Book) showEntry(f *ui.Frame, r ui.Rect, e entry) {
	a := &b.articles[e.page]
	label := a.Title
	style := ui.Plain(14)
	switch {
	case !e.chapter && e.page == b.page:
		f.Box(r, render.Mix(paint.Panel, paint.Amber, 0.25))
	case f.Over(r):
		f.Box(r, paint.PanelLight)
	}
	text := r.Inset(8, 0)
	switch {
	case e.chapter:
		label = cmp.Or(a.Chapter, "Rules")
		style = ui.Strong(14).In(paint.Amber)
	case b.searching():
		aside := ui.Quiet(11).To(ui.End)
		f.Text(text.CutRight(min(f.Width(a.Chapter, aside)+6, text.W/2)), a.Chapter, aside)
	default:
		text.CutLeft(12)
	}
	f.Text(text, label, style)
	switch {
	case !f.Hotspot(r, ui.Button{Label: label}):
	case e.chapter && a.Chapter == b.index.chapter:
		b.index.chapter = ""
	default:
		b.follow(e.page)
		b.index.chapter = a.Chapter
	}
}
