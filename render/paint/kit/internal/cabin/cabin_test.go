package cabin

import (
	"math"
	"slices"
	"testing"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/kit/internal/pdf"
)

func building(t *testing.T, length, span float64) Cabin {
	t.Helper()
	x, y := physics.Inches(length), physics.Inches(span)
	piece := maps.NewTerrain(physics.Building, "", physics.Point{}, physics.Point{X: x}, physics.Point{X: x, Y: y}, physics.Point{Y: y})
	piece.Height = 2
	c, ok := Of(&maps.Episode{Terrain: []maps.Terrain{piece}})
	if !ok {
		t.Fatalf("no cabin of %v by %v", length, span)
	}
	return c
}

func inTheWoods(t *testing.T) Cabin {
	t.Helper()
	file, err := maps.Open("the-cabin-in-the-woods")
	if err != nil {
		t.Fatal(err)
	}
	c, _ := Of(file.Episode)
	return c
}

func (p part) length(edge int) float64 {
	a, b := p.edge(edge)
	return b.Sub(a).Len()
}

func TestThePartsFitTogether(t *testing.T) {
	for _, c := range []Cabin{Default(), inTheWoods(t), building(t, 2.5, 2.5), building(t, 8, 24), building(t, 16.4, 7)} {
		equal := func(what string, got, want float64) {
			t.Helper()
			if math.Abs(got-want) > .01 {
				t.Errorf("%.0f by %.0f: %s is %.2f, not %.2f", c.Length, c.Span, what, got, want)
			}
		}
		parts := c.parts()
		gable := parts[slices.IndexFunc(parts, func(p part) bool { return p.role == outerWall && len(p.outline) == 5 })]
		var sides []float64
		var run, ridge float64
		for _, p := range parts {
			last := len(p.outline) - 1
			for _, tab := range p.tabs {
				if tab.onto > 0 {
					mate := parts[tab.onto-1]
					equal("the edge that meets "+p.name, mate.length(len(mate.outline)-1), p.length(tab.edge))
				}
			}
			switch p.role {
			case outerWall:
				run += p.length(last - 1)
				if !p.tabs[0].flat {
					sides, run = append(sides, run), 0
				}
			case roof:
				ridge += p.length(0)
				equal("the roof's slope", p.length(1), gable.length(0)+overhang)
			case truss:
				equal("a truss's pitch", p.outline[1].Sub(p.outline[0]).Angle(), gable.outline[1].Sub(gable.outline[0]).Angle())
				equal("a truss's span", p.length(3), gable.length(3)-clearance)
			}
		}
		for i, want := range []float64{c.Length, c.Span, c.Length, c.Span} {
			equal("a side", sides[i], want)
		}
		equal("the ridge", ridge, c.Length+2*overhang)
		for _, d := range c.Cutouts() {
			// This is the body of a Letter page.
			if size := d.Bounds().Half().Mul(2); min(size.X, size.Y) > 188 || max(size.X, size.Y) > 236 {
				t.Errorf("%.0f by %.0f: a part of %.0f does not fit a page", c.Length, c.Span, size)
			}
		}
	}
}

func TestTheCabinMatchesTheOneOnTheTable(t *testing.T) {
	c := inTheWoods(t)
	tenths := func(mm float64) int { return int(math.Round(mm / pdf.Inch * 10)) }
	if tenths(c.Length) != 110 || tenths(c.Span) != 80 || len(c.partitions) != 2 {
		t.Fatalf("it is %.0f by %.0f mm, with %d inner walls", c.Length, c.Span, len(c.partitions))
	}
	// From outside, the south wall starts at its west end and the north at its east.
	for i, want := range map[int]struct {
		name string
		door int
	}{0: {"South wall", 26}, 1: {"East wall", 13}, 2: {"North wall", 53}} {
		w := c.walls[i]
		door := w.openings[slices.IndexFunc(w.openings, func(o opening) bool { return o.door })]
		if w.name != want.name || tenths(door.from) != want.door {
			t.Errorf("%s has a door at %d tenths; want %v", w.name, tenths(door.from), want)
		}
		if slices.ContainsFunc(w.cuts(), func(at float64) bool { return at > door.from-tabDepth && at < door.to }) {
			t.Errorf("a join in %s glues its door shut", w.name)
		}
	}
}
