package hud

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
)

// Squad is a row of the roster: one model, or several that belong together.
type Squad struct {
	Name string
	// Note is a few words under the name, such as a pack's standing order. Badge is a letter that stands in for the picture.
	Note, Badge string
	Models      []gamecore.ModelID
	// Person is set if the row is one model's own, with its face and its Hits.
	Person bool
	// Selected lights the row, and OnClick takes its clicks. Without them it follows the selection.
	Selected bool
	OnClick  func()
}

// mostNamed is the largest party whose models all have rows of their own. Of a larger one, mostHeroes do.
const mostNamed, mostHeroes = 12, 8

// Squads sorts a side's models into rows. The living of a small party are named, and the
// heroes of a large one. The rest are grouped by profile, with the rarest first, so that leaders and specials lead.
func (g Game) Squads(side gamecore.Side) []Squad {
	var people, fixtures, groups []Squad
	living := 0
	for m := range g.modelsOf(side) {
		if !g.Sides[side].Dead(m) {
			living++
		}
	}
	groupOf := map[maps.ProfileID]int{}
	for m := range g.modelsOf(side) {
		dead := g.Sides[side].Dead(m)
		switch {
		case g.Glossary.IsFixture(m):
			fixtures = append(fixtures, Squad{Name: m.Name, Models: []gamecore.ModelID{m.ID}, Person: true})
		case dead && !m.InPlay() && m.Posture != gamecore.Waiting:
		case !dead && (living <= mostNamed || m.MaxHits > 1 && len(people) < mostHeroes):
			people = append(people, Squad{Name: m.Name, Models: []gamecore.ModelID{m.ID}, Person: true})
		default:
			i, known := groupOf[m.Profile]
			if !known {
				i = len(groups)
				groupOf[m.Profile] = i
				groups = append(groups, Squad{Name: g.Glossary.Kind(m)})
			}
			groups[i].Models = append(groups[i].Models, m.ID)
		}
	}
	slices.SortStableFunc(groups, func(a, b Squad) int { return cmp.Compare(len(a.Models), len(b.Models)) })
	for i := range groups {
		group := &groups[i]
		switch first := g.board().Model(group.Models[0]); {
		case len(group.Models) > 1:
			group.Name = Plural(group.Name)
		case !g.Sides[side].Dead(first):
			group.Name = first.Name
			group.Person = true
		}
	}
	return slices.Concat(people, fixtures, groups)
}

// Plural is that of a profile's name, such as "Warrior with bow".
func Plural(kind string) string {
	noun, rest := kind, ""
	for _, joint := range [...]string{" with ", " of ", ", ", " ("} {
		if i := strings.Index(noun, joint); i > 0 {
			noun, rest = kind[:i], kind[i:]
		}
	}
	return words.Plural(noun) + rest
}

func (g Game) modelsOf(side gamecore.Side) iter.Seq[*gamecore.Model] {
	return func(yield func(*gamecore.Model) bool) {
		for i := range g.board().Models {
			if m := &g.board().Models[i]; m.Side == side && !yield(m) {
				return
			}
		}
	}
}

// Strength counts a side's fighters, as in "5 up, 1 down". Of the dead, it counts only the bodies that may get up.
func (g Game) Strength(side gamecore.Side) string {
	var up, waiting, bodies int
	var body string
	for m := range g.modelsOf(side) {
		switch {
		case g.Glossary.IsFixture(m):
		case m.InPlay():
			up++
		case m.Posture == gamecore.Waiting:
			waiting++
		case m.Posture == gamecore.Body && (g.Glossary.BodiesRise || !g.Sides[side].Dead(m)):
			bodies++
			body = g.Glossary.Posture(m).Text
		}
	}
	switch {
	case up == 0 && waiting > 0:
		return fmt.Sprintf("%d waiting", waiting)
	case bodies > 0:
		return fmt.Sprintf("%d up, %d %s", up, bodies, body)
	}
	return fmt.Sprintf("%d up", up)
}
