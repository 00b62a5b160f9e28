package between

import (
	"fmt"

	"deadair/gamecore/season"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// endingPage closes a season, whether it reached an ending, ran out of episodes or lost its whole cast.
type endingPage struct {
	story ui.ScrollState
	roll  seasonui.Note
}

// testCard is what a station shows when it has nothing else.
var testCard = &maps.Episode{Title: "Cancelled", Poster: "test-card", Night: true}

func (*endingPage) backdrop(sc *Scene) (*maps.Episode, float64) {
	if sc.season().Cancelled() {
		return testCard, 0.6
	}
	if ending := sc.season().Ending(); ending != nil && !ending.Good {
		return sc.cover, 0.5
	}
	return sc.cover, 1
}

func (*endingPage) onward(sc *Scene) (ui.Button, func()) {
	return ui.Button{Label: "Start another season"}, func() { sc.app.Open.NewSeason("") }
}

// closing returns the small line over the ending's title, the title, and what is said.
func closing(s *season.Season) (kicker, title string, lines []season.Line) {
	switch ending := s.Ending(); {
	case s.Cancelled():
		return "We apologise for the interruption", "Cancelled", []season.Line{
			{Text: fmt.Sprintf("%s will not be seen at this time. There is nobody left to be in it.", s.Title)},
			{Text: "The station thanks the cast, who stayed at their posts, and asks viewers not to answer the door to them."},
		}
	case ending != nil:
		return "The end", ending.Title, s.Before
	}
	return "That concludes our programmes", "The End", []season.Line{{Text: "Some of them saw the morning. Good night, and lock up."}}
}

func (p *endingPage) show(sc *Scene, f *ui.Frame, r ui.Rect) {
	s := sc.season()
	seasonui.Text(f, r.CutLeft(r.W*0.5), &p.story, func(column *ui.Rect) {
		kicker, title, lines := closing(s)
		seasonui.Kicker(f, column, kicker)
		seasonui.Headline(f, column, title)
		f.Paragraph(column, figures(s), ui.Quiet(14))
		column.CutTop(16)
		sc.showLines(f, column, lines)
	})
	r.CutLeft(16)
	p.roll.Show(f, r, func(column *ui.Rect) {
		seasonui.Group(f, column, "Who lived", sc.company.people((*member).Alive))
		seasonui.Group(f, column, "In memory of", sc.company.people(func(m *member) bool { return !m.Alive() }))
	})
}

// figures sums up a whole run in a line.
func figures(s *season.Season) string {
	var won, kills int
	for i := range s.Played {
		if s.Verdict(&s.Played[i]) == maps.Victory {
			won++
		}
	}
	for _, who := range s.Cast {
		kills += who.Kills
	}
	return fmt.Sprintf("%d of %s won · %d put down", won, words.Count(s.Aired(), "episode"), kills)
}
