package maps

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deadair/physics"
)

// PieceName returns what to call a piece after "the". No two doors, windows or
// sections of fortifiable fence share a name.
func (l *Layout) PieceName(id physics.PieceID) string { return l.names()[id-1] }

// nameAll names the pieces. An opening that the episode has not named is known by its wall, as
// in "north window", and then by as much more as it takes: its building, and its place on the wall.
func (l *Layout) nameAll() []string {
	names := make([]string, len(l.Pieces))
	var openings []opening
	for i := range l.Pieces {
		piece := &l.Pieces[i]
		names[i] = piece.plainName()
		if piece.Kind == physics.Door || piece.Kind == physics.Window || piece.Fortifiable {
			openings = append(openings, l.openingAt(i))
		}
	}
	for _, alike := range groupBy(openings, func(o opening) string { return o.name }) {
		walls := groupBy(alike, func(o opening) physics.PieceID { return o.building })
		for _, wall := range walls {
			l.nameAlong(wall, len(walls) > 1)
			for _, o := range wall {
				names[o.index] = o.name
			}
		}
	}
	for _, alike := range groupBy(openings, func(o opening) string { return names[o.index] }) {
		for n, o := range alike[1:] {
			names[o.index] += " (" + strconv.Itoa(n+2) + ")"
		}
	}
	return names
}

func (t *Terrain) plainName() string {
	switch {
	case t.Name != "":
		return strings.TrimPrefix(strings.ToLower(t.Name), "the ")
	case t.Fortifiable:
		return "fence"
	case t.Kind == physics.Prop || t.Kind == physics.Obstacle:
		return ID(t.Style).InWords()
	}
	return string(t.Kind)
}

// opening is a door, a window or a section of fence that is being named.
type opening struct {
	index  int
	name   string
	middle physics.Point
	// upright is set if it runs more north to south than east to west.
	upright  bool
	building physics.PieceID
}

func (l *Layout) openingAt(index int) opening {
	const step = physics.Inch / 2
	piece := &l.Pieces[index]
	box := physics.Around(piece.Points...)
	o := opening{index: index, name: piece.plainName(), middle: box.Middle(), upright: box.Hi.Y-box.Lo.Y > box.Hi.X-box.Lo.X}
	across, first, second := physics.Point{Y: step}, North, South
	if o.upright {
		across, first, second = physics.Point{X: step}, West, East
	}
	before := l.Table.In(o.middle.Sub(across), physics.Building)
	after := l.Table.In(o.middle.Add(across), physics.Building)
	o.building = cmp.Or(after, before)
	offCentre := o.middle.Sub(l.Table.Area().Middle())
	switch {
	case piece.Name != "":
	case before != 0 && after != 0:
		o.name = cmp.Or(l.roomBetween(o.middle.Sub(across), o.middle.Add(across)), "inner") + " " + o.name
	case after != 0, before == 0 && offCentre.X*across.X+offCentre.Y*across.Y < 0:
		o.name = string(first) + " " + o.name
	default:
		o.name = string(second) + " " + o.name
	}
	return o
}

// roomBetween names a floor that lies under one of two spots and not the other, if the episode has named one.
func (l *Layout) roomBetween(a, b physics.Point) string {
	for i := range l.Pieces {
		floor := &l.Pieces[i]
		if area := physics.Polygon(floor.Points); floor.Kind == physics.Road && floor.Name != "" && area.Contains(a) != area.Contains(b) {
			return floor.plainName()
		}
	}
	return ""
}

// nameAlong tells apart the openings of one wall, as the screen shows them.
func (l *Layout) nameAlong(wall []opening, withBuilding bool) {
	places := []string{"left ", "middle ", "right "}
	along := func(o opening) physics.Length { return o.middle.X }
	if wall[0].upright {
		places = []string{"upper ", "middle ", "lower "}
		along = func(o opening) physics.Length { return o.middle.Y }
	}
	slices.SortStableFunc(wall, func(a, b opening) int { return cmp.Compare(along(a), along(b)) })
	for i := range wall {
		o := &wall[i]
		if withBuilding && o.building != 0 && l.Piece(o.building).Name != "" {
			o.name += " of the " + l.Piece(o.building).plainName()
		}
		switch len(wall) {
		case 1:
		case 2:
			o.name = places[2*i] + o.name
		case 3:
			o.name = places[i] + o.name
		default:
			o.name = ordinal(i+1) + " " + o.name
		}
	}
}

// ordinal writes a place in a row, as in "2nd".
func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// groupBy splits a list into the runs that share a key, in the order in which the keys first appear.
func groupBy[T any, K comparable](list []T, key func(T) K) (groups [][]T) {
	index := map[K]int{}
	for _, v := range list {
		i, seen := index[key(v)]
		if !seen {
			i = len(groups)
			index[key(v)] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], v)
	}
	return groups
}
