package setup

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// maxRows is the number of episodes that are listed without a search.
const maxRows = 11

// showList shows every episode that the search finds.
func (sc *Scene) showList(f *ui.Frame, r ui.Rect) {
	c := sc.catalogue
	if n := len(c.builtIn) + len(c.own); n > maxRows {
		box := r.CutTop(32)
		box.CutRight(12)
		f.MenuField(box, &sc.search, ui.Field{Name: "Search", Hint: "Search", MaxLength: 40})
		r.CutTop(10)
	}
	const gap = 4
	height := max(math.Floor((r.H+gap)/maxRows-gap), 43)
	f.Scroll(r, &sc.listScroll, func(column *ui.Rect) {
		top := column.Y
		for group, listings := range [][]*listing{c.builtIn, c.own} {
			for i, item := range slices.DeleteFunc(slices.Clone(listings), sc.hidden) {
				if column.Y > top {
					column.CutTop(gap)
				}
				if group == 1 && i == 0 {
					f.Text(column.CutTop(30), ui.Spaced("Your episodes"), ui.Strong(12).In(paint.Amber))
				}
				at := column.CutTop(height)
				if item == sc.listing && item != sc.revealed {
					sc.revealed = item
					sc.listScroll.Reveal(at.Y-top, at.H, r.H)
					f.Redraw()
				}
				if f.Tile(at, ui.Button{Label: item.title(), On: item == sc.listing}) {
					sc.choose(item)
				}
				if at.Y+at.H > r.Y && at.Y < r.Y+r.H {
					sc.showRow(f, at, item)
				}
			}
		}
		if column.Y == top {
			f.Text(column.CutTop(40), "No episode has that in its name.", ui.Quiet(13))
		}
	})
}

func (sc *Scene) hidden(item *listing) bool {
	return !strings.Contains(strings.ToLower(item.title()+" "+filepath.Base(item.file.Path)), strings.ToLower(strings.TrimSpace(sc.search)))
}

func (sc *Scene) showRow(f *ui.Frame, r ui.Rect, item *listing) {
	title := ui.Strong(15)
	detail := ui.Quiet(12)
	words := item.summary()
	if item == sc.listing {
		title.Colour = paint.Amber
	}
	switch {
	case item.err != nil && item.episode.IsMap() && item.episode.Table.Width > 0:
		words = "A map · " + filepath.Base(item.file.Path)
	case item.err != nil:
		words = "Cannot be played"
		detail.Colour = ui.ErrorColour()
	case item.file.Path != "":
		words = filepath.Base(item.file.Path)
	default:
		words = strings.Join(strings.Split(words, " · ")[:2], " · ") // the rules and the time of day
	}
	brightness := 0.8
	if item == sc.listing || f.Over(r) {
		brightness = 1
	}
	r = r.Inset(3, 3)
	item.showThumbnail(f, r.CutLeft(r.H), brightness)
	r = r.Centred(r.W-18, 36)
	if f.Width(item.title(), title)*0.85 > r.W && item.err == nil { // a long title needs both lines
		title.Size = 13
		r = r.Centred(r.W, min(f.Height(item.title(), r.W, title), r.H))
		f.Paragraph(&r, item.title(), title)
		return
	}
	f.Text(r.CutTop(21), item.title(), title)
	f.Text(r, words, detail)
}
