package generate

import (
	"cmp"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// The themes that are built from the town kit. They have no missions of their own.
const (
	MainStreet Theme = "main street"
	Farm       Theme = "farm"
	Motel      Theme = "motel"
	Hospital   Theme = "hospital"
	Mall       Theme = "mall"
)

// LocationThemes lists the themes that a [Location] can have.
func LocationThemes() []Theme {
	return append([]Theme{MainStreet, Farm, Motel, Hospital, Mall}, Themes()...)
}

var posters = map[Theme]maps.Motif{
	MainStreet: "street", Farm: "scarecrow", Motel: "roadside", Hospital: "hospital", Mall: "street", Woods: "forest", Graveyard: "cemetery", Hamlet: "siege",
}

// Location is a table with both casts on it, for which a task has yet to be written. The living
// start at one end of a road, and the dead in the far half. More of those drift in from the flanks.
type Location struct {
	*maps.Episode
	// Dice go on from where the table left them.
	Dice
	// Name is what the place is called.
	Name string
	// WayIn and WayOut are the ends of the road, and Middle is on it between them.
	WayIn, Middle, WayOut physics.Point
	// Clearing is open ground, away from the start.
	Clearing physics.Point
	// Buildings has the furthest from WayIn first.
	Buildings []Building
}

// Building is one that can be walked into.
type Building struct {
	// Name has no article, as in "police station".
	Name   string
	Inside physics.Point
}

// NewLocation returns a location, or nil if the theme is not one of [LocationThemes].
func NewLocation(c *Casting, theme Theme, seed Seed) *Location {
	s, ok := theme.setting()
	if !ok {
		return nil
	}
	l := newLot(c, s, theme, seed)
	l.Poster = posters[theme]
	l.cast(100)
	start := l.wayIn.at(-2*inch, 0)
	l.brief(survivors, "", l.circle("way-in", start, 3*inch))
	l.brief(zombies, "", l.ambush()...)
	l.Spawns = []maps.Spawn{{ID: "stragglers", Side: zombies, Zones: l.flanks(), Clear: 8 * inch, Ratings: slices.Clone(c.Trickle)}}
	at := &Location{Episode: l.Episode, Dice: l.Dice, Name: l.place, WayIn: start, WayOut: l.wayOut.origin, Clearing: l.clearing()}
	at.Middle = start.Toward(at.WayOut, start.Dist(at.WayOut)/2)
	s.dress(l)

	for _, h := range l.houses {
		at.Buildings = append(at.Buildings, Building{h.name, h.centre()})
	}
	slices.SortStableFunc(at.Buildings, func(a, b Building) int { return cmp.Compare(b.Inside.Dist(start), a.Inside.Dist(start)) })
	spots := []*physics.Point{&at.WayIn, &at.Middle, &at.WayOut, &at.Clearing}
	for i := range at.Buildings {
		spots = append(spots, &at.Buildings[i].Inside)
	}
	l.turn(spots...)
	return at
}

// clearing returns the vacant ground, or else finds some past the first third of the table. It
// keeps the scenery off it. If there is none, the road will do.
func (l *lot) clearing() physics.Point {
	const tries, radius = 200, 3 * inch
	for try := 0; try < tries && l.vacant == nil; try++ {
		at := physics.Point{X: l.length(tableSide/3, tableSide-5*inch), Y: l.length(5*inch, tableSide-5*inch)}
		if l.free(at, radius) {
			l.vacant = &at
		}
	}
	at := *cmp.Or(l.vacant, new(l.wayOut.at(-8*inch, 0)))
	l.take(at, radius+3*inch/2)
	return at
}
