package checks

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
)

// checkStory works out all that can come of the story, and warns of what cannot.
func (s *checker) checkStory(rules gamecore.Ruleset) {
	s.outlook = newPlot(s, rules).opening().unfold()
	e := newExplainer(s.outlook)
	e.checkBeats()
	e.checkSecrets()
	s.outlook.checkHidingPlaces()
	s.outlook.checkFeedback()
}

// checkBeats warns of those that never happen: first of any that wait for each other,
// then of those that wait for nothing that could help, and last of those that follow from these.
func (e *explainer) checkBeats() {
	reasons := make([]reason, len(e.beats))
	waitsFor := make([][]int, len(e.beats))
	for i := range e.beats {
		if e.first[i] == 0 {
			reasons[i] = e.whyNot(&e.beats[i])
			waitsFor[i] = reasons[i].waitsFor
		}
	}
	told := map[int]bool{}
	for _, ring := range rings(waitsFor) {
		if !e.checkOwnDoors(ring, reasons) && len(ring) > 1 {
			r := &reasons[ring[0]]
			e.warn(r.key, r.at(), e.listed(ring)+" feed each other: each waits for another, so none can be the first")
			for _, i := range ring {
				told[i] = true
			}
		}
	}
	for _, knockOn := range []bool{false, true} {
		for i := range e.beats {
			if e.first[i] == 0 && !told[i] && len(waitsFor[i]) > 0 == knockOn {
				e.warn(reasons[i].key, reasons[i].at(), fmt.Sprintf("%s %s: %s", e.beats[i].name, e.beats[i].never, reasons[i].text))
			}
		}
	}
}

// checkOwnDoors warns of the places that a ring of beats must get to before it opens the way there.
// It reports whether there are any.
func (e *explainer) checkOwnDoors(ring []int, reasons []reason) (found bool) {
	inRing := func(i int) bool {
		_, in := slices.BinarySearch(ring, i)
		return in
	}
	for _, i := range ring {
		r := &reasons[i]
		for _, door := range r.doors {
			openers := e.openers(door)
			opener := slices.IndexFunc(openers, inRing)
			if opener >= 0 && !e.warnedOf(r.place.key) {
				e.warn(r.place.key, r.at(), fmt.Sprintf("%s is locked behind its own door: the way through %s is opened by %s, which cannot fire until somebody gets there",
					r.place.name, e.names.Name(maps.ATerrain, door), e.beats[openers[opener]].name))
			}
			found = found || opener >= 0
		}
	}
	return found
}

// listed names the first few of some beats.
func (p *plot) listed(beats []int) string {
	const mostNamed = 4
	var names []string
	for _, i := range beats[:min(len(beats), mostNamed)] {
		names = append(names, p.beats[i].name)
	}
	if len(beats) > mostNamed {
		names = append(names, fmt.Sprintf("%d more", len(beats)-mostNamed))
	}
	return words.List(names, "and")
}

// checkSecrets warns of an objective that its players could win only by accident.
func (e *explainer) checkSecrets() {
	for i, o := range e.Objectives {
		// A "not" may have held before the last turn.
		lasting := !slices.ContainsFunc(o.Shown, hasNot)
		if lasting && e.happens(maps.AnObjective, o.ID) && !e.mayAll(o.Shown) {
			r := e.whyNotAll(fmt.Sprintf("objective[%d].shown", i), o.Shown)
			e.warn(r.key, r.at(), fmt.Sprintf("the objective %s stays a secret until it is won: %s", called(o.Text, o.ID), r.text))
		}
	}
}

func hasNot(c maps.Condition) bool {
	return c.Kind == maps.IfNot || slices.ContainsFunc(c.Parts, hasNot)
}

// checkHidingPlaces warns of an item that, in some games, is hidden where nobody can get to without it.
// Each item costs another run through the story, so it looks at only so many.
func (o *outlook) checkHidingPlaces() {
	const mostRuns = 50
	start := o.opening()
	runs := 0
	for i, it := range o.Items {
		later := slices.DeleteFunc(slices.Clone(it.HiddenIn), func(search maps.ID) bool { return start.maySearch(search) || !o.maySearch(search) })
		if len(later) == 0 || runs == mostRuns {
			continue
		}
		runs++
		without := o.opening()
		without.withheld = it.ID
		without.unfold()
		if j := slices.IndexFunc(later, func(search maps.ID) bool { return !without.maySearch(search) }); j >= 0 {
			place := o.marker(maps.ASearch, later[j])
			o.warn(fmt.Sprintf("item[%d].hidden_in", i), new(place.at), fmt.Sprintf(
				"the item %s may be locked behind its own door: it can be hidden in %s, and the way there opens only after it is found", called(it.Name, it.ID), place.name))
		}
	}
}

func (o *outlook) maySearch(id maps.ID) bool {
	return o.reaching(theLiving, o.marker(maps.ASearch, id)) == nil
}
