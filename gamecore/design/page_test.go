package design_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore/design"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func quoted[T any](list []T, id func(T) string) string {
	var ids []string
	for _, v := range list {
		ids = append(ids, "`"+id(v)+"`")
	}
	return strings.Join(ids, ", ")
}

func idOf(d *design.Design) string { return string(d.ID) }

// whose words those of some designs that match: all of a kind by the kind, and any others by their ids.
func whose(all []*design.Design, match func(*design.Design) bool) string {
	var parts []string
	for _, kind := range []design.Kind{design.Living, design.Undead, design.Melee, design.Missile, design.Armour} {
		some := slices.DeleteFunc(slices.Clone(all), func(d *design.Design) bool { return d.Kind != kind })
		switch matching := slices.DeleteFunc(slices.Clone(some), func(d *design.Design) bool { return !match(d) }); len(matching) {
		case 0:
		case len(some):
			parts = append(parts, string(kind))
		default:
			parts = append(parts, quoted(matching, idOf))
		}
	}
	return strings.Join(parts, ", ")
}

func writeTerms(page *strings.Builder, noun, traitNoun string, all []*design.Design) {
	fmt.Fprintf(page, "\n%s to start from: %s.\n\n| stat or %s | for | values | price | meaning |\n|---|---|---|---|---|\n", noun, quoted(all, idOf), traitNoun)
	var stats, traits []string
	row := func(id any, has func(*design.Design) bool, values string, price int, help string) string {
		return fmt.Sprintf("| `%s` | %s | %s | %g | %s |\n", id, whose(all, has), values, float64(price)/100, help)
	}
	written := map[any]bool{}
	for _, d := range all {
		for _, s := range d.Stats {
			if !written[s.StatTerms] {
				written[s.StatTerms] = true
				has := func(d *design.Design) bool { return d.Stat(s.ID) != nil && d.Stat(s.ID).StatTerms == s.StatTerms }
				stats = append(stats, row(s.ID, has, s.Range(), s.Price, s.Help))
			}
		}
		for _, t := range d.Offered {
			if !written[t.ID] {
				written[t.ID] = true
				values := traitNoun
				if t.Ranks > 0 {
					values += fmt.Sprint(", ranks 1 to ", t.Ranks)
				}
				traits = append(traits, row(t.ID, func(d *design.Design) bool { return d.Offer(t.ID) != nil }, values, t.Price, t.Help))
			}
		}
	}
	page.WriteString(strings.Join(slices.Concat(stats, traits), ""))
}

// priceError is how far out the suggested cost is on average, for each living profile made from the ruleset's plainest.
func priceError(b *design.Book, plainest maps.ProfileID) (percent int) {
	from := b.Profile(plainest)
	var out, total maps.Ratings
	for _, d := range b.Profiles {
		if d.Kind == design.Living && d.Cost > 0 {
			suggested := b.Suggest(d, from)
			out += max(suggested-d.Cost, d.Cost-suggested)
			total += d.Cost
		}
	}
	return int(100 * out / total)
}

func TestThePageOfStatsIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString("# Stats, effects and looks\n\nThese are the words for an episode's own [profiles and weapons](characters.md). The page is generated from `assets` by `go test ./gamecore/design -update`.\n")
	fmt.Fprintf(&page, "\n## Looks\n\nA `figure` is one of %s.\n", quoted(design.Figures(), func(f design.Figure) string { return string(f.ID) }))
	fmt.Fprintf(&page, "\n`holding` and `looks` are one of %s.\n", quoted(design.Looks(), func(l design.Look) string { return string(l.ID) }))
	for _, rules := range rulesets.All() {
		b, words := rules.Designs(), rules.Vocabulary()
		fmt.Fprintf(&page, "\n## %s\n\nPrices are in %s.", words.Name, cmp.Or(rules.Casting().Currency(), "a spawn's ratings, and the living cost nothing"))
		if b.Profile(words.Usual.Extra).Priced {
			fmt.Fprintf(&page, " Priced as changes to `%s`, the ruleset's own living profiles that have a cost are out by %d%% on average.", words.Usual.Extra, priceError(b, words.Usual.Extra))
		}
		page.WriteString("\n")
		writeTerms(&page, "Profiles", "effect", b.Profiles)
		writeTerms(&page, "Weapons", "trait", b.Weapons)
		if d := b.Decks; d.Cards != nil {
			cardsOf := func(set maps.ID) string {
				cards := slices.DeleteFunc(slices.Clone(d.Cards), func(c design.Card) bool { return c.Set != set })
				return quoted(cards, func(c design.Card) string { return string(c.ID) })
			}
			fmt.Fprintf(&page, "\nA `hand` is %d %s cards, and at most %d. The cards are %s.\n", d.Hand, d.Dealt, d.MostHand, cardsOf(""))
			for _, set := range d.Sets {
				fmt.Fprintf(&page, "The set `%s` adds %s.\n", set.ID, cardsOf(set.ID))
			}
		}
	}
	ruletest.MatchesDoc(t, "stats.md", page.String(), "`go test ./gamecore/design -update`")
}
