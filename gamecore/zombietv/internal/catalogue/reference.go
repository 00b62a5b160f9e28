package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// Reference is the rule reference. What it says of weapons, effects,
// cards and profiles comes from the data that the rules play by. An
// article of rules.toml with no title adds its rulings to one of those.
func (b *Book) Reference() (articles []gamecore.Article) {
	for _, r := range b.Rules {
		if r.Title != "" {
			articles = append(articles, r)
		}
	}
	for i := range b.Weapons {
		w := &b.Weapons[i]
		articles = append(articles, gamecore.Article{ID: w.Term().Rule, Chapter: "Weapons", Title: w.Name, Paragraphs: []string{w.Text}, Table: w.table()})
	}
	effects := slices.SortedFunc(slices.Values(b.Effects), func(x, y Effect) int { return strings.Compare(x.Name, y.Name) })
	for _, e := range effects {
		articles = append(articles, gamecore.Article{ID: RuleOf(e.ID), Chapter: "Special effects", Title: e.Name, Paragraphs: []string{e.Text}})
	}
	for _, c := range b.Events {
		articles = append(articles, c.eventArticle())
	}
	for _, c := range b.Scavenge {
		articles = append(articles, c.article())
	}
	for i := range b.Profiles {
		articles = append(articles, b.profileArticle(&b.Profiles[i]))
	}
	for _, r := range b.Rules {
		if i := slices.IndexFunc(articles, func(a gamecore.Article) bool { return a.ID == r.ID }); r.Title == "" && i >= 0 {
			a := &articles[i]
			a.House = slices.Concat(a.House, r.House)
			a.Departures = r.Departures
			a.See = slices.Concat(a.See, r.See)
		}
	}
	return articles
}

func (w *Weapon) table() [][]string {
	reach, str := w.Range.Length().String(), fmt.Sprint(w.Str)
	switch {
	case w.Is(Placed):
		reach = "placed"
	case w.Is(Thrown):
		reach = "thrown"
	case w.Is(Throwable):
		reach = "melee or thrown"
	case w.IsMelee():
		reach = "melee"
	}
	if w.Str == 0 {
		str = strings.TrimSuffix(gamecore.Modifier{Term: gamecore.Term{Text: "user"}, Value: w.StrBonus}.String(), " +0")
	}
	return [][]string{{"Range", "Strength", "Ratings"}, {reach, str, fmt.Sprint(w.Ratings)}}
}

func (c *Card) eventArticle() gamecore.Article {
	a := gamecore.Article{ID: c.ID, Chapter: "Event cards", Title: c.Name, Paragraphs: []string{"For the " + string(c.Side) + ". " + c.Text}}
	a.See = []gamecore.RuleID{"event-cards"}
	if c.Set != "" {
		a.House = []string{"This card is of our own design."}
		a.See = append(a.See, gamecore.RuleID(c.Set))
	}
	return a
}

func (c *Card) article() gamecore.Article {
	a := gamecore.Article{ID: c.ID, Chapter: "Scavenge cards", Title: c.Name, Paragraphs: []string{c.Text}, See: []gamecore.RuleID{"scavenge-cards"}}
	if c.Count > 1 {
		a.Paragraphs = append(a.Paragraphs, fmt.Sprintf("The deck has %d of these.", c.Count))
	}
	if c.Weapon != nil {
		for _, row := range c.Weapon.table() {
			a.Table = append(a.Table, row[:2])
		}
	}
	a.House = []string{"This card is of our own design."}
	return a
}

func (b *Book) profileArticle(p *Profile) gamecore.Article {
	c := b.Plain(p.ID)
	sheet := b.Sheet(&c)
	a := gamecore.Article{ID: p.Rule(), Chapter: "Profiles", Title: p.Name, Table: [][]string{nil, nil}}
	a.Paragraphs = []string{fmt.Sprintf("%s; %d ratings. %s", strings.TrimPrefix(sheet.Role, p.Name+", "), p.Ratings, p.Text)}
	for _, s := range sheet.Stats {
		a.Table[0], a.Table[1] = append(a.Table[0], s.Name), append(a.Table[1], s.Value)
	}
	list := func(heading string, notes []gamecore.Note) {
		var names []string
		for _, n := range notes {
			names = append(names, n.Text)
			a.See = append(a.See, n.Rule)
		}
		if len(names) > 0 {
			a.Paragraphs = append(a.Paragraphs, heading+": "+strings.Join(names, "; ")+".")
		}
	}
	list("Attacks", sheet.Attacks)
	list("Special effects", sheet.Effects)
	return a
}

// RuleOf is an effect's article.
func RuleOf(id maps.EffectID) gamecore.RuleID { return gamecore.RuleID(id) }

// Term names an effect.
func (b *Book) Term(id maps.EffectID) gamecore.Term {
	return gamecore.Term{Rule: RuleOf(id), Text: b.Effect(id).Name}
}
