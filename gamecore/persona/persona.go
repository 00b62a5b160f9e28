// Package persona gives models what the rules do not: a seed for a face, and lines to say.
// Nothing here changes a game or rolls its dice.
package persona

import (
	"cmp"
	"hash/fnv"
	"strings"
	"sync"

	"deadair/gamecore/names"
)

// Sex is how a face is painted.
type Sex uint8

// The sexes. A name that is not known to be a woman's or a man's is Either.
const (
	Either Sex = iota
	Woman
	Man
)

// Person is what a name decides of someone's looks, so that they keep them from game to game.
// The zero value is nobody in particular.
type Person struct {
	Seed uint32
	Sex  Sex
}

// Named returns the person with a name.
func Named(name string) Person {
	if name == "" {
		return Person{}
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(name)) // a hash never fails
	p := Person{Seed: hash.Sum32() | 1}
	for word := range strings.FieldsSeq(name) {
		word = strings.TrimSuffix(word, ".")
		p.Sex = cmp.Or(given()[word], titles()[word])
		if p.Sex != Either {
			break
		}
	}
	return p
}

var (
	given  = sync.OnceValue(func() map[string]Sex { return sexes(names.Given()) })
	titles = sync.OnceValue(func() map[string]Sex { return sexes(names.Titles()) })
)

func sexes(women, men []string) map[string]Sex {
	byName := map[string]Sex{}
	for _, name := range women {
		byName[name] = Woman
	}
	for _, name := range men {
		byName[name] = Man
	}
	return byName
}
