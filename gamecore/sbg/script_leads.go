package sbg

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// Leads implements [tactics.Rules]. Unless the story has a better use for the company, each man goes where his wing does.
func (g *game) Leads(mind *tactics.Mind, leads []scenario.Lead) []scenario.Lead {
	if slices.ContainsFunc(leads, func(l scenario.Lead) bool { return l.Exit == nil || g.Episode.ByPoints() }) {
		return leads
	}
	leads = make([]scenario.Lead, 0, g.Count(living))
	for _, w := range g.wings(mind.Brief.Plan) {
		for _, u := range w.men {
			if u.free() == "" && !u.ThisTurn.Walked {
				w.aim.By = u.ID
				leads = append(leads, w.aim)
			}
		}
	}
	return leads
}

// wing is a part of the company that goes its own way. Few can get at one pit, and the others do not wait.
type wing struct {
	men    []unit
	middle physics.Point
	aim    scenario.Lead
}

// wings sends the nearest to each open pit. The rest look for the hidden ones, or else help.
func (g *game) wings(plan gamecore.PlanID) []wing {
	wings := g.dealWings(plan)
	open := g.openPits()
	if plan == fallBack.ID && g.mayFallBack() {
		return g.withdraw(wings, open[0])
	}
	type march struct {
		*wing
		pit unit
	}
	var marches []march
	for i := range wings {
		for _, p := range open {
			marches = append(marches, march{&wings[i], p})
		}
	}
	for _, m := range move.Ranked(marches, func(m march) physics.Length { return m.middle.Dist(m.pit.Base.At) }) {
		if m.idle() && !slices.ContainsFunc(wings, func(w wing) bool { return w.aim.Model == m.pit.ID }) {
			m.attack(m.pit)
		}
	}
	if len(open) == 0 || len(open)+g.pitsClosed() < pitCount {
		g.scout(wings)
	}
	for _, m := range marches {
		if m.idle() {
			m.attack(m.pit)
		}
	}
	return wings
}

// mayFallBack reports whether the company has closed enough pits to win by lasting, and the last is awake.
func (g *game) mayFallBack() bool { return g.pitsClosed() == pitCount-1 && len(g.openPits()) > 0 }

// withdraw sends each wing to the corner that best trades the walk against being far from a pit.
func (g *game) withdraw(wings []wing, from unit) []wing {
	for i := range wings {
		corners := g.Layout.Table.Area().Grown(-pitVerge).Corners()
		move.Ranked(corners, func(at physics.Point) physics.Length { return wings[i].middle.Dist(at) - 2*from.Base.At.Dist(at) })
		wings[i].aim = scenario.Lead{Deed: scenario.GoThere, Heads: 1, Mark: gamecore.Mark{At: corners[0], Label: "far corner"}}
	}
	return wings
}

// dealWings splits the company as evenly as its roster allows. It keeps together where only a blessing will do.
func (g *game) dealWings(plan gamecore.PlanID) []wing {
	const leastWing = 11
	wings := make([]wing, min(max(g.mustered()/leastWing, 1), pitCount))
	switch {
	case g.Plays(consecration) || plan == oneBody.ID:
		wings = wings[:1]
	case plan == twoWings.ID:
		wings = make([]wing, 2)
	}
	for i := range wings {
		wings[i].men = make([]unit, 0, len(g.Span(living))/len(wings)+1)
	}
	for m := range g.InPlay(living) {
		w := &wings[int(m.ID)%len(wings)]
		w.men = append(w.men, g.Unit(m.ID))
	}
	for i := range wings {
		wings[i].middle = middleOf(wings[i].men)
	}
	return slices.DeleteFunc(wings, func(w wing) bool { return len(w.men) == 0 })
}

func (w *wing) idle() bool { return w.aim.Deed == 0 }

func (w *wing) attack(p unit) {
	w.aim = scenario.Lead{Deed: scenario.Attack, Heads: 1, Model: p.ID, Mark: gamecore.Mark{At: p.Base.At}}
}

// scout gives each idle wing its own ground to search.
func (g *game) scout(wings []wing) {
	if !slices.ContainsFunc(wings, func(w wing) bool { return w.idle() }) {
		return
	}
	ground := g.survey()
	for i := range wings {
		if w := &wings[i]; w.idle() {
			at := cmp.Or(ground.claim(w.middle), g.patrol())
			w.aim = scenario.Lead{Deed: scenario.GoThere, Heads: 1, Mark: gamecore.Mark{At: at, Label: "unsearched ground"}}
		}
	}
}
