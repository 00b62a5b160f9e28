package draft

import (
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// List is one of an episode's lists of things that have a place on the table.
type List uint8

// The lists.
const (
	Terrain List = iota
	Zones
	Items
	Switches
	// Posts runs through the posts of every side, in order.
	Posts
)

// Noun returns what the episode calls the list's things.
func (l List) Noun() maps.Noun {
	return [...]maps.Noun{Terrain: maps.ATerrain, Zones: maps.AZone, Items: maps.AnItem, Switches: maps.ASwitch, Posts: maps.APost}[l]
}

// Ref names one thing on the table, until something before it is deleted.
type Ref struct {
	List  List
	Index int
}

// Len counts the list's entries.
func (l List) Len(e *maps.Episode) (n int) {
	switch l {
	case Terrain:
		return len(e.Terrain)
	case Zones:
		return len(e.Zones)
	case Items:
		return len(e.Items)
	case Switches:
		return len(e.Switches)
	default:
		for i := range e.Sides {
			n += len(e.Sides[i].Posts)
		}
		return n
	}
}

// All names everything on the table.
func All(e *maps.Episode) (refs []Ref) {
	for l := range Posts + 1 {
		for i := range l.Len(e) {
			refs = append(refs, Ref{l, i})
		}
	}
	return refs
}

// In reports whether the episode has such a thing.
func (r Ref) In(e *maps.Episode) bool { return r.Index >= 0 && r.Index < r.List.Len(e) }

// PostRef names e.Sides[side].Posts[post].
func PostRef(e *maps.Episode, side, post int) Ref {
	for _, s := range e.Sides[:side] {
		post += len(s.Posts)
	}
	return Ref{Posts, post}
}

// Post is the inverse of [PostRef].
func (r Ref) Post(e *maps.Episode) (side, post int) {
	for post = r.Index; post >= len(e.Sides[side].Posts); side++ {
		post -= len(e.Sides[side].Posts)
	}
	return side, post
}

// Points returns, read-only, the points that place the thing. A zone that is
// only near other things has none, and nor has a hidden item.
func (r Ref) Points(e *maps.Episode) []physics.Point {
	switch r.List {
	case Terrain:
		return e.Terrain[r.Index].Points
	case Zones:
		if at := e.Zones[r.Index].At; at != nil {
			return []physics.Point{*at}
		}
		return e.Zones[r.Index].Points
	}
	if r.hidden(e) {
		return nil
	}
	return []physics.Point{*r.spot(e)}
}

// spot returns where an item, a switch or a post stands.
func (r Ref) spot(e *maps.Episode) *physics.Point {
	switch r.List {
	case Items:
		return &e.Items[r.Index].At
	case Switches:
		return &e.Switches[r.Index].At
	}
	return &r.post(e).At
}

func (r Ref) post(e *maps.Episode) *maps.Post {
	side, post := r.Post(e)
	return &e.Sides[side].Posts[post]
}

// IsToken reports whether the thing is an item, a switch or a post, which stand on one spot.
func (r Ref) IsToken() bool { return r.List >= Items }

// Limits is the area in which a file can have points, on the table or off it.
func Limits() physics.Box {
	const overhang = 24 * physics.Inch
	return physics.Box{Hi: physics.Point{X: maps.MaxTable, Y: maps.MaxTable}}.Grown(overhang)
}

// setPoints is the inverse of [Ref.Points]. It clamps the points to [Limits].
func (r Ref) setPoints(e *maps.Episode, points []physics.Point) {
	points = plane.Transform(Limits().Clamp).Apply(points)
	switch {
	case r.List == Terrain:
		e.Terrain[r.Index].Points = points
	case r.IsToken():
		*r.spot(e) = points[0]
	case e.Zones[r.Index].At != nil:
		e.Zones[r.Index].At = new(points[0])
	default:
		e.Zones[r.Index].Points = points
	}
}

// ID returns what the rest of the episode calls the thing, if anything.
func (r Ref) ID(e *maps.Episode) maps.ID { return *r.id(e) }

func (r Ref) id(e *maps.Episode) *maps.ID {
	switch r.List {
	case Terrain:
		return &e.Terrain[r.Index].ID
	case Zones:
		return &e.Zones[r.Index].ID
	case Items:
		return &e.Items[r.Index].ID
	case Switches:
		return &e.Switches[r.Index].ID
	default:
		return &r.post(e).ID
	}
}

// Find returns the thing in the list that has an id.
func (l List) Find(e *maps.Episode, id maps.ID) (Ref, bool) {
	for i := range l.Len(e) {
		if r := (Ref{l, i}); id != "" && r.ID(e) == id {
			return r, true
		}
	}
	return Ref{}, false
}
