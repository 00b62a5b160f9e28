package checks

import (
	"fmt"

	"deadair/maps"
	"deadair/physics"
)

// place is somewhere that the story needs a model to get to.
type place struct {
	// key is the path in the file of the thing that is there, and name is as in `the item "Keys"`.
	key, name string
	at        physics.Point
	// parts are those of the table at the start.
	parts parts
}

type placeKey struct {
	reference
	level  physics.Storeys
	within physics.Length
	// sight is the scene in which a post is to be seen, if it is.
	sight *physics.Scene
}

// place returns one that is remembered, or else that find works out.
func (p *plot) place(key placeKey, find func() place) *place {
	if p.places[key] == nil {
		p.places[key] = new(find())
	}
	return p.places[key]
}

// everyLevel stands for the ground and all roofs.
const everyLevel = anyRoof + 1

func (p *plot) zone(id maps.ID, level physics.Storeys) *place {
	return p.place(placeKey{reference: reference{maps.AZone, id}, level: level}, func() place {
		key, at := p.zoneAt(id)
		zone := place{key: key, name: fmt.Sprintf("the zone %q", id), at: *at}
		patches := p.patches(p.land.radius, id)
		if level == everyLevel {
			zone.parts = p.land.partsOf(patches...).add(p.land.roofsOf(anyRoof, patches))
		} else {
			zone.parts = p.land.partsOn(level, patches...)
		}
		return zone
	})
}

// marker returns the place of an item that is not hidden, a switch or a search.
func (p *plot) marker(noun maps.Noun, id maps.ID) *place {
	return p.place(placeKey{reference: reference{noun, id}}, func() place {
		i := p.index[reference{noun, id}]
		key := fmt.Sprintf("%s[%d]", noun, i)
		if noun == maps.ASearch {
			search := &p.Searches[i]
			return place{key, "the place to search " + called(search.Name, id), p.layout.SearchSpot(search), p.searching(p.land, search)}
		}
		if noun == maps.ASwitch {
			lever := &p.Switches[i]
			return place{key, "the switch " + called(lever.Name, id), lever.At, p.land.touching(lever.At, lever.Level)}
		}
		it := &p.Items[i]
		return place{key, "the item " + called(it.Name, id), it.At, p.land.touching(it.At, it.Level)}
	})
}

func (b *band) postBase() physics.Base {
	return physics.Base{At: b.post.At, Radius: b.force.hire(b.post.Profile).radius, Level: b.post.Level}
}

func (b *band) postPlace(from parts) place {
	return place{b.key, "the post " + called(b.post.Name, b.post.ID), b.post.At, from}
}

// around returns where a model is within some distance of a waiting post, even through a wall.
func (p *plot) around(b *band, gap physics.Length) *place {
	return p.place(placeKey{reference: reference{maps.APost, b.post.ID}, within: gap}, func() place {
		// The stops are only a sample of the ground, so one that is nearly close enough will do.
		reach := gap + b.postBase().Radius + p.land.radius + stopPitch/2
		return b.postPlace(p.land.partsOn(b.post.Level, spotPatches([]physics.Point{b.post.At}, reach)...))
	})
}

// lookouts returns where a waiting post can be seen from, within some distance unless that is zero.
func (p *plot) lookouts(b *band, gap physics.Length, scene *physics.Scene) *place {
	return p.place(placeKey{reference: reference{maps.APost, b.post.ID}, within: gap, sight: scene}, func() place {
		post := b.postBase()
		if gap == 0 {
			gap = 2 * maps.MaxTable
		}
		view := patch{Box: physics.Around(post.At).Grown(gap + post.Radius + p.land.radius + stopPitch), holds: func(from physics.Base) bool {
			return physics.Within(from, post, gap+stopPitch/2) && scene.Sight(from, post) != physics.Hidden
		}}
		return b.postPlace(p.land.partsOf(view).add(p.land.roofsOf(anyRoof, []patch{view})))
	})
}
