package hud

import (
	"slices"
	"strings"
	"unicode"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// logRow is one entry of the log, or a run of trivia that is folded into a line.
type logRow struct {
	entry int
	// folded is the length of the run, or zero.
	folded int
}

// isTrivia reports whether an entry is a roll against nobody. If anything comes of one, that has its own line.
func isTrivia(e render.LogEntry) bool {
	return e.Kind == gamecore.Rolled && e.Target == 0 && e.Roll.Against == 0
}

// foldTrivia folds each run of trivia, but for those that start at the entries given.
func foldTrivia(entries []render.LogEntry, unfolded []int) (rows []logRow) {
	for i := 0; i < len(entries); {
		run := slices.IndexFunc(entries[i:], func(e render.LogEntry) bool { return !isTrivia(e) })
		if run < 0 {
			run = len(entries) - i
		}
		if run > 1 && !slices.Contains(unfolded, i) {
			rows = append(rows, logRow{i, run})
			i += run
			continue
		}
		for range max(run, 1) {
			rows = append(rows, logRow{entry: i})
			i++
		}
	}
	return rows
}

// terms returns an entry's line with only its terms as links: a roll's, and the words of its
// sentence that name the rule behind it.
func (g Game) terms(e render.LogEntry) []ui.Term {
	line := gameui.Line(e.Line)
	if e.Roll != nil && len(line) == len(e.Roll.Line()) {
		return line // it has no sentence
	}
	sentence := line[0]
	from, to := findTerm(sentence.Text, g.Glossary.Rule(e.Line[0].Rule).Text)
	parts := []ui.Term{{Text: sentence.Text[:from]}, {Rule: sentence.Rule, Text: sentence.Text[from:to]}, {Text: sentence.Text[to:]}}
	return append(slices.DeleteFunc(parts, func(t ui.Term) bool { return t.Text == "" }), line[1:]...)
}

// abridged returns an entry with only the name and the outcome of any roll.
func abridged(e render.LogEntry) render.LogEntry {
	if e.Roll == nil || e.Roll.Outcome == "" {
		return e
	}
	sentence := e.Line[:len(e.Line)-len(e.Roll.Line())]
	name := gamecore.Term{Rule: e.Roll.Rule, Text: strings.TrimSuffix(e.Roll.Text, ",")}
	e.Roll = new(*e.Roll)
	e.Roll.Modifiers = nil
	e.Line = slices.Concat(sentence, gamecore.Line{name, {Text: ": " + e.Roll.Outcome}})
	return e
}

// findTerm finds a rule's title in a sentence, or else the first word that has the stem of one of its long words.
func findTerm(sentence, title string) (from, to int) {
	const shortest = 4
	for _, term := range append([]string{title}, strings.Fields(title)...) {
		stem := term
		for _, ending := range [...]string{",", "ing", "ed", "s"} {
			stem = strings.TrimSuffix(stem, ending)
		}
		for from := 0; len(stem) >= shortest && from+len(stem) <= len(sentence); from++ {
			if (from == 0 || sentence[from-1] == ' ') && strings.EqualFold(sentence[from:from+len(stem)], stem) {
				rest := strings.TrimLeftFunc(sentence[from+len(stem):], unicode.IsLetter)
				return from, len(sentence) - len(rest)
			}
		}
	}
	return 0, 0
}

func (g Game) rowHeight(f *ui.Frame, entries []render.LogEntry, row logRow, width float64) float64 {
	e := entries[row.entry]
	if row.folded > 0 {
		return g.styleOf(f, e).Leading()
	}
	return g.styleOf(f, e).Leading() * float64(len(f.Flow(g.terms(e), width, g.styleOf(f, e))))
}

// firstThatFits returns the row from which all the rest fit whole in r. The last is shown whatever its height.
func (g Game) firstThatFits(f *ui.Frame, entries []render.LogEntry, rows []logRow, r ui.Rect) int {
	for i, row := range slices.Backward(rows) {
		r.H -= g.rowHeight(f, entries, row, r.W)
		if r.H < -0.01 {
			return min(i+1, len(rows)-1)
		}
		r.H -= logGap
	}
	return 0
}

// showEntry draws as much of an entry as fits at the foot of r, and cuts its height and a gap off r.
func (g Game) showEntry(f *ui.Frame, r *ui.Rect, e render.LogEntry, gap float64) {
	style := g.styleOf(f, e)
	lines := f.Flow(g.terms(e), r.W, style)
	shown := min(len(lines), int(r.H/style.Leading()+0.01))
	place := r.CutBottom(float64(shown) * style.Leading())
	r.CutBottom(gap)
	if shown < len(lines) {
		f.Tip(place, e.Line.String())
	}
	for _, line := range lines[:shown] {
		f.Runs(place.CutTop(style.Leading()), line, style)
	}
}

func (g Game) styleOf(f *ui.Frame, e render.LogEntry) ui.Style {
	switch {
	case e.Kind == gamecore.PhaseBegan:
		return ui.Strong(12).In(paint.Amber)
	case e.Kind == gamecore.Said:
		return ui.Style{Font: ui.Italic, Size: 12, Colour: paint.Cream}
	case e.Kind == gamecore.Shown, e.Kind == gamecore.Won:
		return ui.Strong(12)
	case e.Roll != nil && g.board().News(e.Roll, g.Viewer) != gamecore.NoNews:
		return ui.Plain(12).In(render.Mix(paint.Cream, f.DisplayColour(gameui.NewsColour(g.board().News(e.Roll, g.Viewer))), 0.7))
	case isTrivia(e):
		return ui.Quiet(12)
	}
	return ui.Plain(12)
}
