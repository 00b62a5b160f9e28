package between

import (
	"fmt"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// tonightPage announces the next episode: what is said before it, who is in it, and what they are up against.
type tonightPage struct {
	story ui.ScrollState
	bill  seasonui.Note
}

func (*tonightPage) backdrop(sc *Scene) (*maps.Episode, float64) {
	return sc.season().Upcoming().Episode, 0.95
}

func (*tonightPage) onward(sc *Scene) (ui.Button, func()) {
	n := sc.season().Aired() + 1
	switch {
	case sc.saved.PlayingErr != nil:
		return ui.Button{Label: fmt.Sprintf("Episode %d is damaged", n), Detail: "See what can be done"}, sc.askAboutDamage
	case sc.saved.Playing != nil:
		return ui.Button{Label: fmt.Sprintf("Carry on episode %d", n)}, sc.resume
	}
	return ui.Button{Label: fmt.Sprintf("Play episode %d", n)}, sc.begin
}

func (sc *Scene) begin() {
	g, err := sc.saved.Begin()
	if sc.report("The episode could not start", err) {
		sc.app.StartEpisode(g)
	}
}

func (sc *Scene) resume() {
	g, err := sc.saved.Resume()
	if sc.report("The episode could not be carried on", err) {
		sc.app.StartGame(g)
	}
}

func (sc *Scene) askAboutDamage() {
	sc.question = &ui.Question{
		Title: "The episode cannot be carried on",
		Text:  sc.saved.PlayingErr.Error() + ". Any other save of it, under Load, will carry it on. If you start again, the damaged file is kept among the saves.",
		Answers: []ui.Answer{
			{Label: "Load", Then: func() { sc.app.Open.Load(func() { sc.app.Show(sc) }) }},
			{Label: "Start it again", Then: sc.begin},
			{Label: "Cancel"},
		},
	}
}

func (p *tonightPage) show(sc *Scene, f *ui.Frame, r ui.Rect) {
	s := sc.season()
	seasonui.Text(f, r.CutLeft(r.W*0.5), &p.story, func(column *ui.Rect) {
		e := s.Upcoming().Episode
		seasonui.Kicker(f, column, fmt.Sprintf("Tonight, episode %d", s.Aired()+1))
		seasonui.Headline(f, column, e.Title)
		column.CutTop(12)
		sc.showLines(f, column, s.Before)
		if len(s.Before) == 0 {
			f.Paragraph(column, e.Synopsis, seasonui.Slanted(17))
		} else if e.Synopsis != "" {
			f.Section(column, "From the listings")
			f.Paragraph(column, e.Synopsis, ui.Quiet(14))
		}
	})
	r.CutLeft(16)
	p.bill.Show(f, r, func(column *ui.Rect) { sc.showBill(f, column) })
}

// showBill says who plays, and against what.
func (sc *Scene) showBill(f *ui.Frame, column *ui.Rect) {
	c := sc.company
	seasonui.Group(f, column, "Starring", c.people(func(m *member) bool { return m.billing == playing || m.billing == joining }))
	for _, note := range billNotes(c) {
		f.Paragraph(column, note, ui.Plain(13))
		column.CutTop(2)
	}
	if unspent := c.unspent(); len(unspent) > 0 && !sc.saved.Begun() {
		sc.showNudge(f, column.CutTop(42).Inset(0, 3), unspent)
	}
}

// showNudge says who has something left to spend. It stops nobody from playing.
func (sc *Scene) showNudge(f *ui.Frame, r ui.Rect, unspent []string) {
	sc.showChooseForMe(f, r.CutRight(140))
	who := unspent[0] + " has"
	if len(unspent) > 1 {
		who = fmt.Sprintf("%d of them have", len(unspent))
	}
	f.Text(r, words.Capitalised(who)+" something left to spend. It keeps.", ui.Strong(13).In(paint.Amber))
}

// billNotes tell of who joins, who sits out, and the horde.
func billNotes(c *company) (notes []string) {
	name := func(label string, wanted func(*member) bool) {
		var names []string
		for _, p := range c.people(wanted) {
			names = append(names, p.Name)
		}
		if len(names) > 0 {
			notes = append(notes, label+": "+words.List(names, "and")+".")
		}
	}
	name("Joining tonight", func(m *member) bool { return m.billing == joining })
	name("Sitting out", func(m *member) bool { return m.billing == resting })
	notes = append(notes, hordeNote(c.roster.Strength, c.roster.Horde))
	name("Walking with it", func(m *member) bool { return m.Condition == gamecore.Walking })
	return notes
}

func hordeNote(strength, horde gamecore.Percent) string {
	if horde == 100 {
		return "The horde is its usual size."
	}
	return fmt.Sprintf("The horde is %d%% of its usual size, as this cast has %d%% of the strength that the episode expects.", horde, strength)
}
