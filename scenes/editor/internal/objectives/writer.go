// Package objectives writes the part of an episode that is not terrain: whole
// objectives, and single things with defaults that work. It knows a ruleset
// only by its vocabulary, and needs no display.
package objectives

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/scoring"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// defaultTurns is the last turn of an episode that has just been given sides.
const defaultTurns = 30

// Writer adds to one episode.
type Writer struct {
	e          *maps.Episode
	rules      gamecore.Ruleset
	vocabulary gamecore.Vocabulary
}

// NewWriter returns a writer that changes e.
func NewWriter(e *maps.Episode, rules gamecore.Ruleset) Writer {
	return Writer{e, rules, rules.Vocabulary()}
}

// AddSides adds those of the ruleset's sides that are missing, each with a ready
// cast and somewhere to start.
func (w Writer) AddSides() {
	for i := w.matchSides(); i < len(w.e.Sides); i++ {
		w.ensureStart(i)
	}
}

// ensureStart gives a side a zone to start in, unless it or the rules have one already.
// The sides share the table from west to east, with open ground between.
func (w Writer) ensureStart(i int) {
	side := &w.e.Sides[i]
	if len(side.Deploy.Zones) > 0 || w.vocabulary.StartingGround || w.info(side.ID).Uncast {
		return
	}
	width := 100 / (3 * len(w.e.Sides))
	from := i * (100 - width) / max(len(w.e.Sides)-1, 1)
	w.start(side, w.box(from, 25, from+width, 75))
}

// matchSides makes the sides those of the ruleset, and returns how many were there already.
func (w Writer) matchSides() (kept int) {
	w.e.Sides = slices.DeleteFunc(w.e.Sides, func(s maps.Side) bool { _, _, known := SideOf(w.rules, s.ID); return !known })
	kept = len(w.e.Sides)
	w.e.Rules = w.rules.ID()
	w.e.End.Turns = cmp.Or(w.e.End.Turns, w.vocabulary.Usual.Turns, defaultTurns)
	for _, side := range w.vocabulary.Usual.Sides {
		if w.e.Side(side.ID) == nil {
			w.e.Sides = append(w.e.Sides, side)
		}
	}
	return kept
}

// Strip makes the episode a map: a table with nobody on it, and nothing to play for.
func Strip(e *maps.Episode) {
	*e = maps.Episode{Title: e.Title, Synopsis: e.Synopsis, Poster: e.Poster, Night: e.Night, Table: e.Table, Terrain: e.Terrain}
}

// SetSides replaces the sides with more or fewer. See [draft.Removing].
func (w Writer) SetSides(sides []maps.Side) (notes []string) {
	added := slices.DeleteFunc(slices.Clone(sides), func(s maps.Side) bool { return w.e.Side(s.ID) != nil })
	if slices.ContainsFunc(w.e.Scores, func(s maps.Score) bool { return s.For == maps.Won }) {
		scoring.PayVerdict(w.e, w.rules, added)
	}
	return draft.Removing(w.e, func() { w.e.Sides = sides })
}

// SideOf returns the ruleset's number for a side, and its description.
func SideOf(rules gamecore.Ruleset, id maps.SideID) (gamecore.Side, gamecore.SideInfo, bool) {
	sides := rules.Sides()
	if i := slices.IndexFunc(sides, func(s gamecore.SideInfo) bool { return s.ID == id }); i >= 0 {
		return gamecore.Side(i), sides[i], true
	}
	return 0, gamecore.SideInfo{ID: id, Name: string(id)}, false
}

func (w Writer) info(id maps.SideID) gamecore.SideInfo {
	_, info, _ := SideOf(w.rules, id)
	return info
}

// HasAllSides reports whether the episode has each of the ruleset's sides, and so can be cast.
func HasAllSides(e *maps.Episode, rules gamecore.Ruleset) bool {
	return !slices.ContainsFunc(rules.Sides(), func(s gamecore.SideInfo) bool { return e.Side(s.ID) == nil })
}

func (w Writer) start(side *maps.Side, z maps.Zone) maps.ID {
	id := w.zone(maps.ID(side.ID)+"-start", z)
	side.Deploy.Zones = append(side.Deploy.Zones, id)
	return id
}

func (w Writer) zone(stem maps.ID, z maps.Zone) maps.ID {
	z.ID = draft.FreshID(w.e, maps.AZone, stem)
	w.e.Zones = append(w.e.Zones, z)
	return z.ID
}

// at returns a spot given in hundredths of the table's width and depth, to the
// nearest half inch.
func (w Writer) at(x, y int) physics.Point {
	part := func(whole physics.Length, percent int) physics.Length {
		const grain = physics.Inch / 2
		return min((whole*physics.Length(percent)/100+grain/2)/grain*grain, whole)
	}
	return physics.Point{X: part(w.e.Table.Width, x), Y: part(w.e.Table.Depth, y)}
}

// box returns a zone between two spots, which are as for [Writer.at].
func (w Writer) box(x0, y0, x1, y1 int) maps.Zone {
	lo, hi := w.at(x0, y0), w.at(x1, y1)
	return rectangle(lo, hi)
}

// rectangle is at least an inch each way, however small the table.
func rectangle(lo, hi physics.Point) maps.Zone {
	lo = physics.Point{X: min(lo.X, max(hi.X-physics.Inch, 0)), Y: min(lo.Y, max(hi.Y-physics.Inch, 0))}
	hi = physics.Point{X: max(hi.X, physics.Inch), Y: max(hi.Y, physics.Inch)}
	return maps.Zone{Points: physics.Polygon{lo, {X: hi.X, Y: lo.Y}, hi, {X: lo.X, Y: hi.Y}}}
}

func circle(at physics.Point, inches physics.Length) maps.Zone {
	return maps.Zone{At: &at, Within: inches * physics.Inch}
}

// firstSide returns the ruleset's first side of the dead, or of the living.
func (w Writer) firstSide(undead bool) maps.SideID {
	sides := w.rules.Sides()
	return sides[slices.IndexFunc(sides, func(s gamecore.SideInfo) bool { return s.Undead == undead })].ID
}
