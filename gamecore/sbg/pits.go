package sbg

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
	"deadair/physics"
)

const (
	askPit gamecore.QuestionID = "pit"
	hide   gamecore.Verb       = "hide"

	pitCount  = 3
	pitRadius = 3 * physics.Inch / 2
	// A pit lies at least pitDepth from the south edge, pitVerge from the others, and pitGap from the next.
	pitDepth, pitVerge, pitGap = 18 * physics.Inch, 4 * physics.Inch, 12 * physics.Inch
	// wakeRange is how near a living model must come to wake one.
	wakeRange = 6 * physics.Inch
)

// pit is a secret until it wakes. Then it has a model.
type pit struct {
	At    physics.Point    `json:"at"`
	Model gamecore.ModelID `json:"model,omitempty"`
	// Stirred is set once a living model has come near, and Woke is the turn in which it woke.
	Stirred bool `json:"stirred,omitempty"`
	Woke    int  `json:"woke,omitempty"`
	// Given counts its zombies.
	Given int `json:"given,omitempty"`
}

func pitAt(at physics.Point) physics.Base { return physics.Base{At: at, Radius: pitRadius} }

// checkSite says why no pit could ever be on a spot.
func (g *game) checkSite(terrain *physics.Scene, at physics.Point) gamecore.Refusal {
	switch in, zoned := g.Scenario.InOwnZone(dead, physics.StandardBase(at)); {
	case zoned && !in:
		return "A pit must be in the zombies' ground."
	case !zoned && g.fromSouth(pitAt(at)) < pitDepth:
		return `A pit must be at least 18" from the south edge.`
	case !g.Layout.Table.Area().Grown(-pitVerge - pitRadius).Holds(at):
		return `A pit must be at least 4" from every edge.`
	case !terrain.Fits(pitAt(at)) || g.Layout.Table.In(at, physics.Building) != 0:
		return "A pit needs open ground."
	}
	return ""
}

// checkSpacing says why the next pit cannot be on a site.
func (g *game) checkSpacing(at physics.Point) gamecore.Refusal {
	if slices.ContainsFunc(g.Pits, func(p pit) bool { return tooClose(at, p.At) }) {
		return `Pits must be at least 12" apart.`
	}
	if g.GapTo(living, pitAt(at)) <= wakeRange {
		return `A pit must be more than 6" from the living.`
	}
	return ""
}

// freeSites lists those that the next pit could have.
func (g *game) freeSites() []physics.Point {
	return slices.DeleteFunc(slices.Clone(g.sites), func(at physics.Point) bool { return g.checkSpacing(at) != "" })
}

func tooClose(a, b physics.Point) bool { return physics.Gap(pitAt(a), pitAt(b)) < pitGap }

// roomFor reports whether n more pits can lie on some sites, clear of each other and of those taken.
func roomFor(n int, sites []physics.Point, taken ...physics.Point) bool {
	for i := 0; i < len(sites) && n > 0; i++ {
		at := sites[i]
		if !slices.ContainsFunc(taken, func(p physics.Point) bool { return tooClose(at, p) }) && roomFor(n-1, sites[i+1:], append(taken, at)...) {
			return true
		}
	}
	return n == 0
}

// pitCheck returns the check of a spot for the next pit. That must leave room for the rest, if the table has room for all.
func (g *game) pitCheck() func(physics.Point) gamecore.Refusal {
	sites := g.freeSites()
	left := pitCount - len(g.Pits)
	roomy := roomFor(left, sites)
	return func(at physics.Point) gamecore.Refusal {
		refusal := cmp.Or(g.checkSite(g.Terrain(), at), g.checkSpacing(at))
		if refusal == "" && roomy && !roomFor(left-1, sites, at) {
			return "That would leave no room for the rest of the pits."
		}
		return refusal
	}
}

func (g *game) hidePit() {
	g.Announce(dead, "Pits")
	check := g.pitCheck()
	at, ok := g.askSpot(
		gamecore.Question{ID: askPit, Prompt: fmt.Sprintf("Hide pit %d of %d. The living must not look.", len(g.Pits)+1, pitCount)},
		tabletop.Option(hide, "", "Hide a pit", "pits"),
		slices.DeleteFunc(g.freeSites(), func(at physics.Point) bool { return check(at) != "" }),
	)
	if ok {
		g.Pits = append(g.Pits, pit{At: at})
	}
	if !ok || len(g.Pits) == pitCount {
		g.Step.Seal()
		g.next()
	}
}

// stir notes the pits that a living model passes near. Nothing shows until the move phase is over.
func (u unit) stir(r physics.Route) {
	for i := range u.g.Pits {
		if _, near := r.Enters(u.g.Pits[i].At, pitRadius+u.Base.Radius+wakeRange); near {
			u.g.Pits[i].Stirred = true
		}
	}
}

// wakeStirred shows the pits that the living have passed near, or are near now, however they came there.
func (g *game) wakeStirred() {
	g.Step.Seal()
	for _, u := range g.company(nil) {
		g.search(u.Base, wakeRange)
	}
	for i, p := range g.Pits {
		if p.Stirred || g.GapTo(living, pitAt(p.At)) <= wakeRange {
			g.wake(i, "The ground gives way: a plague pit!")
		}
	}
}

// wake puts a pit on the table, and any zombie that stood there beside it.
func (g *game) wake(i int, news string) {
	p := &g.Pits[i]
	if p.Model != 0 {
		return
	}
	p.Model = g.AddModel(dead, maps.Member{Profile: plaguePit})
	p.Woke = g.Board.Turn
	g.Unit(p.Model).Emit(gamecore.Event{Kind: gamecore.Placed, At: p.At, Facing: north, Rule: "pits", Text: news})
	for _, z := range g.zombies() {
		if !physics.Overlap(z.Base, pitAt(p.At)) {
			continue
		}
		if at, ok := g.Crowd(z.ID, nil).FreeSpot(z.Base, nil); ok {
			z.Emit(gamecore.Event{Kind: gamecore.Pushed, Path: []physics.Point{z.Base.At, at}, Facing: z.Facing})
		} else {
			z.Pose(gamecore.Removed, "pits", "{model} falls back in.")
		}
	}
}

// openPits lists those that are awake and not closed.
func (g *game) openPits() (open []unit) {
	for _, p := range g.Pits {
		if p.Model != 0 && g.Board.Model(p.Model).InPlay() {
			open = append(open, g.Unit(p.Model))
		}
	}
	return open
}

// Demands implements [gamecore.Demanding].
func (g *game) Demands() (d gamecore.Demands) {
	if len(g.Pits) < pitCount {
		d.Unmet = append(d.Unmet, maps.Problem{Key: "side", Cause: fmt.Sprintf(
			`the zombies have room for only %d of their %d pits, and the rest count as closed: each needs open ground 12" from the next`, len(g.Pits), pitCount)})
	}
	for _, p := range g.Pits {
		d.Ways = append(d.Ways, gamecore.Destination{Name: "a place where a pit can be hidden", Spots: []physics.Point{p.At}})
	}
	return d
}
