package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"deadair/maps/internal/form"
	"deadair/physics"
)

// chosen reports whether the author has overruled the guess.
func (l *layer) chosen() bool { return l.Role != l.Guess }

// forced returns what the author's choice of a kind makes of a thing that would have another meaning.
// Walls keep their openings, and a layer that gave terrain keeps its items, zones and markers apart.
func (l *layer) forced(m meaning) meaning {
	choice := terrainOf(physics.Kind(l.Role), "")
	if !l.chosen() || l.Role == Auto || m.kind == choice.kind {
		return m
	}
	opening := isOpening(m.kind) && choice.isBarrier() && m.kind != l.label.kind
	apart := (m.sense == meansMarker || m.isFurnishing()) && m.sense != l.label.sense && l.Guess != LeftOut && l.Holds == Objects
	if opening || apart {
		return m
	}
	return choice
}

// assign gives the layers the roles that the author has chosen. A layer's own name
// counts over one that it shares, and a longer name over a shorter.
func assign(layers []*layer, roles map[string]Role) error {
	keys := slices.SortedFunc(maps.Keys(roles), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	own := map[*layer]Role{}
	for _, key := range keys {
		role, err := ParseRole(string(roles[key]))
		if err != nil {
			return fmt.Errorf("layer %.40q: %w", key, err)
		}
		name := strings.TrimSpace(key)
		if i := slices.IndexFunc(layers, func(l *layer) bool { return strings.EqualFold(l.Name, name) }); i >= 0 {
			if !slices.Contains(layers[i].Roles(), role) {
				return fmt.Errorf("layer %.40q is a picture, so it can only be %q or %q", key, PictureOnly, LeftOut)
			}
			own[layers[i]] = role
			continue
		}
		found := false
		for _, l := range layers {
			if l.answersTo(name) && slices.Contains(l.Roles(), role) {
				l.Role = role
				found = true
			}
		}
		if !found {
			return unknownLayer(name, layers)
		}
	}
	for _, l := range layers {
		l.Role = cmp.Or(own[l], l.Role)
		l.unseen = l.unseen && !l.chosen()
		if l.chosen() && l.Role == Auto {
			l.label = meaning{}
		}
	}
	return nil
}

// answersTo reports whether a name is some stretch of the layer's path.
func (l *layer) answersTo(name string) bool {
	return strings.Contains(strings.ToLower("/"+strings.Join(l.path, "/")+"/"), strings.ToLower("/"+name+"/"))
}

func unknownLayer(name string, layers []*layer) error {
	const mostListed = 20
	names := mapped(layers, func(l *layer) string { return l.Name })
	advice := form.Suggest(name, names)
	if advice == "" && len(names) > 0 {
		advice = "; it has " + strings.Join(mapped(names[:min(len(names), mostListed)], func(n string) string { return fmt.Sprintf("%q", n) }), ", ")
		if len(names) > mostListed {
			advice += " and more"
		}
	}
	return fmt.Errorf("the map has no layer %.40q%s", name, advice)
}
