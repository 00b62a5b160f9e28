package catalogue

import (
	"fmt"
	"sync"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
)

// Book is the data that an episode is played with. It never changes. A save holds the part that has a JSON key.
type Book struct {
	Weapons  []Weapon  `toml:"weapon" json:"weapons"`
	Profiles []Profile `toml:"profile" json:"profiles"`
	Events   []Card    `toml:"event" json:"events"`
	Scavenge []Card    `toml:"scavenge" json:"scavenge"`
	// Hand is the number of Event cards that each side is dealt.
	Hand int `toml:"hand" json:"hand"`

	Sets     []design.Set       `toml:"set" json:"-"`
	Effects  []Effect           `toml:"effect" json:"-"`
	Rules    []gamecore.Article `toml:"rule" json:"-"`
	Readings skirmish.Readings  `toml:"readings" json:"-"`
	Terms    design.Terms       `toml:"design" json:"-"`
}

// Standard is the ruleset's own book, which is read on first use.
var Standard = sync.OnceValue(func() *Book {
	read := func(name string) *Book { return skirmish.Read[Book](RulesID, name+".toml") }
	events, rules := read("events"), read("rules")
	lateShow := read("late-show")
	for i := range lateShow.Events {
		lateShow.Events[i].Out = true
	}
	return &Book{
		Weapons:  read("weapons").Weapons,
		Profiles: append(read("profiles").Profiles, read("guests").Profiles...),
		Events:   append(events.Events, lateShow.Events...),
		Sets:     lateShow.Sets,
		Scavenge: read("scavenge").Scavenge,
		Hand:     events.Hand,
		Effects:  read("effects").Effects,
		Rules:    append(rules.Rules, skirmish.EpisodeArticles(rules.Readings, "episode-items", "episode-exits", "episode-spawns", "episode-scores")...),
		Terms:    read("design").Terms,
	}
})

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
