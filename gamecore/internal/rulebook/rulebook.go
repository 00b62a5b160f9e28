// Package rulebook is what rulesets have in common besides the engine: reading
// their data, tables of orders, moving figures and throwing dice. It holds no rule.
package rulebook

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"deadair/assets"
	"deadair/gamecore"
	"deadair/maps"
)

// Read decodes a ruleset's data files into one value. They are part of the
// program, so a fault in them is a programming error.
func Read[T any](id maps.RulesID, names ...string) *T {
	book := new(T)
	for _, name := range names {
		data, err := assets.Read(string(id), name)
		if err = cmp.Or(err, toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(book)); err != nil {
			panic(fmt.Sprintf("%s: %s: %v", id, name, err))
		}
	}
	return book
}

// Note is the title and first paragraph of an article, which must be in the list.
func Note(articles []gamecore.Article, id gamecore.RuleID) gamecore.Note {
	a := &articles[slices.IndexFunc(articles, func(a gamecore.Article) bool { return a.ID == id })]
	return gamecore.Note{Term: gamecore.Term{Rule: id, Text: a.Title}, Detail: a.Paragraphs[0]}
}

// Option is an answer that is about no model.
func Option(verb gamecore.Verb, variant, label string, rule gamecore.RuleID) gamecore.Option {
	return gamecore.Option{Answer: gamecore.Answer{Verb: verb, Variant: variant}, Label: label, Rule: rule}
}
