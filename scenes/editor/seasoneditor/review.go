package seasoneditor

import (
	"fmt"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// showReview lists the season's problems, each of which leads to its page, or else how its runs go.
func (sc *Scene) showReview(e *edit, column *ui.Rect) {
	e.Section(column, "Checks")
	style := ui.Plain(13).In(ui.ErrorColour())
	for _, p := range e.problems {
		text := words.Sentence(p.Cause)
		r := column.CutTop(e.Height(text, column.W, style))
		column.CutTop(form.Gap)
		if e.Hotspot(r, ui.Button{Label: text, Help: "Go to it."}) {
			sc.show(pageOf(e.season, p))
		}
		e.Paragraph(&r, text, style)
	}
	if len(e.problems) > 0 {
		return
	}
	fewest, most := e.season.Remaining(e.season.Chapters[0].ID)
	length := words.Count(most, "episode")
	if fewest < most {
		length = fmt.Sprintf("%d to %s", fewest, length)
	}
	e.note(column, "Every way leads somewhere. A run is "+length+".")
	e.Section(column, "Balance")
	if e.Button(line(column), ui.Button{Label: "Try it", Help: fmt.Sprintf("Have the computer play %d runs.", meterRuns), Size: 14}) {
		sc.whenSound("The season cannot be played yet", func(s *maps.Season) {
			sc.meter.start(sc.app, s)
			sc.meter.revision = sc.history.Revision()
		})
	}
	if sc.meter.season != nil && sc.meter.revision != sc.history.Revision() {
		e.note(column, "The season has changed since these runs.")
	}
	sc.meter.show(e, column)
}

// pageOf returns the id of the page that a problem is on.
func pageOf(s *maps.Season, p maps.Problem) maps.ID {
	var i int
	if _, err := fmt.Sscanf(p.Key, "episode[%d]", &i); err == nil && i < len(s.Chapters) {
		return s.Chapters[i].ID
	}
	if _, err := fmt.Sscanf(p.Key, "ending[%d]", &i); err == nil && i < len(s.Endings) {
		return s.Endings[i].ID
	}
	return ""
}
