package checks

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func (p *plot) item(id maps.ID) *maps.Item { return &p.Items[p.index[reference{maps.AnItem, id}]] }

// finding is for anyone to come by an item. One hiding place within reach is enough.
func (o *outlook) finding(id maps.ID) (first *snag) {
	it := o.item(id)
	switch {
	case o.done[deed{maps.DoGive, id}]:
		return nil
	case id == o.withheld:
		return &snag{kind: itemWithheld, thing: id}
	case len(it.HiddenIn) == 0:
		first = o.reaching(theLiving, o.marker(maps.AnItem, id))
	}
	for _, search := range slices.Backward(it.HiddenIn) {
		first = o.reaching(theLiving, o.marker(maps.ASearch, search))
		if first == nil {
			break
		}
	}
	if first != nil {
		first.thing = id
	}
	return first
}

// fetching is [outlook.finding] for all of some items.
func (o *outlook) fetching(needs []maps.ID) *snag {
	for _, id := range needs {
		if s := o.finding(id); s != nil {
			return s
		}
	}
	return nil
}

func (o *outlook) working(id maps.ID) *snag {
	if s := o.reaching(theLiving, o.marker(maps.ASwitch, id)); s != nil {
		return s
	}
	return o.fetching(o.Switches[o.index[reference{maps.ASwitch, id}]].Needs)
}

// holding lets anyone have an item that a trigger hands out, and any of the living one that another could drop for them.
func (o *outlook) holding(who maps.Who, id maps.ID) *snag {
	if o.done[deed{maps.DoGive, id}] {
		return nil
	}
	if s := o.mustering(who, 1); s != nil {
		return s
	}
	if len(o.crowd(who).sides) == 0 {
		return &snag{kind: notLiving, who: who, thing: id}
	}
	return o.finding(id)
}

// bringing is for an item to be in a zone.
func (o *outlook) bringing(id, zone maps.ID) *snag {
	it := o.item(id)
	region := o.layout.Zone(zone)
	if o.done[deed{maps.DoGive, id}] || len(it.HiddenIn) == 0 && region.Holds(physics.Base{At: it.At, Radius: gamecore.ItemRadius}) {
		return nil
	}
	if s := o.finding(id); s != nil {
		return s
	}
	s := o.reaching(theLiving, o.zone(zone, everyLevel))
	if s != nil && o.isNeededIn(id, region) {
		return nil
	}
	return s
}

// isNeededIn reports whether an item counts as in a zone once it is delivered to an exit or a switch.
func (s *checker) isNeededIn(item maps.ID, zone *maps.Region) bool {
	return slices.ContainsFunc(s.Exits, func(x maps.Exit) bool {
		return slices.Contains(x.Needs, item) && (x.Across > 0 || zone.Holds(physics.StandardBase(s.layout.Zone(x.Zone).Centre())))
	}) || slices.ContainsFunc(s.Switches, func(lever maps.Switch) bool {
		return slices.Contains(lever.Needs, item) && zone.Holds(physics.StandardBase(lever.At))
	})
}
