package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// recordDialog shows an episode's best results, by side and opponent, and its optional objectives.
// The zero value is closed.
type recordDialog struct {
	open   bool
	scroll ui.ScrollState
}

func (sc *Scene) showRecordButton(f *ui.Frame, r *ui.Rect) {
	if sc.err != nil || sc.quick != nil && len(sc.results) == 0 {
		return
	}
	b := ui.Button{Label: "Your record", Help: "Your best results in this episode, and its optional objectives."}
	if f.Button(r.CutRight(112).Inset(0, 5), b) {
		sc.record.open = true
	}
	r.CutRight(8)
}

func (sc *Scene) showRecord(f *ui.Frame) {
	r := f.Dialog(sc.title(), 920, 580)
	footer := r.CutBottom(42)
	r.CutBottom(12)
	f.Scroll(r, &sc.record.scroll, func(column *ui.Rect) {
		for _, side := range sc.playable() {
			sc.showSideRecord(f, column, side)
		}
		if best := sc.otherResults.Best(); best != nil {
			f.Paragraph(column, fmt.Sprintf("Left out: %s of another version, or against another cast or number of sides. The best: %s as %s, %s.",
				words.Count(len(sc.otherResults), "game"), strings.ToLower(app.Scoreline(best)), sc.catalogue.sideName(sc.listing, best.Side), app.Against(best.Against)), ui.Quiet(13))
		}
		if err := sc.catalogue.resultsErr; err != nil {
			f.Paragraph(column, "These results could not be read, and are left as they are:", ui.Strong(13).In(ui.ErrorColour()))
			for line := range strings.Lines(err.Error()) {
				f.Paragraph(column, line, ui.Plain(13))
			}
		}
	})
	f.Menu("record", func() {
		if f.Button(footer.CutRight(160), ui.Button{Label: "Close", Main: true, Command: ui.Cancel}) {
			sc.record = recordDialog{}
		}
	})
	f.Text(footer, "A game counts if you play it alone against the computer, from start to finish. Seasons count too.", ui.Quiet(13))
}

func (sc *Scene) showSideRecord(f *ui.Frame, column *ui.Rect, side gamecore.Side) {
	info := sc.sides[side]
	f.Text(column.CutTop(30), "As the "+info.Name, ui.Strong(18).In(app.SideColour(info)))
	row := column.CutTop(84)
	levels := sc.opponentsOf(side)
	for i, level := range levels {
		showBest(f, row.Cell(i, max(len(levels), 4), 1, 8), level, sc.results.As(info.ID, level))
	}
	column.CutTop(8)
	for _, o := range optionalOf(sc.episode, info.ID) {
		showObjective(f, column, o, sc.results.HasWon(o.ID))
	}
	column.CutTop(10)
}

// opponentsOf lists the levels that a side can be played against, or has been.
func (sc *Scene) opponentsOf(side gamecore.Side) []gamecore.Level {
	others := slices.Delete(slices.Clone(sc.sides), int(side), int(side)+1)
	offered := gamecore.Opponents(others)
	if len(offered) == 0 {
		offered = []gamecore.Level{""}
	}
	return slices.DeleteFunc(record.Levels(), func(level gamecore.Level) bool {
		return !slices.Contains(offered, level) && len(sc.results.As(sc.sides[side].ID, level)) == 0
	})
}

// showBest draws the best of the results against one level.
func showBest(f *ui.Frame, r ui.Rect, level gamecore.Level, results record.Record) {
	best := results.Best()
	colour := paint.Dim
	if results.Wins() > 0 {
		colour = paint.Sickly
	}
	f.Box(r, render.Mix(paint.Panel, colour, 0.08))
	f.Border(r, 1, render.Mix(paint.Panel, colour, 0.4))
	if best != nil {
		f.Tip(r, fmt.Sprintf("%s, with seed %d.", best.Ended.Format("2 January 2006"), best.Seed))
	}
	r = r.Inset(12, 8)
	head := r.CutTop(20)
	if best != nil {
		f.Text(head.CutRight(head.W/2), fmt.Sprintf("%d of %d won", results.Wins(), len(results)), ui.Quiet(12).To(ui.End))
	}
	f.Text(head, app.OpponentName(level), ui.Strong(13).In(paint.Amber))
	if best == nil {
		f.Text(r.CutTop(28), "Not played", ui.Quiet(15))
		return
	}
	style := ui.Strong(19)
	if best.Outcome == maps.Victory {
		style.Colour = colour
	}
	f.Text(r.CutTop(28), app.Scoreline(best), style)
	detail := cmp.Or(best.Grade, fmt.Sprint("Ended on turn ", best.Turn))
	if best.InSeason {
		detail += ", in a season"
	}
	f.Text(r, detail, ui.Quiet(12))
}

// showObjective ticks one that has been won. A secret stays one until then.
func showObjective(f *ui.Frame, column *ui.Rect, o maps.Objective, won bool) {
	text, style := cmp.Or(o.Text, o.ID.InWords()), ui.Plain(14)
	if !won && len(o.Shown) > 0 {
		text, style = "A secret objective", ui.Quiet(14)
	}
	r := *column
	top := r.CutTop(style.Leading())
	gameui.Check(f, &top, won)
	r = *column
	r.CutLeft(gameui.CheckWidth)
	f.Paragraph(&r, text, style)
	column.CutTop(r.Y - column.Y + 3)
}

// bestAgainst is the person's best result against a level of one of the computer's sides, if there is one.
func (sc *Scene) bestAgainst(side gamecore.Side, level gamecore.Level) *record.Result {
	if len(sc.people) != 1 || level == gamecore.Human {
		return nil
	}
	seats := sc.seats()
	seats[side].Level = level
	return sc.results.As(sc.sides[sc.people[0]].ID, record.Against(sc.sides, seats)).Best()
}
