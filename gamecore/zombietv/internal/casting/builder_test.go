package casting

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func reviewOf(e *maps.Episode, side gamecore.Side, members []maps.Member) gamecore.Review {
	return (Builder{catalogue.Standard()}).Review(e.WithCasts(maps.Cast{Side: catalogue.SideIDs[side], Models: members}), side)
}

func TestRandomCastsAreLegalAndSpendTheBudget(t *testing.T) {
	slowtest.Skip(t)
	o := Builder{catalogue.Standard()}
	seen := map[maps.ProfileID]bool{}
	for _, entry := range maps.Builtin() {
		if entry.Episode.Rules != catalogue.RulesID {
			continue
		}
		for _, side := range []gamecore.Side{catalogue.Survivors, catalogue.Zombies} {
			limit := o.Review(entry.Episode, side).Budget
			for _, budget := range []maps.Ratings{12, 25, 60, 125, 200, 100_000} {
				for seed := range gamecore.Seed(12) {
					members := o.RandomCast(entry.Episode, side, budget, seed+100*gamecore.Seed(budget))
					r, most := reviewOf(entry.Episode, side, members), budget
					if limit > 0 {
						most = min(most, limit)
					}
					// Five models cannot spend a fortune.
					if !r.Legal() || r.Total > most || 4*r.Total < 3*min(most, 200) {
						t.Fatalf("%s, %s, budget %d: %+v costs %d: %q", entry.ID, catalogue.SideIDs[side], budget, members, r.Total, r.Problems)
					}
					for _, m := range members {
						seen[m.Profile] = true
					}
				}
			}
		}
	}
	for _, p := range o.Profiles {
		if !seen[p.ID] {
			t.Errorf("no cast had %s", p.Name)
		}
	}
}

func TestARandomCastDependsOnlyOnItsSeedAndIsEmptyIfNoneIsAffordable(t *testing.T) {
	o, e := Builder{catalogue.Standard()}, maps.Builtin()[0].Episode
	if a, b := o.RandomCast(e, catalogue.Survivors, 150, 1), o.RandomCast(e, catalogue.Survivors, 150, 2); !reflect.DeepEqual(a, o.RandomCast(e, catalogue.Survivors, 150, 1)) || reflect.DeepEqual(a, b) {
		t.Errorf("seeds 1 and 2 gave %+v and %+v", a, b)
	}
	for _, budget := range []maps.Ratings{-1, 0, 11} { // two models cost at least 12
		if got := o.RandomCast(e, catalogue.Survivors, budget, 1); got != nil {
			t.Errorf("a budget of %d gave %+v", budget, got)
		}
	}
}

func BenchmarkRandomCast(b *testing.B) {
	o, e := Builder{catalogue.Standard()}, maps.Builtin()[1].Episode
	for seed := gamecore.Seed(0); b.Loop(); seed++ {
		o.RandomCast(e, catalogue.Survivors, 200, seed)
	}
}

// sample returns every profile bare, and with options taken at random.
func (o Builder) sample() (members []maps.Member) {
	for _, p := range o.Profiles {
		members = append(members, maps.Member{Profile: p.ID, Count: 1})
	}
	for seed := range gamecore.Seed(8) {
		members = append(members, o.RandomCast(maps.Builtin()[1].Episode, catalogue.Survivors, 200, seed)...)
	}
	return members
}

func TestTakingAChoiceAndPuttingItBackChangesNothing(t *testing.T) {
	slowtest.Skip(t)
	o := Builder{catalogue.Standard()}
	articles := o.Reference()
	for _, m := range o.sample() {
		before, _ := o.Build(m)
		for _, group := range o.Choices(m) {
			for _, c := range group.Choices {
				if !slices.ContainsFunc(articles, func(a gamecore.Article) bool { return a.ID == c.Rule }) {
					t.Errorf("%s leads to no rule", c.Text)
				}
				if c.Taken >= c.Most {
					continue
				}
				groups := o.Choices(c.More)
				again := groups[slices.IndexFunc(groups, func(g gamecore.ChoiceGroup) bool { return g.Title == group.Title })].Choices
				taken := again[slices.IndexFunc(again, func(d gamecore.Choice) bool { return d.Text == c.Text })]
				with, _ := o.Build(c.More)
				after, _ := o.Build(taken.Fewer)
				if taken.Taken != c.Taken+1 || with.Ratings != before.Ratings+c.Ratings || !reflect.DeepEqual(after, before) {
					t.Errorf("%+v with %s, and without, is %+v", m, c.Text, taken.Fewer)
				}
			}
		}
	}
}

// everyStep returns the member with each word of the book added to each list that could hold it.
func (o Builder) everyStep(m maps.Member) (steps []maps.Member) {
	for _, w := range o.Weapons {
		steps = append(steps, plusOption(m, weaponsOf, w.ID))
		if !w.Is(catalogue.Placed) { // it has no hit number to improve
			steps = append(steps, plusOption(m, improveOf, w.ID))
		}
	}
	for _, e := range o.Effects {
		steps = append(steps, plusOption(m, effectsOf, e.ID), plusOption(m, withoutOf, e.ID))
	}
	for _, id := range catalogue.StatIDs {
		steps = append(steps, plusOption(m, raiseOf, id), plusOption(m, lowerOf, id))
	}
	return steps
}

func plusOption[ID any](m maps.Member, list func(*maps.Member) *[]ID, id ID) maps.Member {
	*list(&m) = append(slices.Clip(*list(&m)), id)
	return m
}

func TestEveryLegalOptionIsOffered(t *testing.T) {
	o := Builder{catalogue.Standard()}
	outcome := func(m maps.Member) catalogue.Character {
		c, _ := o.Build(m)
		slices.SortFunc(c.Effects, func(a, b catalogue.RankedEffect) int { return cmp.Compare(a.ID, b.ID) })
		return c
	}
	for _, m := range o.sample() {
		offered := []catalogue.Character{outcome(m)}
		for _, group := range o.Choices(m) {
			for _, c := range group.Choices {
				offered = append(offered, outcome(c.Fewer))
				if c.Taken < c.Most {
					offered = append(offered, outcome(c.More))
				}
			}
		}
		for _, step := range o.everyStep(m) {
			want := outcome(step)
			if _, problems := o.Build(step); problems == nil && !slices.ContainsFunc(offered, func(c catalogue.Character) bool { return reflect.DeepEqual(c, want) }) {
				t.Errorf("nothing leads from %+v to %+v", m, step)
			}
		}
	}
}

func TestEveryIllegalOptionCanBeTakenOff(t *testing.T) {
	o := Builder{catalogue.Standard()}
	mends := func(c gamecore.Choice) bool { _, problems := o.Build(c.Fewer); return c.Taken > 0 && problems == nil }
	for _, id := range []maps.ProfileID{"natural-leader", "cop", "survivor", "zombie"} {
		m := maps.Member{Profile: id}
		for _, step := range append(o.everyStep(m), plusOption(m, weaponsOf, "rifel")) {
			if _, problems := o.Build(step); problems != nil &&
				!slices.ContainsFunc(o.Choices(step), func(g gamecore.ChoiceGroup) bool { return slices.ContainsFunc(g.Choices, mends) }) {
				t.Errorf("nothing mends %+v", step)
			}
		}
	}
}

func TestABrokenLimitShowsWhereItOccurs(t *testing.T) {
	var troubled []string
	for _, g := range (Builder{catalogue.Standard()}).Choices(maps.Member{Profile: "hick", Effects: []maps.EffectID{"slow", "unlucky"}, Improve: []maps.WeaponID{"crossbow", "hand-weapon"}}) {
		if len(g.Problems) > 0 {
			troubled = append(troubled, g.Title)
		}
	}
	if got := fmt.Sprint(troubled); got != "[Improved attacks Disadvantages]" {
		t.Errorf("the groups with problems are %s", got)
	}
	raging, cop := maps.Member{Profile: "survivor", Effects: []maps.EffectID{"rage"}}, maps.Member{Profile: "cop", Count: 3}
	r := reviewOf(maps.Builtin()[0].Episode, catalogue.Survivors, []maps.Member{raging, raging, cop})
	if len(r.Members[0].Problems) != 0 || fmt.Sprint(r.Members[1].Problems) != "[Only one Extra can be given Rage.]" ||
		len(r.Problems) != 1 || !strings.HasPrefix(r.Problems[0], "At least half") {
		t.Errorf("got %+v", r)
	}
}

func TestAWeaponShowsItsOwnCostAndTakesItsImprovementsWithIt(t *testing.T) {
	m := maps.Member{Profile: "natural-leader", Weapons: []maps.WeaponID{"chainsaw"}, Improve: []maps.WeaponID{"chainsaw", "pistol"}}
	var got []string
	for _, g := range (Builder{catalogue.Standard()}).Choices(m) {
		for _, c := range g.Choices {
			if c.Taken > 0 {
				got = append(got, fmt.Sprint(c.Text, " ", c.Ratings, c.Fewer.Improve))
			}
		}
	}
	if want := []string{"Chainsaw 4+ 11 [pistol]", "Pistol 5 [chainsaw]", "Chainsaw 5 [pistol]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
