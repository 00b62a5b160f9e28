package ruletest

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// XY is a point, in inches.
func XY(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

// At is a spot, in inches.
func At(x, y float64) Spot { return Spot(XY(x, y)) }

// Across is the width of a base: two centres are this many inches further apart than their rims.
var Across = 2 * physics.StandardRadius.Inches()

// Outline makes terrain from its points' coordinates in inches: x, y, x, y and so on.
func Outline(kind physics.Kind, coordinates ...float64) maps.Terrain {
	var points []physics.Point
	for pair := range slices.Chunk(coordinates, 2) {
		points = append(points, XY(pair[0], pair[1]))
	}
	return maps.NewTerrain(kind, "", points...)
}

// Area makes a rectangle of terrain from two opposite corners.
func Area(kind physics.Kind, x1, y1, x2, y2 float64) maps.Terrain {
	return Outline(kind, x1, y1, x2, y1, x2, y2, x1, y2)
}

// Episode is a table 48" square, with a ruleset's usual sides and length.
func Episode(rules gamecore.Ruleset, terrain ...maps.Terrain) *maps.Episode {
	usual := rules.Vocabulary().Usual
	return &maps.Episode{
		Title: "A test", Rules: rules.ID(), Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch},
		Terrain: terrain, Sides: usual.Sides, End: maps.End{Turns: max(usual.Turns, 1)},
	}
}

// Builtin returns a built-in episode.
func Builtin(t testing.TB, id maps.ID) *maps.Episode {
	t.Helper()
	file, err := maps.Open(string(id))
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

// WithBook is an [Episode] with some profiles, weapons and cards, written as in a file.
func WithBook(t testing.TB, rules gamecore.Ruleset, text string) *maps.Episode {
	t.Helper()
	file, err := maps.Parse("the book", []byte("format = 2\ntable = { width = 48, depth = 48 }\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	if _, problems := rules.Designs().With(&file.Episode.Book); problems != nil {
		t.Fatal(file.Locate(problems))
	}
	e := Episode(rules)
	e.Book = file.Episode.Book
	return e
}
