package catalogue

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

// Book is the rulebook's data. It never changes.
type Book struct {
	Weapons  []Weapon           `toml:"weapon"`
	Profiles []Profile          `toml:"profile"`
	Effects  []Effect           `toml:"effect"`
	Events   []Card             `toml:"event"`
	Scavenge []Card             `toml:"scavenge"`
	Rules    []gamecore.Article `toml:"rule"`
	Readings skirmish.Readings  `toml:"readings"`
}

// Standard is read on first use. Its files are part of the program, so a fault
// in them is a programming error.
var Standard = sync.OnceValue(func() *Book {
	b := &Book{}
	for _, name := range []string{"weapons.toml", "profiles.toml", "guests.toml", "effects.toml", "events.toml", "scavenge.toml", "rules.toml"} {
		if err := b.read(name); err != nil {
			panic(fmt.Sprintf("zombietv: %s: %v", name, err))
		}
	}
	b.Rules = append(b.Rules, skirmish.EpisodeArticles(b.Readings, "episode-items", "episode-exits", "episode-spawns", "episode-scores")...)
	return b
})

func (b *Book) read(name string) error {
	data, err := assets.Read(string(RulesID), name)
	if err != nil {
		return err
	}
	var part Book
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

// Entry is a row of one of the book's lists.
type Entry[ID ~string] interface{ key() ID }

// Lookup returns the entry with the given id, or nil.
func Lookup[ID ~string, E Entry[ID]](list []E, id ID) *E {
	for i := range list {
		if list[i].key() == id {
			return &list[i]
		}
	}
	return nil
}

// Unknown words the problem of an id that is not in a list.
func Unknown[ID ~string, E Entry[ID]](what string, list []E, id ID) string {
	ids := make([]string, len(list))
	for i, e := range list {
		ids[i] = string(e.key())
	}
	return fmt.Sprintf("no %s is called %q%s", what, id, maps.Suggest(string(id), ids))
}

// Profile returns the profile with an id, or nil.
func (b *Book) Profile(id maps.ProfileID) *Profile { return Lookup(b.Profiles, id) }

// Weapon returns the row of the weapons table with an id, or nil.
func (b *Book) Weapon(id maps.WeaponID) *Weapon { return Lookup(b.Weapons, id) }

// Effect returns the special effect with an id, or nil.
func (b *Book) Effect(id maps.EffectID) *Effect { return Lookup(b.Effects, id) }
