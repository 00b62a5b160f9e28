package casting

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// complaints joins the problems of a cast and of its members.
func complaints(r gamecore.Review) string {
	for _, m := range r.Members {
		r.Problems = append(r.Problems, m.Problems...)
	}
	return strings.Join(r.Problems, " ")
}

// Covers: casts
func TestEachLimitOnACastIsExplained(t *testing.T) {
	for _, c := range []struct {
		side       gamecore.Side
		cast, want string
	}{
		{catalogue.Survivors, "natural-leader cop survivor kid", ""},
		{catalogue.Survivors, "natural-leader cop cop survivor kid", "At least half of the survivors must be Extras, but only 2 of 5 are."},
		{catalogue.Survivors, "natural-leader natural-leader mutt mutt", "A cast can have only one Natural Leader."},
		{catalogue.Survivors, "bruce tim cop cop", ""},
		{catalogue.Survivors, "natural-leader bruce mutt mutt", "Guest Stars come instead of the Natural Leader, not as well."},
		{catalogue.Survivors, "natural-leader mike cop", "Guest Stars come instead of the Natural Leader, not as well."},
		{catalogue.Survivors, "bruce bruce", "There is only one Bruce."},
		{catalogue.Survivors, "survivor+leader survivor+rage", ""},
		{catalogue.Survivors, "survivor+leader survivor+leader", "Only one Extra can be given Leader."},
		{catalogue.Survivors, "survivor+rage survivor+rage", "Only one Extra can be given Rage."},
		{catalogue.Survivors, "brenda survivor+heroic-surge", "Only one Extra can be given Heroic Surge."},
		{catalogue.Survivors, "brenda survivor+tumbling", ""},
		{catalogue.Survivors, "amelia bruce mike looker", ""},
		{catalogue.Survivors, "amelia bruce mike grunt", "The survivors cost 202 ratings, and may cost at most 200."},
		{catalogue.Survivors, "", "The survivors have 0 models, and need at least 1."},
		{catalogue.Zombies, "tank zombie zombie zombie-dog", ""},
		{catalogue.Zombies, "tank zombie zombie", "At least three quarters of the zombies must be Extras, but only 2 of 3 are."},
		{catalogue.Zombies, "leader zombie zombie zombie", "This episode provides every Zombie Leader; the cast cannot buy more."},
	} {
		e := ruletest.Builtin(t, "no-escape")
		terms := e.Side(catalogue.SideIDs[c.side])
		terms.Models, terms.Fill = ruletest.Roster(c.cast), ""
		if got := complaints((Builder{catalogue.Standard()}).Review(e, c.side)); got != c.want {
			t.Errorf("%q has the problems %q, want %q", c.cast, got, c.want)
		}
	}
}

// Covers: casts
func TestAModelPlaysOnlyForItsOwnSide(t *testing.T) {
	for side, cast := range map[gamecore.Side]string{catalogue.Survivors: "survivor zombie", catalogue.Zombies: "zombie survivor"} {
		problems := (Builder{catalogue.Standard()}).CheckCast(side, ruletest.Roster(cast))
		if !slices.ContainsFunc(problems, func(p maps.Problem) bool { return strings.Contains(p.Cause, "plays for the") }) {
			t.Errorf("%q has the problems %v", cast, problems)
		}
	}
}

// The book's example.
//
// Covers: casts
func TestZombievilleHighTotals242(t *testing.T) {
	e := ruletest.Builtin(t, "no-escape")
	terms := e.Side(catalogue.SideIDs[catalogue.Survivors])
	terms.Models = ruletest.Roster("ted deirdre thelma shaky sheriff-barbera old-man-wiggins spooky crabby dee-dee brenda taffy cavey")
	terms.Budget = 242
	if r := (Builder{catalogue.Standard()}).Review(e, catalogue.Survivors); r.Total != 242 || complaints(r) != "" {
		t.Errorf("it totals %d, with the problems %q", r.Total, complaints(r))
	}
}

func TestAnEnsembleCastNeedsNoExtras(t *testing.T) {
	e := ruletest.Builtin(t, "no-escape")
	e.Specials = append(e.Specials, EnsembleCast)
	for cast, want := range map[string]string{
		"natural-leader cop jock":       "",
		"natural-leader natural-leader": "A cast can have only one Natural Leader.",
	} {
		e.Side(catalogue.SideIDs[catalogue.Survivors]).Models = ruletest.Roster(cast)
		if got := complaints((Builder{catalogue.Standard()}).Review(e, catalogue.Survivors)); got != want {
			t.Errorf("%q has the problems %q, want %q", cast, got, want)
		}
	}
}
