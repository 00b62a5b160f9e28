package checks

import (
	"fmt"

	"deadair/maps"
	"deadair/physics"
)

// checkErrands makes sure that the living can get to the items, the switches and the places to search.
func (s *checker) checkErrands() {
	for i, item := range s.Items {
		if len(item.HiddenIn) == 0 && !s.outlook.done[deed{maps.DoGive, item.ID}] {
			s.checkErrand(fmt.Sprintf("item[%d]", i), item.At, "the item "+called(item.Name, item.ID), func(g *ground) parts { return g.touching(item.At, item.Level) })
		}
	}
	for i, lever := range s.Switches {
		s.checkErrand(fmt.Sprintf("switch[%d]", i), lever.At, "the switch "+called(lever.Name, lever.ID), func(g *ground) parts { return g.touching(lever.At, lever.Level) })
	}
	for i := range s.Searches {
		search := &s.Searches[i]
		s.checkErrand(fmt.Sprintf("search[%d]", i), s.layout.SearchSpot(search), "the place to search "+called(search.Name, search.ID), func(g *ground) parts { return s.searching(g, search) })
	}
}

// checkErrand warns of a place that none of the living can get to, unless the story's checks have said why.
func (s *checker) checkErrand(key string, at physics.Point, what string, place func(*ground) parts) {
	why := ""
	for i := range s.forces {
		if t := &s.forces[i]; !t.undead {
			p := t.sizes()[0]
			why = s.barred(t, p, place(s.ground(p)))
			if why == "" {
				return
			}
		}
	}
	if why != "" && !s.warnedOf(key) {
		s.warn(key, &at, fmt.Sprintf("%s is out of reach: %s", what, why))
	}
}
