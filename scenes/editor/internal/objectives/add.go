package objectives

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// AddZone adds a circle on open ground near a spot.
func (w Writer) AddZone(stem maps.ID, near physics.Point) maps.ID {
	return w.zone(stem, circle(w.spotFinder().near(near), 3))
}

// AddItem adds something to carry, on open ground near a spot.
func (w Writer) AddItem(near physics.Point) {
	id := draft.Items.UnusedID(w.e, "supplies")
	w.e.Items = append(w.e.Items, maps.Item{ID: id, Name: Label(id), Style: maps.ItemStyles()[0], At: w.spotFinder().near(near)})
}

// AddExit adds a way out for the first side that can leave, with a zone of its own,
// and points for using it if there are none.
func (w Writer) AddExit(near physics.Point) {
	id, side := unusedID("way-out", w.e.Exits, func(x maps.Exit) maps.ID { return x.ID }), w.firstSide(false)
	w.e.Exits = append(w.e.Exits, maps.Exit{ID: id, Name: Label(id), Side: side, Zone: w.AddZone(id, near)})
	if !slices.ContainsFunc(w.e.Scores, func(s maps.Score) bool { return s.Side == side && s.For == maps.Escaped }) {
		w.e.Scores = append(w.e.Scores, maps.Score{Side: side, For: maps.Escaped, Points: 1})
	}
}

// AddSpawn adds reinforcements for the first side that can have them, with a zone of their own.
func (w Writer) AddSpawn(near physics.Point) {
	w.e.Spawns = append(w.e.Spawns, w.spawn(w.firstSide(true), w.AddZone("spawn-point", near)))
}

func (w Writer) spawn(side maps.SideID, zones ...maps.ID) maps.Spawn {
	id := unusedID("reinforcements", w.e.Spawns, func(s maps.Spawn) maps.ID { return s.ID })
	return maps.Spawn{ID: id, Side: side, Zones: slices.Clone(zones), Ratings: slices.Clone(w.vocabulary.Usual.Ratings)}
}

// Searchable reports whether a model can stand in a piece to search it.
func Searchable(t *maps.Terrain) bool {
	return !t.Kind.IsLine() && t.Kind != physics.Rock && t.Kind != physics.Prop
}

// AddSearch adds a search of the first building or ruin that has none. If there is no such
// place it adds a patch of rubble near a spot.
func (w Writer) AddSearch(near physics.Point) {
	e := w.e
	piece := slices.IndexFunc(e.Terrain, func(t maps.Terrain) bool {
		searched := slices.ContainsFunc(e.Searches, func(s maps.Search) bool { return s.In == t.ID })
		return !searched && (t.Kind == physics.Building || t.Kind == physics.Ruin)
	})
	if piece < 0 {
		const half = 3 * physics.Inch / 2
		at, corner := w.spotFinder().near(near), physics.Point{X: half, Y: half}
		piece = len(e.Terrain)
		e.Terrain = append(e.Terrain, maps.NewTerrain(physics.Rough, "rubble", rectangle(at.Sub(corner), at.Add(corner)).Points...))
	}
	t := &e.Terrain[piece]
	e.Searches = append(e.Searches, maps.Search{
		ID:   unusedID("search", e.Searches, func(s maps.Search) maps.ID { return s.ID }),
		Name: cmp.Or(t.Name, "The "+strings.ToLower(Label(t.Style))), In: PieceID(e, piece), Once: true, Finds: slices.Clone(w.vocabulary.Usual.Finds),
	})
}

// PieceID returns a piece's id, and first gives it one if it has none.
func PieceID(e *maps.Episode, piece int) maps.ID {
	t := &e.Terrain[piece]
	if t.ID == "" {
		// An id hides a style of the same name, so it is never a style that is in use.
		stem := draft.Slug(t.Name)
		if stem == "" || slices.ContainsFunc(e.Terrain, func(o maps.Terrain) bool { return maps.ID(o.Style) == stem }) {
			stem = maps.ID(cmp.Or(string(t.Style), string(t.Kind))) + "-1"
		}
		t.ID = draft.Terrain.UnusedID(e, stem)
	}
	return t.ID
}

// AddPost gives a side a free model near a spot.
func (w Writer) AddPost(side int, near physics.Point) {
	s := &w.e.Sides[side]
	n, _, _ := SideOf(w.rules, s.ID)
	s.Posts = append(s.Posts, maps.Post{Member: maps.Member{Profile: NextPost(s, w.rules.Casting().Roles(n))}, At: w.spotFinder().near(near)})
}

// NextPost suggests a profile for a side's next post: that of its last, or else
// the dearest that its cast does not use.
func NextPost(s *maps.Side, roles []gamecore.Role) (profile maps.ProfileID) {
	if len(s.Posts) > 0 {
		return s.Posts[len(s.Posts)-1].Profile
	}
	dearest := maps.Ratings(-1)
	for _, role := range roles {
		if role.Ratings > dearest && !Hires(s, role.Profile) {
			profile = role.Profile
			dearest = role.Ratings
		}
	}
	return profile
}

// Hires reports whether a side's ready cast has or fills up with a profile.
func Hires(s *maps.Side, profile maps.ProfileID) bool {
	return s.Fill == profile || slices.ContainsFunc(s.Models, func(m maps.Member) bool { return m.Profile == profile })
}

// AddScore adds a point for each enemy lost, to the side with the fewest ways to score.
func (w Writer) AddScore() {
	ways := func(side maps.Side) int {
		return len(slices.DeleteFunc(slices.Clone(w.e.Scores), func(s maps.Score) bool { return s.Side != side.ID }))
	}
	side := slices.MinFunc(w.e.Sides, func(a, b maps.Side) int { return ways(a) - ways(b) })
	w.e.Scores = append(w.e.Scores, maps.Score{Side: side.ID, For: maps.Eliminated, Points: 1})
}

// unusedID returns an id like stem that nothing in the list has.
func unusedID[T any](stem maps.ID, list []T, idOf func(T) maps.ID) maps.ID {
	id := stem
	for n := 2; slices.ContainsFunc(list, func(v T) bool { return idOf(v) == id }); n++ {
		id = maps.ID(fmt.Sprintf("%s-%d", stem, n))
	}
	return id
}

// Label turns an id into words, such as "North woods".
func Label[ID ~string](id ID) string {
	letters := []rune(strings.ReplaceAll(string(id), "-", " "))
	first := min(len(letters), 1)
	return strings.ToUpper(string(letters[:first])) + string(letters[first:])
}

// Rename makes an id follow its thing's name, so that the file reads well. It
// keeps the id if the name has no plain letters, or another in the list has it.
func Rename[T any](list []T, i int, idOf func(*T) *maps.ID, name string) {
	id := draft.Slug(name)
	if id != "" && !slices.ContainsFunc(list, func(v T) bool { return *idOf(&v) == id }) {
		*idOf(&list[i]) = id
	}
}
