package setup

import (
	"image/color"
	"path/filepath"
	"slices"
	"strings"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// A programme of up to mostCards built-in episodes is shown as lobby cards, and
// any other as rows. One of more than mostRows can be searched.
const (
	mostCards = 6
	mostRows  = 8
)

// showListing shows every episode that the search finds.
func (sc *Scene) showListing(f *ui.Frame, r ui.Rect) {
	p := sc.programme
	if n := len(p.features) + len(p.own); n > mostRows {
		box := r.CutTop(32)
		box.CutRight(12)
		f.MenuField(box, &sc.search, ui.Field{Name: "Search", Hint: "Search", Most: 40})
		r.CutTop(10)
	}
	gap, height, show := 4.0, 47.0, sc.showRow
	if n := float64(len(p.features)); n <= mostCards && len(p.own) == 0 {
		gap, height, show = 10, (r.H-10*(n-1))/n, sc.showCard
	}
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
					sc.inSight = append(sc.inSight, ft)
					show(f, at, ft)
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

// showCard shows an episode as a lobby card: its title under a part of its table.
func (sc *Scene) showCard(f *ui.Frame, r ui.Rect, ft *feature) {
	title, lit := ui.Strong(16), ft == sc.feature || f.Over(r)
	if ft == sc.feature {
		title.Colour = paint.Amber
		f.Border(r, 2, paint.Amber)
	}
	r = r.Inset(3, 3)
	f.Text(r.CutBottom(30).Inset(9, 0), ft.title(), title)
	f.Bar(r, render.Fade(paint.Panel, 0.7))
	ft.showStill(f, r, lit, 1/f.Scale)
}

func (sc *Scene) showRow(f *ui.Frame, r ui.Rect, ft *feature) {
	title, detail, words := ui.Strong(15), ui.Quiet(12), ft.billing()
	if ft == sc.feature {
		title.Colour = paint.Amber
	}
	switch {
	case ft.fault != nil && ft.episode.IsMap() && ft.episode.Table.Width > 0:
		words = "A map · " + filepath.Base(ft.file.Path)
	case ft.fault != nil:
		words, detail.Colour = "Cannot be played", ui.Alarm()
	case ft.file.Path != "":
		words = filepath.Base(ft.file.Path)
	default:
		words = strings.Join(strings.Split(words, " · ")[:2], " · ") // the rules and the hour
	}
	lit := ft == sc.feature || f.Over(r)
	r = r.Inset(3, 3)
	still := r.CutLeft(r.H)
	f.Bar(still, color.RGBA{A: 110})
	ft.showStill(f, still, lit, 0)
	r = r.Inset(9, 4)
	f.Text(r.CutTop(21), ft.title(), title)
	f.Text(r, words, detail)
}
