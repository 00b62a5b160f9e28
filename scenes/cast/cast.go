// Package cast is the screen where one side's cast is built. What can be hired,
// what it costs and what is legal are all the ruleset's to say.
package cast

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the cast builder. Every change goes straight into the lineup.
type Scene struct {
	app    *app.App
	lineup *lineup.Lineup
	side   gamecore.Side
	info   gamecore.SideInfo
	cast   *lineup.PricedCast
	back   func()

	// chosen indexes the member being worked on, if there is any, and choices are its options.
	chosen  int
	choices []gamecore.ChoiceGroup
	// unspent counts the free upgrades that each member has yet to take.
	unspent []int
	// hiring shows the roles in place of the options, and glimpsed is the one last pointed at.
	hiring        bool
	previewedRole int
	// budget is what is typed for a random cast.
	budget string

	// history holds the casts to undo to. typing names the field that made the latest change, so
	// that a name is undone whole.
	history []lineup.SideCast
	typing  string

	panes    struct{ members, roles, options, sheet ui.ScrollState }
	library  *library
	question *ui.Question
	rulebook *reference.Book
}

// New returns the builder. It calls back when the player has done.
func New(a *app.App, l *lineup.Lineup, side gamecore.Side, back func()) *Scene {
	sc := &Scene{
		app: a, lineup: l, side: side, info: l.Rules.Sides()[side], cast: l.Cast(side), back: back,
		rulebook: reference.New(l.Rules.Reference()),
	}
	sc.budget = sc.usualBudget()
	sc.choose(0)
	sc.hiring = len(sc.choices) == 0
	return sc
}

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	sc.app.DrawBackdrop(0.4)
	asking := sc.question
	f.InputBlocked = sc.rulebook.IsOpen() || sc.library != nil || asking != nil
	if f.InputBlocked {
		sc.describe(f)
	} else {
		f.Menu("cast", func() { sc.describe(f) })
	}
	switch {
	case asking != nil:
		f.Ask(asking, func() { sc.question = nil })
	case sc.library != nil:
		sc.showLibrary(f)
	default:
		sc.rulebook.Update(f)
	}
}

func (sc *Scene) describe(f *ui.Frame) {
	const gap = 10
	r := f.Window.Centred(min(f.Window.W-32, 1480), min(f.Window.H-24, 900))
	sc.showFooter(f, r.CutBottom(44))
	r.CutBottom(gap)
	sc.showHeader(f, r.CutTop(66))
	r.CutTop(gap)
	sc.showMembers(f, panel(f, r.CutLeft(340)))
	r.CutLeft(gap)
	sheet := panel(f, r.CutRight(max(286, r.W*0.3)))
	r.CutRight(gap)
	sc.showTabs(f, panel(f, r))
	sc.showSheet(f, sheet)
}

func panel(f *ui.Frame, r ui.Rect) ui.Rect {
	f.Card(r)
	r = r.Inset(14, 14)
	r.W += 8 // a scroll bar may use the margin
	return r
}

func (sc *Scene) members() []maps.Member { return sc.cast.Cast.Models }

// choose selects a member, or shows the roles if the cast is empty.
func (sc *Scene) choose(i int) {
	i = max(min(i, len(sc.members())-1), 0)
	if i != sc.chosen {
		sc.panes.options = ui.ScrollState{}
		sc.panes.sheet = ui.ScrollState{}
		sc.typing = ""
	}
	sc.chosen, sc.choices = i, nil
	sc.countUnspent()
	if len(sc.members()) == 0 {
		sc.hiring = true
		return
	}
	sc.choices = sc.lineup.Rules.Casting().Choices(sc.members()[i])
}

func (sc *Scene) countUnspent() {
	sc.unspent = make([]int, len(sc.members()))
	for i, m := range sc.members() {
		for _, group := range sc.lineup.Rules.Casting().Choices(m) {
			sc.unspent[i] += group.Unspent
		}
	}
}

// set replaces the cast in a way that can be undone. A change that was typed names its field.
func (sc *Scene) set(c lineup.SideCast, field string) {
	if field == "" || field != sc.typing {
		sc.history = append(sc.history, sc.cast.SideCast)
	}
	sc.typing = field
	sc.lineup.Set(sc.side, c)
	sc.choose(sc.chosen)
}

func (sc *Scene) undo() {
	last := len(sc.history) - 1
	sc.lineup.Set(sc.side, sc.history[last])
	sc.history, sc.typing = sc.history[:last], ""
	sc.choose(sc.chosen)
}

// splice replaces the members from i up to j.
func (sc *Scene) splice(i, j int, field string, others ...maps.Member) {
	c := sc.cast.SideCast
	c.Models = slices.Concat(c.Models[:i], others, c.Models[j:])
	c.Custom = true
	sc.set(c, field)
}

// recount changes how many there are of a member, and removes it at zero.
func (sc *Scene) recount(i, by int) {
	m := sc.members()[i]
	m.Count = min(m.Count+by, maps.MaxModels)
	if m.Count > 0 {
		sc.splice(i, i+1, "", m)
		return
	}
	if i < sc.chosen {
		sc.chosen--
	}
	sc.splice(i, i+1, "")
}
