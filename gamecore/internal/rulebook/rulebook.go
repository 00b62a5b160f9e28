// Package rulebook is the little that rulesets have in common besides the engine:
// reading their data, and wording and shading what they offer.
package rulebook

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"deadair/assets"
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Read decodes a ruleset's data files into one value. They are part of the
// program, so a fault in them is a programming error.
func Read[T any](id maps.RulesID, names ...string) *T {
	book := new(T)
	for _, name := range names {
		data, err := assets.Read(string(id), name)
		if err = cmp.Or(err, toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(book)); err != nil {
			panic(fmt.Sprintf("%s: %s: %v", id, name, err))
		}
	}
	return book
}

// Note is the title and first paragraph of an article, which must be in the list.
func Note(articles []gamecore.Article, id gamecore.RuleID) gamecore.Note {
	a := &articles[slices.IndexFunc(articles, func(a gamecore.Article) bool { return a.ID == id })]
	return gamecore.Note{Term: gamecore.Term{Rule: id, Text: a.Title}, Detail: a.Paragraphs[0]}
}

// Count words a number of things.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Option is an answer that is about no model.
func Option(verb gamecore.Verb, variant, label string, rule gamecore.RuleID) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: verb, Variant: variant}, Label: label, Rule: rule}
}

// SureWhere shades the spots of a box that are allowed.
func SureWhere(lo, hi physics.Point, allowed func(physics.Point) bool) gamecore.Reach {
	return gamecore.Reach{Min: lo, Max: hi, Grade: func(at physics.Point) gamecore.Grade {
		if allowed(at) {
			return gamecore.Sure
		}
		return gamecore.Beyond
	}}
}

// BaseAt is a 25 mm base on the ground.
func BaseAt(at physics.Point) physics.Base {
	return physics.Base{At: at, Radius: physics.StandardRadius}
}

// Beeline is the straight route between two spots.
func Beeline(from, to physics.Point) physics.Route {
	return physics.Route{Points: []physics.Point{from, to}, Length: from.Dist(to)}
}

// Inside returns the nearest spot at which such a base is wholly on a table.
func Inside(t *physics.Table, p physics.Point) physics.Point {
	size, r := t.Size(), physics.StandardRadius
	return physics.Point{X: min(max(p.X, r), size.X-r), Y: min(max(p.Y, r), size.Y-r)}
}

// NearestEdge returns the closest spot at which it touches the table's edge.
func NearestEdge(t *physics.Table, p physics.Point) physics.Point {
	size := t.Size()
	edges := []physics.Point{{X: p.X}, {X: size.X, Y: p.Y}, {X: p.X, Y: size.Y}, {Y: p.Y}}
	return Inside(t, slices.MinFunc(edges, func(a, b physics.Point) int { return int(a.Dist(p) - b.Dist(p)) }))
}

// CheckSides makes sure that an episode has the sides that it needs, and only
// those that are known. check judges each, with keys that lie within the side.
func CheckSides(e *maps.Episode, needed, known []gamecore.SideInfo, check func(gamecore.Side) []maps.Problem) (problems []maps.Problem) {
	var ids []string
	for _, info := range known {
		ids = append(ids, string(info.ID))
	}
	for _, info := range needed {
		if e.Side(info.ID) == nil {
			problems = append(problems, maps.Problem{Key: "side", Cause: fmt.Sprintf("there is no [[side]] with the id %q", info.ID)})
		}
	}
	for i, terms := range e.Sides {
		found := []maps.Problem{{Key: "id", Cause: fmt.Sprintf("these rules have no side %q%s", terms.ID, maps.Suggest(string(terms.ID), ids))}}
		if side := slices.Index(ids, string(terms.ID)); side >= 0 {
			found = check(gamecore.Side(side))
		}
		if d := terms.Deploy; terms.Share > 0 || terms.Fill != "" || len(terms.Posts) > 0 || d.Evenly || d.Apart > 0 || d.Together > 0 {
			found = append(found, maps.Problem{Key: "id", Cause: "under these rules a side has no share, fill, posts or spacing"})
		}
		for _, p := range found {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("side[%d].%s", i, p.Key), Cause: p.Cause})
		}
	}
	return problems
}

// CheckPlain refuses exits, searches, spawns and scores, and special rules that are not on offer.
func CheckPlain(e *maps.Episode, offered []gamecore.Word[maps.Special]) (problems []maps.Problem) {
	var known []string
	for _, w := range offered {
		known = append(known, string(w.ID))
	}
	for i, special := range e.Specials {
		if !slices.Contains(known, string(special)) {
			problems = append(problems, maps.Problem{
				Key: fmt.Sprintf("specials[%d]", i), Cause: fmt.Sprintf("these rules have no special rule %q%s", special, maps.Suggest(string(special), known)),
			})
		}
	}
	entries := []int{len(e.Exits), len(e.Searches), len(e.Spawns), len(e.Scores)}
	for i, key := range []string{"exit", "search", "spawn", "score"} {
		if entries[i] > 0 {
			problems = append(problems, maps.Problem{Key: key + "[0]", Cause: fmt.Sprintf("these rules have no use for a [[%s]]", key)})
		}
	}
	return problems
}

// CheckCast lists what is wrong with a side's cast, in itself or else in the episode.
func CheckCast(c gamecore.Casting, e *maps.Episode, side gamecore.Side, terms *maps.Side) []maps.Problem {
	problems := c.CheckCast(side, terms.Models)
	if len(problems) == 0 {
		for _, cause := range c.Review(e, side).Problems {
			problems = append(problems, maps.Problem{Key: "budget", Cause: cause})
		}
	}
	return problems
}
