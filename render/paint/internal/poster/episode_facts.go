package poster

import (
	"hash/fnv"
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// episodeFacts is what a poster needs to know of an episode.
type episodeFacts struct {
	night bool
	seed  int
	// styles and kinds count the pieces, and wet is the share of the table under water.
	styles map[maps.Style]int
	kinds  map[physics.Kind]int
	wet    float64
	// graveyard says that the table is one, and led that the dead have leaders posted.
	graveyard, led bool
	// soldiers and antique say that the cast carry pikes, or at least come from before cars.
	soldiers, antique bool
}

func factsOf(e *maps.Episode) episodeFacts {
	title := fnv.New32a()
	_, _ = title.Write([]byte(e.Title)) // a hash cannot fail
	t := episodeFacts{night: e.Night, seed: int(title.Sum32() >> 1), styles: map[maps.Style]int{}, kinds: map[physics.Kind]int{}}
	for _, piece := range e.Terrain {
		t.styles[piece.Style]++
		t.kinds[piece.Kind]++
		if piece.Kind == physics.Water {
			t.wet += area(piece.Points) / max(e.Table.Width.Inches()*e.Table.Depth.Inches(), 1)
		}
	}
	t.graveyard = e.Table.Ground == "graveyard" || t.styles["gravestone"] >= 12
	t.antique = t.styles["cottage"]+t.styles["inn"] > t.kinds[physics.Building]/2
	for _, side := range e.Sides {
		t.led = t.led || len(side.Posts) > 0
		for _, m := range side.Models {
			t.soldiers = t.soldiers || slices.Contains([]maps.ProfileID{"pikeman", "halberdier", "musketeer", "trooper"}, m.Profile)
			t.antique = t.antique || t.soldiers || slices.Contains([]maps.ProfileID{"captain", "champion", "warlock", "youngblood", "deserter"}, m.Profile)
		}
	}
	return t
}

// area is in square inches.
func area(points []physics.Point) float64 {
	twice := 0.0
	for i, a := range points {
		b := points[(i+1)%len(points)]
		twice += a.X.Inches()*b.Y.Inches() - a.Y.Inches()*b.X.Inches()
	}
	return math.Abs(twice) / 2
}

// tree is the kind that the table has most of.
func (t episodeFacts) tree() tree {
	switch most := max(t.styles["pine"], t.styles["oak"], t.styles["dead"]); most {
	case t.styles["dead"]:
		return bare
	case t.styles["pine"]:
		return fir
	}
	return oak
}

func (t episodeFacts) paved() bool {
	return t.styles["asphalt"]+t.styles["tarmac"]+t.styles["car-park"] > 0
}
