package setup

import (
	"fmt"
	"slices"
	"strings"

	"deadair/render/paint"
	"deadair/scenes/internal/search"
	"deadair/scenes/internal/ui"
)

const (
	headingHeight = 26
	rowHeight     = 47
	rowGap        = 4
)

// episodeList shows a catalogue's groups, and lets the player search them.
type episodeList struct {
	catalogue *Catalogue
	scroll    ui.ScrollState
	search    string
	// hasArrows is set while the up and down keys move through the list.
	hasArrows bool
	// revealed is the last episode that was scrolled to, and inView those that were last shown.
	revealed *listing
	inView   []*listing
}

// section is what the search has left of a group.
type section struct {
	*group
	found []*listing
}

// sections lists the groups in which the search finds anything.
func (l *episodeList) sections() (sections []section) {
	query := search.For(l.search)
	for _, g := range l.catalogue.groups() {
		s := section{group: g}
		for _, item := range g.listings {
			if len(query) == 0 || query.Finds(g.title, item.title(), l.catalogue.gameName(item), item.file.Name()) {
				s.found = append(s.found, item)
			}
		}
		if len(s.found) > 0 {
			sections = append(sections, s)
		}
	}
	return sections
}

// showSearch describes the search box, which must be in a menu. It returns the episode that is now chosen.
func (l *episodeList) showSearch(f *ui.Frame, r ui.Rect, chosen *listing) *listing {
	var changed bool
	changed, l.hasArrows = f.SearchBox(r, &l.search, ui.Field{Name: "Search", Hint: "Type to search", MaxLength: 40})
	sections := l.sections()
	var found []*listing
	var starts []int
	for _, s := range sections {
		starts = append(starts, len(found))
		found = append(found, s.found...)
	}
	was := slices.Index(found, chosen)
	at := l.steer(f, was, starts)
	if changed {
		l.revealed = nil
	}
	if len(found) == 0 || at == was && !changed {
		return chosen
	}
	return found[min(max(at, 0), len(found)-1)]
}

// steer moves a place in the list by the keys, given the places where its groups start.
func (l *episodeList) steer(f *ui.Frame, at int, starts []int) int {
	next, _ := slices.BinarySearch(starts, at+1)
	previous, _ := slices.BinarySearch(starts, at)
	switch {
	case l.hasArrows && f.Repeated(ui.Down):
		return at + 1
	case l.hasArrows && f.Repeated(ui.Up):
		return at - 1
	case f.Pressed(ui.NextGroup) && next < len(starts):
		return starts[next]
	case f.Pressed(ui.PreviousGroup) && previous > 0:
		return starts[previous-1]
	}
	return at
}

// showRows describes the headings and the rows that are in view. It returns the episode that is now chosen.
func (l *episodeList) showRows(f *ui.Frame, r ui.Rect, chosen *listing) *listing {
	clicked := chosen
	l.inView = l.inView[:0]
	visible := func(at ui.Rect) bool { return at.Y+at.H > r.Y && at.Y < r.Y+r.H }
	f.Scroll(r, &l.scroll, func(column *ui.Rect) {
		top := column.Y
		for _, s := range l.sections() {
			if chosen != l.revealed && slices.Contains(s.found, chosen) {
				s.folded = false
			}
			if at := column.CutTop(headingHeight); visible(at) {
				l.showHeading(f, at, s)
			}
			if l.hides(s) {
				continue
			}
			for _, item := range s.found {
				at := column.CutTop(rowHeight)
				column.CutTop(rowGap)
				if item == chosen && item != l.revealed {
					l.revealed = item
					l.scroll.Reveal(at.Y-top-headingHeight, at.H+2*headingHeight, r.H)
					f.Redraw()
				}
				if !visible(at) {
					continue
				}
				l.inView = append(l.inView, item)
				if l.catalogue.showRow(f, at, item, item == chosen) {
					clicked = item
				}
			}
		}
		if column.Y == top {
			f.Text(column.CutTop(40), "No episode has that in its name.", ui.Quiet(13))
		}
	})
	return clicked
}

// hides reports whether a group's rows are out of sight. A search looks inside folded groups.
func (l *episodeList) hides(s section) bool { return s.folded && strings.TrimSpace(l.search) == "" }

// showHeading names a group and counts its wins. A click folds it, or opens it.
func (l *episodeList) showHeading(f *ui.Frame, r ui.Rect, s section) {
	if f.Hotspot(r, ui.Button{Label: "Fold " + s.title}) {
		s.folded = !s.folded
	}
	colour := paint.Amber
	if f.Over(r) {
		colour = paint.Cream
	}
	at := r.CutLeft(16).Centre().Sub(ui.Vec{X: 2})
	if l.hides(s) {
		f.Polygon(colour, at.Add(ui.Vec{X: -3, Y: -4}), at.Add(ui.Vec{X: 3}), at.Add(ui.Vec{X: -3, Y: 4}))
	} else {
		f.Polygon(colour, at.Add(ui.Vec{X: -4, Y: -3}), at.Add(ui.Vec{X: 4, Y: -3}), at.Add(ui.Vec{Y: 3}))
	}
	count := fmt.Sprint(len(s.found))
	if won := len(slices.DeleteFunc(slices.Clone(s.found), func(item *listing) bool { return !item.won() })); won > 0 {
		count = fmt.Sprintf("%d of %d won", won, len(s.found))
	}
	f.Text(r.CutRight(f.Width(count, ui.Quiet(11))+6), count, ui.Quiet(11).To(ui.End))
	f.Text(r, ui.Capitals(s.title), ui.Strong(12).In(colour))
}
