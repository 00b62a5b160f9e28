package exchange

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"deadair/maps"
	"deadair/maps/internal/form"
)

// furnish gives the episode the sketch's zones and items.
func (b builder) furnish(e *maps.Episode) error {
	if max(len(b.zones), len(b.items)) > maps.MaxEntries {
		return fmt.Errorf("the map is more than a table can hold: the limit is %d zones, and as many items", maps.MaxEntries)
	}
	taken := ids{}
	for _, z := range b.zones {
		for _, ring := range b.rings(z.outline, "zone") {
			e.Zones = append(e.Zones, maps.Zone{ID: taken.next(z.name, "zone"), Points: ring})
		}
	}
	for _, it := range b.items {
		at := b.place(it.at)
		if !b.holds(at) {
			b.account([]vec{at}, 0, "item")
			continue
		}
		it.ID = taken.next(it.Name, string(it.Style))
		it.At = at.point()
		e.Items = append(e.Items, it.Item)
	}
	return nil
}

// ids is those in use.
type ids map[maps.ID]bool

// next makes an id of a name, or else of a plain word, and numbers it if need be.
func (taken ids) next(name, plain string) maps.ID {
	words := strings.FieldsFunc(form.Fold(name), func(c rune) bool { return !unicode.In(c, unicode.L, unicode.Nd) })
	stem := cmp.Or(form.Fold(fmt.Sprintf("%.40s", strings.Join(words, "-"))), plain)
	id := maps.ID(stem)
	for n := 2; taken[id]; n++ {
		id = maps.ID(fmt.Sprintf("%s-%d", stem, n))
	}
	taken[id] = true
	return id
}
