package zombietv

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// roster lists plain profiles. One written as in "survivor+rage" takes that effect.
func roster(list string) (members []maps.Member) {
	for word := range strings.FieldsSeq(list) {
		profile, effect, _ := strings.Cut(word, "+")
		members = append(members, maps.Member{Profile: maps.ProfileID(profile), Count: 1, Effects: words[maps.EffectID](effect)})
	}
	return members
}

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
		{survivors, "natural-leader cop survivor kid", ""},
		{survivors, "natural-leader cop cop survivor kid", "At least half of the survivors must be Extras, but only 2 of 5 are."},
		{survivors, "natural-leader natural-leader mutt mutt", "A cast can have only one Natural Leader."},
		{survivors, "bruce tim cop cop", ""},
		{survivors, "natural-leader bruce mutt mutt", "Guest Stars come instead of the Natural Leader, not as well."},
		{survivors, "natural-leader mike cop", "Guest Stars come instead of the Natural Leader, not as well."},
		{survivors, "bruce bruce", "There is only one Bruce."},
		{survivors, "survivor+leader survivor+rage", ""},
		{survivors, "survivor+leader survivor+leader", "Only one Extra can be given Leader."},
		{survivors, "survivor+rage survivor+rage", "Only one Extra can be given Rage."},
		{survivors, "brenda survivor+heroic-surge", "Only one Extra can be given Heroic Surge."},
		{survivors, "brenda survivor+tumbling", ""},
		{survivors, "amelia bruce mike looker", ""},
		{survivors, "amelia bruce mike grunt", "The survivors cost 202 ratings, and may cost at most 200."},
		{survivors, "", "The survivors have 0 models, and need at least 1."},
		{zombies, "tank zombie zombie zombie-dog", ""},
		{zombies, "tank zombie zombie", "At least three quarters of the zombies must be Extras, but only 2 of 3 are."},
		{zombies, "leader zombie zombie zombie", "This episode provides every Zombie Leader; the cast cannot buy more."},
	} {
		e := ruletest.Builtin(t, "no-escape")
		terms := e.Side(sideIDs[c.side])
		terms.Models, terms.Fill = roster(c.cast), ""
		if got := complaints(Rules().Casting().Review(e, c.side)); got != c.want {
			t.Errorf("%q has the problems %q, want %q", c.cast, got, c.want)
		}
	}
}

// Covers: casts
func TestAModelPlaysOnlyForItsOwnSide(t *testing.T) {
	for side, cast := range map[gamecore.Side]string{survivors: "survivor zombie", zombies: "zombie survivor"} {
		problems := Rules().Casting().CheckCast(side, roster(cast))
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
	terms := e.Side(sideIDs[survivors])
	terms.Models = roster("ted deirdre thelma shaky sheriff-barbera old-man-wiggins spooky crabby dee-dee brenda taffy cavey")
	terms.Budget = 242
	if r := Rules().Casting().Review(e, survivors); r.Total != 242 || complaints(r) != "" {
		t.Errorf("it totals %d, with the problems %q", r.Total, complaints(r))
	}
}
