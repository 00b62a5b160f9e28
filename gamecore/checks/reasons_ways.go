package checks

import (
	"fmt"
	stdmaps "maps"
	"slices"

	"deadair/maps"
)

func newExplainer(o *outlook) *explainer {
	e := &explainer{outlook: o, shut: map[node][]passage{}, ways: map[maps.Who]map[node]passage{}}
	for _, b := range o.barriers {
		for _, p := range o.land.passages[b.id] {
			if from, to := o.part(p.from), o.part(p.to); from != to {
				e.shut[from] = append(e.shut[from], passage{from, to, p.needs})
				e.shut[to] = append(e.shut[to], passage{to, from, p.needs})
			}
		}
	}
	return e
}

func (e *explainer) blameWay(r *reason, s *snag) {
	r.place = s.place
	r.doors = e.doorsBefore(s.who, s.place)
	r.waitsFor = slices.Clone(e.doers[deed{maps.DoGive, s.thing}])
	for _, door := range r.doors {
		r.waitsFor = append(r.waitsFor, e.openers(door)...)
	}
	switch {
	case len(s.place.parts) == 0:
		r.text = "there is no room to stand at " + s.place.name
	case len(r.doors) > 0:
		r.text = fmt.Sprintf("%s cannot get to %s, as the way through %s never opens", e.who(s.who), s.place.name, e.names.Name(maps.ATerrain, r.doors[0]))
	default:
		r.text = fmt.Sprintf("%s cannot get to %s, as no way leads there", e.who(s.who), s.place.name)
	}
	if s.thing != "" && len(e.item(s.thing).HiddenIn) > 0 {
		r.text = fmt.Sprintf("it needs the item %s, and %s", called(e.item(s.thing).Name, s.thing), r.text)
	}
}

// doorsBefore lists the barriers that are left on a short way to a place, the nearest first.
// It is empty if there would be no way without them either.
func (e *explainer) doorsBefore(who maps.Who, goal *place) (doors []maps.ID) {
	ways := e.waysOf(who)
	for _, n := range slices.Sorted(stdmaps.Keys(goal.parts)) {
		for p, ok := ways[e.part(n)]; ok; p, ok = ways[p.from] {
			doors = append(doors, p.needs...)
		}
		if doors != nil {
			break
		}
	}
	slices.Reverse(doors)
	return slices.Compact(slices.DeleteFunc(doors, func(id maps.ID) bool { return e.gone[id] }))
}

// waysOf searches breadth first from where somebody can get to.
func (e *explainer) waysOf(who maps.Who) map[node]passage {
	if e.ways[who] != nil {
		return e.ways[who]
	}
	home := e.crowd(who).parts
	ways := map[node]passage{}
	e.ways[who] = ways
	for queue := slices.Sorted(stdmaps.Keys(home)); len(queue) > 0; queue = queue[1:] {
		for _, p := range e.shut[queue[0]] {
			if _, reached := ways[p.to]; !reached && !home[p.to] {
				ways[p.to] = p
				queue = append(queue, p.to)
			}
		}
	}
	return ways
}
