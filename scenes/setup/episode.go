package setup

import (
	"fmt"
	"math"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showEpisode tells what the chosen episode is, and asks who plays it.
func (sc *Scene) showEpisode(f *ui.Frame, r ui.Rect) {
	options := r.CutBottom(96)
	r.CutBottom(12)
	sc.catalogue.gallery.showTable(f, r.CutRight(r.H), sc.listing)
	r.CutRight(18)
	heading := r.CutTop(44)
	sc.showAnotherTable(f, &heading)
	sc.showRecordButton(f, &heading)
	sc.showVariantsButton(f, &heading)
	showTitle(f, heading, sc.title())
	f.Text(r.CutTop(22), sc.summary(), ui.Strong(13).In(paint.Amber))
	r.CutTop(8)
	sc.showBalance(f, &r)
	sc.showCardSets(f, &r)
	story := ui.Style{Font: ui.Italic, Size: min(math.Floor(r.H/5), 23), Colour: paint.Cream}
	for story.Size > 13 && f.Height(sc.episode.Synopsis, r.W, story) > r.H {
		story.Size--
	}
	f.Paragraph(&r, sc.episode.Synopsis, story)
	if sc.err != nil {
		return
	}
	sc.showMode(f, options.CutTop(46))
	sc.showPlayers(f, options.CutBottom(42))
}

// showTitle draws a title as large as fits, and a long one on two lines.
func showTitle(f *ui.Frame, r ui.Rect, title string) {
	r.CutRight(8)
	for style := ui.Strong(38); style.Size >= 22; style.Size-- {
		if f.Width(title, style) <= r.W {
			f.Text(r, title, style)
			return
		}
	}
	r = r.Centred(r.W, min(f.Height(title, r.W, ui.Strong(16)), r.H))
	f.Paragraph(&r, title, ui.Strong(16))
}

// summary gives the rules, the time of day, the table's size and the length of the game.
func (item *listing) summary() string {
	if item.episode.Table.Width == 0 {
		return ""
	}
	heading := fmt.Sprintf("%s · %v by %v", timeOfDay(item.episode), item.episode.Table.Width, item.episode.Table.Depth)
	if item.lineup != nil {
		heading = item.lineup.Rules.Vocabulary().Name + " · " + heading
	}
	if !item.episode.IsMap() {
		heading += fmt.Sprintf(" · up to %d turns", item.episode.End.Turns)
	}
	if item.quick != nil {
		heading += fmt.Sprint(" · table ", item.quick.Seed)
	}
	return heading
}

func timeOfDay(e *maps.Episode) string {
	if e.Night {
		return "By night"
	}
	return "By day"
}
