package results

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// recordLine is what the credits say of the player's record.
type recordLine struct {
	text string
	// good marks something to be proud of.
	good bool
}

// addToRecord makes sure that a game which counts is in the record, and says what it added.
func addToRecord(a *app.App, g *gamecore.Game) recordLine {
	if a.InPlaytest() || app.ModeOf(g.Setup().Seats) != app.Solo {
		return recordLine{}
	}
	if g.Reseated() {
		return recordLine{text: "A game that was taken over from a replay is left out of your record."}
	}
	if err := a.Folder.AddResult(g); err != nil {
		a.NotifyError("The result could not be added to your record", err)
	}
	results, _ := a.Folder.Results() // the set-up screen names any that cannot be read
	news := results.NewsOf(g)
	if news == nil {
		return recordLine{}
	}
	line := compareWithBest(news)
	if n := len(news.Firsts); n > 0 {
		first := "“" + cmp.Or(news.Firsts[0].Text, news.Firsts[0].ID.InWords()) + "”"
		if n > 1 {
			first = words.Count(n, "objective")
		}
		line = recordLine{strings.TrimSpace(line.text + " New to your record: " + first + "."), true}
	}
	return line
}

func compareWithBest(news *record.News) recordLine {
	against := app.Against(news.Against)
	if news.Outcome == maps.Victory && (news.Before == nil || news.Before.Outcome != maps.Victory) {
		return recordLine{"Your first win in this episode with this side " + against + ".", true}
	}
	if news.Before == nil {
		return recordLine{}
	}
	before := strings.ToLower(app.Scoreline(news.Before))
	if news.Before.Points == news.Points && news.Points != 0 {
		before += " in " + words.Count(news.Before.Turn, "turn")
	}
	if news.Improved() {
		return recordLine{fmt.Sprintf("A new best %s. At your best before, you %s.", against, before), true}
	}
	return recordLine{text: fmt.Sprintf("Your best %s stands: you %s.", against, before)}
}

// show cuts the line, if there is one, off the top of r.
func (l recordLine) show(f *ui.Frame, r *ui.Rect) {
	if l.text == "" {
		return
	}
	style := ui.Quiet(14)
	if l.good {
		style = ui.Strong(15).In(paint.Amber)
	}
	f.Text(r.CutTop(26), l.text, style.To(ui.Middle))
}
