package sbg

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Covers: forces
func TestTheLimitsOnACompany(t *testing.T) {
	type hires = map[maps.ProfileID]int
	for _, c := range []struct {
		hires hires
		fault string
	}{
		{hires{captain: 1, priest: 1, drummer: 1, musketeer: 4, archer: 2, swordsman: 4, pikeman: 4, halberdier: 3}, ""},
		{hires{captain: 1, priest: 1, drummer: 1, musketeer: 5, archer: 1, swordsman: 4, pikeman: 4, halberdier: 3}, "costs 251 points"},
		{hires{priest: 1, swordsman: 3}, "needs a Captain"},
		{hires{captain: 1, swordsman: 12}, ""},
		{hires{captain: 1, swordsman: 13}, "12, not 13"},
		{hires{captain: 1, swordsman: 4, archer: 2, cannon: 1}, ""},
		{hires{captain: 1, swordsman: 3, archer: 2, cannon: 1}, "2, not 3"},
		{hires{captain: 1, drummer: 2}, "at most 1"},
		{hires{captain: 1, swordsman: 4, cannon: 2}, "at most 1"},
	} {
		terms := maps.Side{Budget: 250}
		for id, n := range c.hires {
			terms.Models = append(terms.Models, maps.Member{Profile: id, Count: n})
		}
		if got := strings.Join(review(terms).Problems, " "); !strings.Contains(got, c.fault) || c.fault == "" && got != "" {
			t.Errorf("%v has the faults %q, want %q", c.hires, got, c.fault)
		}
	}
}

func TestTheDeadCannotBeHired(t *testing.T) {
	cast := []maps.Member{{Profile: captain, Count: 1}, {Profile: zombie, Count: 1}}
	if got := Rules().Casting().CheckCast(living, cast); len(got) != 1 || got[0].Key != "model[1].profile" {
		t.Errorf("the company's problems are %v", got)
	}
	if got := Rules().Casting().CheckCast(dead, cast[1:]); len(got) != 1 {
		t.Errorf("the zombies' problems are %v", got)
	}
}

func TestARandomCompanyIsLegal(t *testing.T) {
	for seed := range gamecore.Seed(10) {
		cast := Rules().Casting().RandomCast(episodeOf(nil), living, 250, seed)
		if r := review(maps.Side{Budget: 250, Models: cast}); !r.Legal() || r.Total < 200 {
			t.Errorf("seed %d: %d points, and %q", seed, r.Total, r.Problems)
		}
	}
}

func review(company maps.Side) gamecore.Review {
	company.ID = sides[living].ID
	return Rules().Casting().Review(&maps.Episode{Sides: []maps.Side{company}}, living)
}
