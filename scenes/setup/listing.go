package setup

import (
	"math"
	"path/filepath"
	"slices"
	"strings"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// mostRows is the number of episodes that are listed without a search.
const mostRows = 10

// showListing shows every episode that the search finds.
func (sc *Scene) showListing(f *ui.Frame, r ui.Rect) {
	p := sc.programme
	if n := len(p.features) + len(p.own); n > mostRows {
		box := r.CutTop(32)
		box.CutRight(12)
		f.MenuField(box, &sc.search, ui.Field{Name: "Search", Hint: "Search", Most: 40})
		r.CutTop(10)
	}
	const gap = 4
	height := max(math.Floor((r.H+gap)/mostRows-gap), 47)
	f.Scroll(r, &sc.listing, func(column *ui.Rect) {
		top := column.Y
		for group, features := range [][]*feature{p.features, p.own} {
			for i, ft := range slices.DeleteFunc(slices.Clone(features), sc.hidden) {
				if column.Y > top {
					column.CutTop(gap)
				}
				if group == 1 && i == 0 {
					f.Text(column.CutTop(30), ui.Spaced("Your episodes"), ui.Strong(12).In(paint.Amber))
				}
				at := column.CutTop(height)
				if ft == sc.feature && ft != sc.revealed {
					sc.revealed = ft
					sc.listing.Reveal(at.Y-top, at.H, r.H)
					f.Again()
				}
				if f.Tile(at, ui.Button{Label: ft.title(), On: ft == sc.feature}) {
					sc.choose(ft)
				}
				if at.Y+at.H > r.Y && at.Y < r.Y+r.H {
					sc.showRow(f, at, ft)
				}
			}
		}
		if column.Y == top {
			f.Text(column.CutTop(40), "No episode has that in its name.", ui.Quiet(13))
		}
	})
}

func (sc *Scene) hidden(ft *feature) bool {
	return !strings.Contains(strings.ToLower(ft.title()+" "+filepath.Base(ft.file.Path)), strings.ToLower(strings.TrimSpace(sc.search)))
}

func (sc *Scene) showRow(f *ui.Frame, r ui.Rect, ft *feature) {
	title := ui.Strong(15)
	detail := ui.Quiet(12)
	words := ft.billing()
	if ft == sc.feature {
		title.Colour = paint.Amber
	}
	switch {
	case ft.fault != nil && ft.episode.IsMap() && ft.episode.Table.Width > 0:
		words = "A map · " + filepath.Base(ft.file.Path)
	case ft.fault != nil:
		words = "Cannot be played"
		detail.Colour = ui.Alarm()
	case ft.file.Path != "":
		words = filepath.Base(ft.file.Path)
	default:
		words = strings.Join(strings.Split(words, " · ")[:2], " · ") // the rules and the hour
	}
	brightness := 0.8
	if ft == sc.feature || f.Over(r) {
		brightness = 1
	}
	r = r.Inset(3, 3)
	ft.showThumbnail(f, r.CutLeft(r.H), brightness)
	r = r.Middle(r.W-18, 36)
	if f.Width(ft.title(), title)*0.85 > r.W && ft.fault == nil { // a long title needs both lines
		title.Size = 13
		r = r.Middle(r.W, min(f.Height(ft.title(), r.W, title), r.H))
		f.Paragraph(&r, ft.title(), title)
		return
	}
	f.Text(r.CutTop(21), ft.title(), title)
	f.Text(r, words, detail)
}
