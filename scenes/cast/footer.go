package cast

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func (sc *Scene) showFooter(f *ui.Frame, r ui.Rect) {
	next := func(width, gap float64) ui.Rect {
		place := r.CutLeft(width)
		r.CutLeft(gap)
		return place
	}
	done := ui.Button{Label: "Done", Main: true, Size: 18, Command: ui.Cancel}
	if !sc.cast.Legal() {
		done = ui.Button{Label: "Leave as a draft", Size: 15, Command: ui.Cancel, Help: "The cast is kept as it is, but cannot play until it is legal."}
	}
	if f.Button(r.CutRight(200), done) {
		sc.back()
	}
	budget, refusal := sc.typedBudget()
	if f.Button(next(130, 8), ui.Button{Label: "Random cast", Help: "Draws a legal cast, within the budget.", Refusal: refusal}) {
		sc.random(budget)
	}
	if sc.priced() {
		f.Text(next(20, 4), "for", ui.Plain(14))
		f.MenuField(next(74, 6).Inset(0, 4), &sc.budget, ui.Field{Name: "budget", MaxLength: 6, Numeric: true})
		f.Text(next(46, 20), sc.cast.Currency, ui.Plain(14))
	}

	ready := ui.Button{Label: "Ready cast", Help: "Goes back to the cast that comes with the episode."}
	if !sc.cast.Custom {
		ready.Help, ready.Refusal = "", "This is the ready cast."
	}
	if f.Button(next(112, 6), ready) {
		sc.replace(lineup.SideCast{})
	}
	empty := ui.Button{Label: "Dismiss all", Help: "Starts again with nobody."}
	if len(sc.members()) == 0 {
		empty.Help, empty.Refusal = "", "There is nobody in the cast."
	}
	if f.Button(next(112, 6), empty) {
		sc.replace(sc.newCast(nil))
	}
	undo := ui.Button{Label: "Undo", Command: ui.Undo}
	if len(sc.history) == 0 {
		undo.Refusal = "Nothing has changed yet."
	}
	if f.Button(next(112, 26), undo) {
		sc.undo()
	}
	if f.Button(next(112, 6), ui.Button{Label: "Save", Command: ui.Save, Help: "Keeps the cast in a file, legal or not."}) {
		sc.save()
	}
	if f.Button(next(130, 0), ui.Button{Label: "Saved casts", Help: "Loads or deletes a saved cast."}) {
		sc.openLibrary()
	}
}

// newCast returns a cast of the given members. It keeps the title, unless a saved cast has that.
func (sc *Scene) newCast(members []maps.Member) lineup.SideCast {
	c := sc.cast.SideCast
	if c.Origin.Path != "" {
		c.Title, c.Origin = "", store.CastOrigin{}
	}
	c.Models, c.Custom = members, true
	return c
}

// replace swaps the whole cast for another.
func (sc *Scene) replace(c lineup.SideCast) {
	sc.panes.members = ui.ScrollState{}
	sc.panes.options = ui.ScrollState{}
	sc.chosen = 0
	sc.set(c, "")
	sc.hiring = len(sc.choices) == 0
}

// priced reports whether models cost anything under these rules.
func (sc *Scene) priced() bool { return sc.cast.Currency != "" }

func (sc *Scene) usualBudget() string {
	return strconv.Itoa(int(cmp.Or(sc.cast.Budget, sc.cast.Total)))
}

func (sc *Scene) typedBudget() (budget maps.Ratings, refusal string) {
	n, err := strconv.Atoi(strings.TrimSpace(sc.budget))
	if sc.priced() && (err != nil || n < 1) {
		return 0, "Type the budget as a whole number, such as 150."
	}
	return maps.Ratings(n), ""
}

func (sc *Scene) random(budget maps.Ratings) {
	members := sc.drawCast(budget)
	limit := sc.cast.Budget
	if limit > 0 && budget > limit {
		budget = limit
		sc.app.Notify(fmt.Sprintf("This episode allows at most %d %s.", limit, sc.cast.Currency))
	}
	if len(members) == 0 {
		sc.app.Notify(fmt.Sprintf("No legal cast can be had for %d %s, so yours is unchanged.", budget, sc.cast.Currency))
		return
	}
	sc.replace(sc.newCast(members))
}

// drawCast returns a random cast. It tries a few times for one that has somebody for each of the story's parts.
func (sc *Scene) drawCast(budget maps.Ratings) []maps.Member {
	const tries = 20
	c := maps.Cast{Side: sc.info.ID}
	for range tries {
		c.Models = sc.lineup.Rules.Casting().RandomCast(sc.lineup.Episode(), sc.side, budget, gamecore.Seed(rand.Uint64()))
		if len(c.Models) == 0 || len(sc.lineup.Original.MissingParts(c)) == 0 {
			break
		}
	}
	return c.Models
}
