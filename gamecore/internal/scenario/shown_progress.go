package scenario

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// judgeForPlayer says how an objective stands, to someone who has read its words and not its conditions.
func (s *Scenario) judgeForPlayer(list tests) (p gamecore.Progress, forlorn bool) {
	counts := s.countsOf(stepsOf(list))
	p = gamecore.Progress{Need: 1}
	for _, p = range counts {
		if !p.Holds() {
			break
		}
	}
	return p, s.pastHope(list)
}

// stepsOf lists what must be done for some tests to hold. What must not happen, such as a deadline, is no step.
func stepsOf(list tests) (steps tests) {
	for _, t := range list {
		switch t.Kind {
		case maps.IfAll:
			steps = append(steps, stepsOf(t.parts)...)
		case maps.IfNot, maps.IfAny, maps.IfFired: // a player could not tell what these count
		default:
			steps = append(steps, t)
		}
	}
	return steps
}

// countsOf lists what can be counted among some steps: the number that one asks for, or several of a kind, such as three switches.
func (s *Scenario) countsOf(steps tests) (counts []gamecore.Progress) {
	for i := range steps {
		t := &steps[i]
		p := s.progress(t)
		if p.Need <= 1 {
			p = s.tally(slices.DeleteFunc(slices.Clone(steps), func(other test) bool { return other.Kind != t.Kind || other.Number > 1 }))
		}
		if p.Need > 1 {
			counts = append(counts, p)
		}
	}
	return counts
}

// pastHope is [Scenario.hopeless], and also looks behind the triggers and objectives that some tests wait for.
func (s *Scenario) pastHope(list tests) bool {
	// A test counts as possible while it is being judged, so triggers may wait for one another.
	judged := map[*maps.Condition]bool{}
	var fails func(test) bool
	fails = func(t test) bool {
		if verdict, known := judged[t.Condition]; known {
			return verdict
		}
		judged[t.Condition] = false
		var verdict bool
		switch {
		case t.Kind == maps.IfFired && s.Plot.Triggers[t.index].Times == 0:
			verdict = slices.ContainsFunc(s.story.triggers[t.index], fails)
		case t.Kind == maps.IfWon && s.Plot.Objectives[t.index].Times == 0:
			verdict = slices.ContainsFunc(s.story.objectives[t.index], fails)
		case t.Kind == maps.IfAll:
			verdict = slices.ContainsFunc(t.parts, fails)
		case t.Kind == maps.IfAny:
			verdict = !slices.ContainsFunc(t.parts, func(part test) bool { return !fails(part) })
		default:
			verdict = s.stays(&t, false)
		}
		judged[t.Condition] = verdict
		return verdict
	}
	return slices.ContainsFunc(list, fails)
}
