package catalogue

import (
	"testing"

	"deadair/maps"
)

// Covers: profile
func TestEveryProfileIsAsPrinted(t *testing.T) {
	for id, want := range map[maps.ProfileID]struct {
		rank    Rank
		ratings maps.Ratings
		stats   Stats
	}{
		"natural-leader": {Star, 45, Stats{6, 3, 3, 3, 3, 3, 4}},
		"brain":          {CoStar, 20, Stats{6, 3, 2, 2, 3, 4, 3}},
		"cop":            {CoStar, 26, Stats{6, 3, 2, 3, 3, 3, 3}},
		"grease-monkey":  {CoStar, 22, Stats{6, 3, 2, 4, 3, 3, 3}},
		"grunt":          {CoStar, 22, Stats{6, 4, 2, 3, 3, 3, 3}},
		"heavy":          {CoStar, 26, Stats{6, 4, 2, 4, 2, 2, 3}},
		"hick":           {CoStar, 24, Stats{6, 4, 2, 3, 3, 3, 3}},
		"jock":           {CoStar, 24, Stats{6, 3, 2, 4, 4, 3, 3}},
		"looker":         {CoStar, 20, Stats{6, 3, 2, 2, 3, 3, 4}},
		"preacher":       {CoStar, 20, Stats{6, 2, 2, 3, 3, 3, 4}},
		"screamer":       {CoStar, 14, Stats{6, 2, 2, 2, 2, 3, 2}},
		"suit":           {CoStar, 22, Stats{6, 3, 2, 3, 3, 4, 3}},
		"kid":            {Extra, 6, Stats{5, 2, 1, 2, 4, 2, 2}},
		"mutt":           {Extra, 6, Stats{8, 3, 1, 3, 3, 1, 4}},
		"survivor":       {Extra, 8, Stats{6, 3, 1, 3, 3, 3, 3}},
		"zombie":         {Extra, 5, Stats{4, 2, 1, 2, 1, 1, 0}},
		"zombie-dog":     {Extra, 5, Stats{4, 2, 1, 2, 1, 1, 0}},
		"bloater":        {CoStar, 10, Stats{0, 2, 1, 2, 2, 1, 0}}, // a Move of 0 stands for 1D6
		"leader":         {CoStar, 20, Stats{4, 2, 2, 2, 2, 2, 0}},
		"rager":          {CoStar, 10, Stats{5, 2, 1, 2, 2, 1, 0}},
		"tank":           {CoStar, 20, Stats{4, 4, 2, 4, 1, 1, 0}},
	} {
		if c := Standard().Plain(id); c.Rank != want.rank || c.Ratings != want.ratings || c.Stats != want.stats {
			t.Errorf("%s is a %v of %d ratings with %v, want %+v", id, c.Rank, c.Ratings, c.Stats, want)
		}
	}
}
