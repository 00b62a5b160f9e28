package checks

import (
	"slices"

	"deadair/maps"
)

// checkFeedback warns of repeating triggers that keep each other going. A counter that
// something takes from can stop them, and one trigger that feeds itself is only a clock.
func (o *outlook) checkFeedback() {
	fedBy := make([][]int, len(o.beats))
	for i := range o.beats {
		if o.beats[i].repeats && o.first[i] > 0 {
			fedBy[i] = o.feeders(o.beats[i].when)
		}
	}
	for _, ring := range rings(fedBy) {
		if len(ring) > 1 {
			o.warn(o.beats[ring[0]].key, nil, o.listed(ring)+" feed each other: they repeat, and each brings about what another waits for, turn after turn")
		}
	}
}

// feeders lists the beats that help some conditions to hold, for good.
func (o *outlook) feeders(list []maps.Condition) (beats []int) {
	for i := range list {
		switch c := &list[i]; {
		case c.Kind == maps.IfAny || c.Kind == maps.IfAll:
			beats = append(beats, o.feeders(c.Parts)...)
		case c.Kind == maps.IfFired:
			beats = append(beats, o.awaited(c))
		case c.Kind == maps.IfCounter && o.lowest[c.Thing] == 0:
			beats = append(beats, o.doers[deed{maps.DoAdd, c.Thing}]...)
		case c.Kind == maps.IfIn:
			for _, j := range o.named[c.Who] {
				if b := &o.bands[j]; b.wave != nil && b.wave.Zone == c.Zone {
					beats = append(beats, b.by)
				}
			}
		}
	}
	return beats
}

// rings finds the sets of nodes in a graph that all lead to each other, by Tarjan's
// method. One node is a ring if it leads to itself. Each is sorted, and so is the list.
func rings(edges [][]int) (found [][]int) {
	const settled = -1
	// depth is a node's place on the stack, from 1.
	depth := make([]int, len(edges))
	var stack []int
	var visit func(n int) (lowest int)
	visit = func(n int) (lowest int) {
		stack = append(stack, n)
		depth[n] = len(stack)
		lowest = depth[n]
		for _, next := range edges[n] {
			if depth[next] == 0 {
				lowest = min(lowest, visit(next))
			} else if depth[next] != settled {
				lowest = min(lowest, depth[next])
			}
		}
		if lowest < depth[n] {
			return lowest
		}
		ring := slices.Sorted(slices.Values(stack[lowest-1:]))
		stack = stack[:lowest-1]
		for _, member := range ring {
			depth[member] = settled
		}
		if len(ring) > 1 || slices.Contains(edges[n], n) {
			found = append(found, ring)
		}
		return lowest
	}
	for n := range edges {
		if depth[n] == 0 {
			visit(n)
		}
	}
	slices.SortFunc(found, slices.Compare)
	return found
}
