// Package glossary explains what a board and its sheets show: the stats, the tokens and the postures.
// Each ruleset's words are in its glossary.toml.
package glossary

import (
	"cmp"

	"deadair/assets"
	"deadair/gamecore"
	"deadair/maps"
)

// Glossary is one ruleset's, as it stands for an episode.
type Glossary struct {
	file
	articles map[gamecore.RuleID]*gamecore.Article
	kinds    map[maps.ProfileID]string
}

type file struct {
	// Stats are keyed by their names on a sheet, and Tokens by [tokenKeys].
	Stats  map[string]entry `toml:"stat"`
	Tokens map[string]entry `toml:"token"`
	// Body is for a model that lies where it fell. BodiesRise is set if such a model may get up.
	Body       entry `toml:"body"`
	BodiesRise bool  `toml:"bodies_rise"`
	// Fixtures are the profiles that are things and not fighters, each with the word for one that is destroyed.
	Fixtures map[maps.ProfileID]string `toml:"fixtures"`
}

type entry struct {
	Name string          `toml:"name"`
	Text string          `toml:"text"`
	Rule gamecore.RuleID `toml:"rule"`
}

func (e entry) note() gamecore.Note {
	return gamecore.Note{Term: gamecore.Term{Rule: e.Rule, Text: e.Name}, Detail: e.Text}
}

// tokenKeys names the tokens, from the lowest bit up.
func tokenKeys() []string {
	return []string{"ready", "spent", "stunned", "jammed", "aimed", "heroic", "confused", "uncontrolled", "horrified", "fleeing", "feeding"}
}

// Of reads a ruleset's glossary.
func Of(rules gamecore.Ruleset) *Glossary {
	g := &Glossary{
		file:     *assets.Decode[file](string(rules.ID()), "glossary.toml"),
		articles: map[gamecore.RuleID]*gamecore.Article{},
		kinds:    map[maps.ProfileID]string{},
	}
	for _, a := range rules.Reference() {
		g.articles[a.ID] = &a
	}
	for _, p := range rules.Designs().Profiles {
		g.kinds[maps.ProfileID(p.ID)] = p.Name
	}
	return g
}

// Stat explains one of a sheet's stats. The note's text is its name in full.
func (g *Glossary) Stat(name string) gamecore.Note {
	e := g.Stats[name]
	e.Name = cmp.Or(e.Name, name)
	return e.note()
}

// Token explains a single token.
func (g *Glossary) Token(token gamecore.Tokens) gamecore.Note {
	for bit, key := range tokenKeys() {
		if token == 1<<bit {
			return g.Tokens[key].note()
		}
	}
	return gamecore.Note{}
}

// Posture says in a word or two why a model is not on its feet, and what that means. It is empty if the model is.
func (g *Glossary) Posture(m *gamecore.Model) gamecore.Note {
	var e entry
	switch m.Posture {
	case gamecore.Standing:
	case gamecore.Waiting:
		e = entry{Name: "waiting", Text: "It is not on the table yet."}
	case gamecore.Bystander:
		e = entry{Name: "yet to join", Text: "It cannot act or be attacked until it joins."}
	case gamecore.Prone:
		e = entry{Name: "prone", Text: "It is lying down, but still in play."}
	case gamecore.Body:
		e = g.Body
	case gamecore.Removed:
		e = entry{Name: "lost", Text: "It is out of the game."}
	case gamecore.Escaped:
		e = entry{Name: "got away", Text: "It has left the table, and is safe."}
	}
	if g.IsFixture(m) && m.Posture == gamecore.Body {
		e = entry{Name: g.Fixtures[m.Profile], Text: "It does nothing more."}
	}
	return e.note()
}

// IsFixture reports whether a model is a thing, such as a pit, and so is not counted among its side's fighters.
func (g *Glossary) IsFixture(m *gamecore.Model) bool { return g.Fixtures[m.Profile] != "" }

// Kind names a model's profile.
func (g *Glossary) Kind(m *gamecore.Model) string {
	return cmp.Or(g.kinds[m.Profile], maps.ID(m.Profile).InWords())
}

// Rule returns an article's title and its first paragraph. They are empty if there is no such article.
func (g *Glossary) Rule(id gamecore.RuleID) gamecore.Note {
	a := g.articles[id]
	if a == nil {
		return gamecore.Note{}
	}
	note := gamecore.Note{Term: gamecore.Term{Rule: id, Text: a.Title}}
	for _, paragraphs := range [...][]string{a.Paragraphs, a.Recalled, a.House} {
		if len(paragraphs) > 0 {
			note.Detail = cmp.Or(note.Detail, paragraphs[0])
		}
	}
	return note
}
