package zombietv

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"deadair/assets"
	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// book is the rulebook's data and the tables of its rules. It never changes.
type book struct {
	Weapons  []weapon           `toml:"weapon"`
	Profiles []profile          `toml:"profile"`
	Effects  []effect           `toml:"effect"`
	Events   []card             `toml:"event"`
	Scavenge []card             `toml:"scavenge"`
	Rules    []gamecore.Article `toml:"rule"`
	Readings skirmish.Readings  `toml:"readings"`

	abilities []ability
	orders    []order
	phase     *skirmish.Phase[unit]
}

// standardBook is read on first use. Its files are part of the program, so a fault
// in them is a programming error.
var standardBook = sync.OnceValue(func() *book {
	b := &book{abilities: abilities(), orders: orders()}
	b.phase = actionPhase(b.orders)
	for _, name := range []string{"weapons.toml", "profiles.toml", "guests.toml", "effects.toml", "events.toml", "scavenge.toml", "rules.toml"} {
		if err := b.read(name); err != nil {
			panic(fmt.Sprintf("zombietv: %s: %v", name, err))
		}
	}
	b.Rules = append(b.Rules, skirmish.EpisodeArticles(b.Readings, "episode-items", "episode-exits", "episode-spawns", "episode-scores")...)
	return b
})

func (b *book) read(name string) error {
	data, err := assets.Read(string(rulesID), name)
	if err != nil {
		return err
	}
	var part book
	err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&part)
	b.Weapons = append(b.Weapons, part.Weapons...)
	b.Profiles = append(b.Profiles, part.Profiles...)
	b.Effects = append(b.Effects, part.Effects...)
	b.Events = append(b.Events, part.Events...)
	b.Scavenge = append(b.Scavenge, part.Scavenge...)
	b.Rules = append(b.Rules, part.Rules...)
	b.Readings = part.Readings // the last file has them
	return err
}

// entry is a row of one of the book's lists.
type entry[ID ~string] interface{ key() ID }

// lookup returns the entry with the given id, or nil.
func lookup[ID ~string, E entry[ID]](list []E, id ID) *E {
	for i := range list {
		if list[i].key() == id {
			return &list[i]
		}
	}
	return nil
}

// unknown words the problem of an id that is not in a list.
func unknown[ID ~string, E entry[ID]](what string, list []E, id ID) string {
	ids := make([]string, len(list))
	for i, e := range list {
		ids[i] = string(e.key())
	}
	return fmt.Sprintf("no %s is called %q%s", what, id, maps.Suggest(string(id), ids))
}
