package gamecore

import "slices"

// mostMilestones is more than the fights of one crowded turn.
const mostMilestones = 48

// milestone is the state after a step in which a model was hurt or laid low. One answer can
// lead to many, and a screen that is still showing them needs the score at each.
type milestone struct {
	events int
	state  Referee
}

// noteMilestone keeps the state after a step that has just ended, if it is one.
func (g *Game) noteMilestone() {
	telling := func(e Event) bool { return e.Kind == Wounded || e.Kind == Posed }
	if g.imagined || !slices.ContainsFunc(g.events[g.settled:], telling) {
		return
	}
	recent := g.milestones[max(len(g.milestones)-mostMilestones+1, 0):]
	g.milestones = slices.Concat(recent, []milestone{{len(g.events), g.now}})
}

// dropLaterMilestones forgets those that an undo has taken back.
func (g *Game) dropLaterMilestones() {
	g.milestones = slices.DeleteFunc(slices.Clone(g.milestones), func(m milestone) bool { return m.events > g.settled })
}

// GuideBetween returns the guide to the game as it stood after its last casualty between two counts
// of events, and the count at that point. It is nil if there was none, or it was long ago.
func (g *Game) GuideBetween(after, until int) (guide Guide, events int) {
	for _, m := range slices.Backward(g.milestones) {
		if after < m.events && m.events <= until {
			return m.state.Clone(), m.events
		}
	}
	return nil, 0
}
