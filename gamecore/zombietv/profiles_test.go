package zombietv

import (
	"testing"

	"deadair/maps"
)

// Covers: profile
func TestEveryProfileIsAsPrinted(t *testing.T) {
	for id, want := range map[maps.ProfileID]struct {
		rank    rank
		ratings maps.Ratings
		stats   stats
	}{
		"natural-leader": {star, 45, stats{6, 3, 3, 3, 3, 3, 4}},
		"brain":          {coStar, 20, stats{6, 3, 2, 2, 3, 4, 3}},
		"cop":            {coStar, 26, stats{6, 3, 2, 3, 3, 3, 3}},
		"grease-monkey":  {coStar, 22, stats{6, 3, 2, 4, 3, 3, 3}},
		"grunt":          {coStar, 22, stats{6, 4, 2, 3, 3, 3, 3}},
		"heavy":          {coStar, 26, stats{6, 4, 2, 4, 2, 2, 3}},
		"hick":           {coStar, 24, stats{6, 4, 2, 3, 3, 3, 3}},
		"jock":           {coStar, 24, stats{6, 3, 2, 4, 4, 3, 3}},
		"looker":         {coStar, 20, stats{6, 3, 2, 2, 3, 3, 4}},
		"preacher":       {coStar, 20, stats{6, 2, 2, 3, 3, 3, 4}},
		"screamer":       {coStar, 14, stats{6, 2, 2, 2, 2, 3, 2}},
		"suit":           {coStar, 22, stats{6, 3, 2, 3, 3, 4, 3}},
		"kid":            {extra, 6, stats{5, 2, 1, 2, 4, 2, 2}},
		"mutt":           {extra, 6, stats{8, 3, 1, 3, 3, 1, 4}},
		"survivor":       {extra, 8, stats{6, 3, 1, 3, 3, 3, 3}},
		"zombie":         {extra, 5, stats{4, 2, 1, 2, 1, 1, 0}},
		"zombie-dog":     {extra, 5, stats{4, 2, 1, 2, 1, 1, 0}},
		"bloater":        {coStar, 10, stats{0, 2, 1, 2, 2, 1, 0}}, // a Move of 0 stands for 1D6
		"leader":         {coStar, 20, stats{4, 2, 2, 2, 2, 2, 0}},
		"rager":          {coStar, 10, stats{5, 2, 1, 2, 2, 1, 0}},
		"tank":           {coStar, 20, stats{4, 4, 2, 4, 1, 1, 0}},
	} {
		if c := standardBook().plain(id); c.Rank != want.rank || c.Ratings != want.ratings || c.Stats != want.stats {
			t.Errorf("%s is a %v of %d ratings with %v, want %+v", id, c.Rank, c.Ratings, c.Stats, want)
		}
	}
}
